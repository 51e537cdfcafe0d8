"""Map grades, levels, dailies, ratings and player stats."""
