"""What the ladder knows of Network in particular."""
