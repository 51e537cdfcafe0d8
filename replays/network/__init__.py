"""What the archive knows of Network in particular."""
