"""Network's coach, in the terms that reviews and duplicates use."""

from collections.abc import Sequence
from typing import Any

from engine.network.actions import Attack, from_coach, parse_action
from engine.network.coach import advice, games, review
from engine.network.coach.analysis import Analysis
from engine.network.coach.players import Move
from engine.network.state import State
from engine.ruleset import RESIGN
from replays.coaching.reports import Note, Report

# The player whose effort is nearest to a hint's.
_TRIAL_PLAYER = "quick"


def write_note(state: State, cursor: int, action: str) -> Note:
    """Running out of time counts as ending the turn, and resigning as giving every chance away."""
    decision = review.review_decision(state.board, state.position, _to_coach(action))
    after, grade = decision.after, decision.grade
    if action == RESIGN:
        after, grade = 0.0, _grade_loss(decision.before)
    is_mistake = grade in review.MISTAKES
    best = str(from_coach(decision.best))
    also_good = [each for each in _list_near_best(state) if each != action] if is_mistake else []
    return Note(
        cursor, action, best, decision.reason, decision.before, after, grade, is_mistake, also_good
    )


def write_report(notes: Sequence[Note], is_won: bool, has_resigned: bool) -> Report:
    summary = review.summarise([_to_decision(note) for note in notes], is_won)
    # What someone still had when they resigned out of turn wasn't taken by the dice.
    conceded = notes[-1].after if has_resigned and notes else 0.0
    had_choice = any(note.grade != "forced" and note.played != RESIGN for note in notes)
    return Report(
        accuracy=summary.accuracy if had_choice else None,
        start=summary.start,
        skill=summary.skill - conceded,
        luck=summary.luck + conceded,
        notes=list(notes),
    )


def choose_action(state: State) -> str:
    """The hinted move, so that the coach's own review finds only luck."""
    return str(from_coach(Analysis(state.board, state.position).best))


def play_trial(state: State, seed: int) -> tuple[bool, int]:
    played = games.play_games(state.board, state.position, _TRIAL_PLAYER, seed, 1)
    return bool(played.wins[0]), int(played.rounds[0])


def _to_coach(action: str) -> Move:
    parsed = parse_action(action)
    return (parsed.source, parsed.target) if isinstance(parsed, Attack) else None


def _to_decision(note: Note) -> review.Decision:
    grade: Any = note.grade
    moves = _to_coach(note.played), _to_coach(note.best)
    return review.Decision(*moves, note.reason, note.before, note.after, grade)


def _grade_loss(loss: float) -> review.Grade:
    return next((grade for grade, least in review.THRESHOLDS.items() if loss >= least), "good")


def _list_near_best(state: State) -> list[str]:
    found = advice.advise(state.board, state.position)
    return [
        str(from_coach(other.move))
        for other in found.runners_up
        if _grade_loss(found.best.win_chance - other.win_chance) == "good"
    ]
