"""What grading finds out about a map, and what a game must offer to have its maps graded."""

import math
from collections.abc import Sequence
from typing import Any, Protocol

import msgspec

# Half the width of a grade's 95% interval: a rough one sorts candidates, a fine one is shown.
ROUGH = 0.08
FINE = 0.015
_RAREST = 0.002


class Grade(msgspec.Struct, frozen=True):
    """How often the panel wins a map from the first seat."""

    layout: str
    number: int
    panel: int
    win_rate: float
    margin: float
    games: int


class Trial(msgspec.Struct, frozen=True):
    """How the coach did on a map. Without a win there is no par."""

    games: int
    wins: int
    par: int | None


class ShippedLevel(msgspec.Struct):
    name: str
    problem: str
    grade: Grade
    trial: Trial | None = None
    coach: str = ""  # a digest of the weights that played the trial


class Grader(Protocol):
    """The maps of one size. Dice come from `seed` alone, so that a grade repeats."""

    panel: int
    layouts: Sequence[str]
    last_number: int

    def settings(self, layout: str) -> Any: ...

    def grade(self, layout: str, number: int, margin: float, seed: int = 0) -> Grade: ...

    def try_coach(self, layout: str, number: int) -> Trial: ...

    def name_problem(self, layout: str, number: int) -> str:
        """A few words on what the first seat is up against."""

    def shipped_levels(self) -> Sequence[ShippedLevel]: ...


def log_odds(win_rate: float) -> float:
    """The scale on which steps of difficulty are even."""
    held = min(max(win_rate, _RAREST), 1 - _RAREST)
    return math.log(held / (1 - held))
