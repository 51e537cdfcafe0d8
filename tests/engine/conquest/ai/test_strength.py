"""Whole games. docs/conquest-computer.md has the same measures over far more maps."""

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
def test_each_level_usually_beats_the_one_below(pair):
    results = [
        play_game(Settings(layout=layout), number, levels, 400)
        for layout in LAYOUTS
        for number, levels in enumerate([pair, pair[::-1]] * 2, start=1)
    ]
    winners = [result.levels[result.winner] for result in results if result.winner is not None]
    assert winners.count(pair[0]) >= 9
