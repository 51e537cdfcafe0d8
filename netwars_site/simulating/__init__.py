"""The work of `netwars simulate`, for each game."""
