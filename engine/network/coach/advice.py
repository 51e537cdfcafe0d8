"""Hints."""

from typing import Final

import msgspec

from engine.network.coach.analysis import Analysis
from engine.network.coach.players import Move
from engine.network.coach.reasons import explain
from engine.network.kernel.position import Board, Position

RUNNERS_UP: Final = 3
_RUNNER_UP_EFFORT: Final = 100


class Option(msgspec.Struct, frozen=True):
    move: Move
    win_chance: float
    reason: str


class Advice(msgspec.Struct, frozen=True):
    best: Option
    runners_up: list[Option]  # the better first


def advise(board: Board, position: Position) -> Advice:
    """What the seat to move should play. Raises ValueError if the game is over."""
    analysis = Analysis(board, position)

    def option(move: Move, chance: float) -> Option:
        # A less searched move that seems better than the best is a tie, within the noise.
        return Option(move, min(chance, analysis.win_chance), explain(board, position, move))

    others = [
        option(move, analysis.chance_after(move, _RUNNER_UP_EFFORT))
        for move in analysis.runners_up(RUNNERS_UP)
    ]
    others.sort(key=lambda other: -other.win_chance)
    return Advice(option(analysis.best, analysis.win_chance), others)
