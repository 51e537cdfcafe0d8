"""The fixed panel of fast players whose win rate is a map's difficulty."""

import math
from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

# Any change to these players, or to how they play, needs a new version and new shipped levels.
VERSION: Final = 1
PLAYERS: Final = ("bot", "sweep", "greedy")

_FIRST_GAMES: Final = 40
_Z: Final = 1.96


class Estimate(NamedTuple):
    win_rate: float
    margin: float  # half of the 95% interval
    games: int


def estimate(count_wins: Callable[[str, int, int], int], margin: float) -> Estimate:
    """The players' mean win rate. `count_wins` takes a player, a first game and a count.

    Games go to the players whose results vary most (Neyman allocation), until the margin is met.
    """
    games, wins = np.zeros(len(PLAYERS), int), np.zeros(len(PLAYERS), int)
    wanted = games + _FIRST_GAMES
    while True:
        for index, player in enumerate(PLAYERS):
            if (more := int(wanted[index] - games[index])) > 0:
                wins[index] += count_wins(player, int(games[index]), more)
                games[index] += more
        win_rate = float(np.mean(wins / games))
        # Agresti and Coull's two wins and two losses, so that a clean sweep isn't taken for proof.
        shrunk = (wins + 2) / (games + 4)
        spreads = np.sqrt(shrunk * (1 - shrunk))
        reached = _Z * math.sqrt(np.sum(spreads**2 / games)) / len(PLAYERS)
        goal = _tighten(margin, win_rate)
        if reached <= goal:
            return Estimate(win_rate, reached, int(games.sum()))
        needed = spreads * spreads.sum() * (_Z / goal / len(PLAYERS)) ** 2
        # Early spreads are guesses, so grow towards the need instead of leaping to it.
        wanted = np.minimum(needed.astype(int) + _FIRST_GAMES, 4 * games)


def _tighten(margin: float, win_rate: float) -> float:
    """2% and 4% are as far apart as 33% and 50%, so the ends of the scale get finer intervals."""
    return margin * min(1, 8 * max(win_rate * (1 - win_rate), 0.02))
