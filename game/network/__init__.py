"""Network's own pages and addresses."""
