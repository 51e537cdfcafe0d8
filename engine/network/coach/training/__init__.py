"""Training the network from nothing, by letting the coach play against the bots."""
