"""Whole games. docs/conquest-computer.md has the same measures over far more maps."""

from collections import Counter
from itertools import product

import pytest

from engine.conquest.ai.levels import LEVELS
from engine.conquest.settings import LAYOUTS, Settings
from engine.conquest.simulation import IDLE, play_game, starts_overseas


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("maps", [[1], pytest.param(range(2, 8), marks=pytest.mark.slow)], ids=str)
def test_every_level_conquers_an_idle_opponent_overseas(level, maps):
    settings = Settings(layout="islands")
    numbers = [number for number in maps if starts_overseas(settings, number)]
    assert {play_game(settings, number, [level, IDLE], 400).winner for number in numbers} == {0}


@pytest.mark.slow
@pytest.mark.parametrize("pair", [("captain", "bot"), ("general", "captain")], ids="-".join)
def test_each_level_outgrows_the_one_below(pair):
    # Over so few games wins are mostly luck. Cities, with each map played from both seats, aren't.
    cities = Counter()
    for layout, number, levels in product(LAYOUTS, range(1, 5), (pair, pair[::-1])):
        result = play_game(Settings(layout=layout), number, levels, 60)
        cities.update(dict(zip(levels, result.cities, strict=True)))
    assert cities[pair[0]] > 1.25 * cities[pair[1]]
