"""The archive's pages. Every one finds its games through game.access."""
