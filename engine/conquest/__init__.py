"""Conquest: a war of exploration on a wrap-around world."""
