"""People's accounts: signing in, names, settings and their data."""
