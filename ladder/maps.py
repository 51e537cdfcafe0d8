"""Drawing, grading and storing maps."""

import secrets

from ladder.grades import FINE, ROUGH, Grade, Trial, log_odds
from ladder.models import GradedMap
from ladder.sizes import GRADERS

_CANDIDATES = 40


def find_map(size: str, win_rate: float) -> GradedMap:
    """An unsaved map of about this difficulty, which the panel has won. Nobody can foresee it."""
    grader = GRADERS[size]
    layout = secrets.choice(grader.layouts)
    while True:
        numbers = (1 + secrets.randbelow(grader.last_number) for _ in range(_CANDIDATES))
        nearest = min(
            (grader.grade(layout, number, ROUGH, seed=1) for number in numbers),
            key=lambda grade: abs(log_odds(grade.win_rate) - log_odds(win_rate)),
        )
        # Fresh dice, so that the luck that got it picked isn't in its grade.
        if (found := grade_map(size, layout, nearest.number)).win_rate:
            return found


def find_map_with_par(size: str, win_rate: float) -> GradedMap:
    """Slower, since the coach has to win it too."""
    while True:
        found = find_map(size, win_rate)
        try_coach(found)
        if found.par:
            return found


def grade_map(size: str, layout: str, number: int) -> GradedMap:
    grader = GRADERS[size]
    return draft_map(size, grader.grade(layout, number, FINE), grader.name_problem(layout, number))


def draft_map(size: str, grade: Grade, problem: str) -> GradedMap:
    return GradedMap(
        size=size,
        layout=grade.layout,
        number=grade.number,
        problem=problem,
        panel=grade.panel,
        win_rate=grade.win_rate,
        margin=grade.margin,
    )


def try_coach(graded: GradedMap) -> None:
    note_trial(graded, GRADERS[graded.size].try_coach(graded.layout, graded.number))


TRIAL_FIELDS = ["coach_games", "coach_wins", "par"]


def note_trial(graded: GradedMap, trial: Trial) -> None:
    graded.coach_games, graded.coach_wins, graded.par = trial.games, trial.wins, trial.par


def win_rate_at(size: str, share: float) -> float:
    """The difficulty that lies this far, from 0 to 1, along the size's shipped levels."""
    levels = GRADERS[size].shipped_levels()
    return levels[round(share * (len(levels) - 1))].grade.win_rate
