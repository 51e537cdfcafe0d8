"""Network: factions fight over a graph with coin-flip battles."""
