"""Finished games: the archive, the scrubber, practice branches, reviews and files."""
