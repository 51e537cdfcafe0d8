"""What is particular to Conquest."""
