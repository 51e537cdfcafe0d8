import re
from pathlib import Path
from types import SimpleNamespace

from engine.network.events import Battle, Turn
from engine.ruleset import Outcome
from replays.network.measures import find_highlights, measure_comeback
from replays.network.picture import PALETTE

FIRST = SimpleNamespace(owners=[0, 1, 2] * 10, incomes=[5, 10, 5], map=SimpleNamespace(factions=3))


def battle(seat, defender, incomes=(), captured=True):
    return Battle(seat, 0, 1, defender, [], captured, 1, 1, list(incomes))


def test_a_comeback_is_the_widest_gap_to_the_leader():
    events = [battle(1, 0), battle(1, 0), battle(1, 0, captured=False), battle(1, 2), battle(0, 1)]
    assert measure_comeback(FIRST, events, 0) == (13 - 8) / 30
    assert measure_comeback(FIRST, events, 1) == 0


def test_cuts_and_joins_are_the_highlights_and_a_loser_sees_what_hurt():
    events = [
        battle(1, 0, [4, 11, 5]),
        Turn(0, 2),
        battle(0, 1, [10, 5, 5]),  # joins one group and cuts another
        battle(0, 2, [11, 5, 4]),
        battle(2, 0, [10, 5, 5]),
        battle(0, 1, [12, 4, 5]),
        battle(0, 1, [13, 3, 5]),
    ]
    outcome = Outcome(0, (1, 3, 2), 9)
    assert find_highlights(FIRST, events, outcome, None) == {"swings": [2], "decisive": [2, 3, 5]}
    assert find_highlights(FIRST, events[:3], outcome, 2)["decisive"] == [0]


def test_pictures_use_the_live_boards_colours():
    style = (Path(__file__).parents[2] / "static/js/network/styles/neon.js").read_text()
    live = re.findall(r"#\w{6}", style.partition("const palette")[2].partition("]")[0])
    assert list(PALETTE[:7]) == live[:7]
