"""Making the shipped levels. It needs no database, and the same code gives the same levels."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

import msgspec
import numpy as np

from engine.network.coach.brain import WEIGHTS_FILE
from ladder.grades import ROUGH, Grade, ShippedLevel, log_odds
from ladder.network.grader import NetworkGrader
from ladder.network.names import LEVEL_NAMES

CANDIDATES: Final = 1500
_EASIEST, _HARDEST = 0.92, 0.015
MARGIN: Final = 0.01
# What repeating the last level's layout or problem costs a candidate, in log odds off its target.
_SAMENESS: Final = 0.4
_REMEMBERED: Final = 4
_TRIES: Final = 8


def grade_candidates(grader: NetworkGrader) -> Iterator[Grade]:
    for number in range(1, CANDIDATES + 1):
        yield grader.grade(grader.layouts[number % len(grader.layouts)], number, ROUGH, seed=1)


def pick_levels(
    grader: NetworkGrader, candidates: Sequence[Grade], picked: Sequence[ShippedLevel]
) -> Iterator[ShippedLevel]:
    """The levels that follow those already picked, in even steps of log odds."""
    levels, names = list(picked), LEVEL_NAMES[grader.size]
    problems = {each: grader.name_problem(each.layout, each.number) for each in candidates}
    targets = np.linspace(log_odds(_EASIEST), log_odds(_HARDEST), len(names))
    for name, target in list(zip(names, targets, strict=True))[len(levels) :]:
        grade = _pick(grader, problems, levels, target, step=targets[0] - targets[1])
        levels.append(ShippedLevel(name, grader.name_problem(grade.layout, grade.number), grade))
        yield levels[-1]


def _pick(
    grader: NetworkGrader,
    problems: dict[Grade, str],
    levels: Sequence[ShippedLevel],
    target: float,
    step: float,
) -> Grade:
    def cost(grade: Grade) -> float:
        repeats = sum(
            ((level.grade.layout == grade.layout) + (level.problem == problems[grade])) / age
            for age, level in enumerate(reversed(levels[-_REMEMBERED:]), 1)
        )
        return abs(log_odds(grade.win_rate) - target) + _SAMENESS * repeats

    used = {level.grade.number for level in levels}
    ceiling = levels[-1].grade.win_rate if levels else 1
    near: list[tuple[float, Grade]] = []
    for rough in sorted((each for each in problems if each.number not in used), key=cost):
        fine = grader.grade(rough.layout, rough.number, MARGIN)
        if 0 < fine.win_rate < ceiling:
            near.append((abs(log_odds(fine.win_rate) - target), fine))
            if near[-1][0] < step or len(near) == _TRIES:
                break
    return min(near, key=lambda pair: pair[0])[1]


def digest_coach() -> str:
    return hashlib.sha256(WEIGHTS_FILE.read_bytes()).hexdigest()[:12]


def save_levels(file: Path, levels: Sequence[ShippedLevel]) -> None:
    draft = file.with_suffix(".part")
    draft.write_bytes(msgspec.json.Encoder().encode_lines(levels))
    draft.replace(file)
