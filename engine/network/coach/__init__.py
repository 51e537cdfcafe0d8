"""The coach: a small learned network, a search on top of it, and the assists built on them."""
