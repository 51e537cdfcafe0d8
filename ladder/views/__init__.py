"""The pages of the ladders and the daily."""
