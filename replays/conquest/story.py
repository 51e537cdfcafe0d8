"""A game of Conquest is too long to send whole, so it is told a turn at a time."""

from typing import Any

from engine.conquest.handbook import handbook
from engine.ruleset import EVERYTHING
from game import history, keyframes
from game.keyframes import Turn
from game.models import Game
from replays.recordings import show_state


def describe(game: Game, seat: int | None) -> dict[str, Any]:
    """Where each turn begins, and the first position."""
    first, _ = history.load_span(game, 0, 0)
    return {
        "turns": keyframes.list_turns(game),
        "view": show_state(game, first.state, EVERYTHING),
        "computers": game.computers,
        "kinds": handbook()["kinds"],
    }


def show_turn(game: Game, turn: Turn, end: Turn, viewer: int) -> dict[str, Any]:
    """The view at the start of a turn, and what the viewer saw from there until `end`."""
    moment, run = history.load_span(game, turn.cursor, end.cursor)
    return {
        "view": show_state(game, moment.state, viewer),
        "events": [event for move in run for event in history.see(game, move, viewer)],
    }


def measure_comebacks(game: Game) -> list[float]:
    """The furthest that each seat trailed the leader, as a share of the most cities ever held."""
    scores = [turn.scores for turn in keyframes.list_turns(game)]
    most = max(map(sum, scores))
    seats = range(len(game.computers))
    return [max(max(cities) - cities[seat] for cities in scores) / most for seat in seats]
