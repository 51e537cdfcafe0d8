"""What is particular to Conquest's replays."""
