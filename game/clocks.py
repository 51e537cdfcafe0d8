"""A time for each turn, and a reserve for going over it. The server alone keeps them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.utils import timezone

from engine.ruleset import TIMEOUT
from game import uptime, wire
from game.history import Played
from game.models import Game, OpenGame

# At this many turns in a row lost on time, the person has left.
MAX_MISSES = 3

# Time to watch what the others just did, before the turn's own time starts to run.
_ALLOWANCE_AN_EVENT = 0.15
MAX_ALLOWANCE = 8.0


def seconds_left(turn: OpenGame) -> float:
    """Until the seat to move runs out, reserve included. Outages give their time back."""
    assert turn.deadline is not None
    deadline = turn.deadline + uptime.time_lost_since(turn.turn_began_at)
    return (deadline - timezone.now()).total_seconds()


def settle_turn(game: Game, ended: OpenGame | None, run: Sequence[Played]) -> dict[str, Any]:
    """Everyone's reserves and misses once `run` has ended a turn, or before the first."""
    if ended is None:
        seats = len(game.computers)
        return {"reserves": [game.reserve_seconds] * seats, "misses": [0] * seats}
    reserves, misses, seat = list(ended.reserves), list(ended.misses), ended.seat_to_move
    if ended.deadline is not None:
        reserves[seat] = round(min(reserves[seat], max(0, seconds_left(ended))), 3)
        misses[seat] = misses[seat] + 1 if run[-1].action == TIMEOUT else 0
    return {"reserves": reserves, "misses": misses}


def time_for_turn(game: Game, reserve: float, run: Sequence[Played]) -> timedelta:
    # Everyone sees the clock, so under fog it mustn't depend on what happened.
    events = sum(len(move.events) for move in run)
    allowance = MAX_ALLOWANCE if game.rules.has_fog else _ALLOWANCE_AN_EVENT * events
    allowance = min(MAX_ALLOWANCE, allowance)
    return timedelta(seconds=allowance + game.turn_seconds + reserve)


def encode_clock(turn: OpenGame) -> str:
    """Times are relative, so that a device's own clock doesn't matter."""
    if turn.deadline is None:
        return wire.encode(wire.Clock(None, 0, turn.reserves))
    left = round(max(0, seconds_left(turn)), 3)
    return wire.encode(wire.Clock(turn.seat_to_move, left, turn.reserves))
