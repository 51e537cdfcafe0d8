"""Grades for the decisions of a game, and what they add up to."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Final, Literal

import msgspec

from engine.network.coach.analysis import Analysis
from engine.network.coach.players import Move
from engine.network.coach.reasons import explain
from engine.network.kernel.position import Board, Position

Grade = Literal["forced", "best", "good", "inaccuracy", "mistake", "blunder"]

# The win chance that a move must give away to earn each grade.
THRESHOLDS: Final[dict[Grade, float]] = {"blunder": 0.15, "mistake": 0.07, "inaccuracy": 0.03}
MISTAKES: Final[tuple[Grade, ...]] = ("mistake", "blunder")
_FIRST_LOOK: Final = 150
_SECOND_LOOK: Final = 1000
_ACCURACY_HALVES_AT: Final = 0.05


class Decision(msgspec.Struct, frozen=True):
    move: Move
    best: Move
    reason: str  # for the best move
    before: float  # the win chance with the best move
    after: float  # with the move played, before its dice are thrown; never above `before`
    grade: Grade


class Summary(msgspec.Struct, frozen=True):
    """`start + skill + luck` is the result: 1 for a win, and 0 otherwise."""

    accuracy: float  # 0 to 100
    start: float  # the win chance at the first decision
    skill: float  # what the decisions gave away: 0 at best
    luck: float  # what the dice, and any people in other seats, gave or took
    grades: dict[Grade, int]


def review_decision(board: Board, position: Position, move: Move) -> Decision:
    """Grade a move of the seat to move. Raises ValueError if it isn't legal."""
    analysis = Analysis(board, position)
    best, before = analysis.best, analysis.win_chance
    loss = 0.0
    grade: Grade = "best" if analysis.runners_up(1) else "forced"
    if move != best:
        loss = max(before - analysis.chance_after(move, _FIRST_LOOK), 0.0)
        if loss >= THRESHOLDS["inaccuracy"]:
            # Blame must survive a second search, with as much effort for one move as the other.
            better, worse = (analysis.chance_after(it, _SECOND_LOOK) for it in (best, move))
            loss = max(min(loss, better - worse), 0.0)
        grade = grade_loss(loss)
    return Decision(move, best, explain(board, position, best), before, before - loss, grade)


def grade_loss(loss: float) -> Grade:
    return next((grade for grade, least in THRESHOLDS.items() if loss >= least), "good")


def summarise(decisions: Sequence[Decision], won: bool) -> Summary:
    """Sum up one seat's decisions, given in the order of play."""
    start = decisions[0].before if decisions else float(won)
    skill = math.fsum(decision.after - decision.before for decision in decisions)
    grades = Counter(decision.grade for decision in decisions)
    return Summary(_accuracy(decisions), start, skill, won - start - skill, dict(grades))


def _accuracy(decisions: Sequence[Decision]) -> float:
    """Decisions count by how open the game was, so a long mopping-up can't hide a blunder."""
    score = total = 0.0
    for decision in decisions:
        if decision.grade != "forced":
            loss = decision.before - decision.after
            weight = decision.before * (1 - decision.before) + loss + 0.01
            score += weight * 0.5 ** (loss / _ACCURACY_HALVES_AT)
            total += weight
    return 100 * (score / total) if total else 100.0
