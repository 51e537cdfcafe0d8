"""Starting a review, working through it, and saying how far it is."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from engine.ruleset import RESIGN
from game import history
from game.history import Moment
from game.models import Game
from replays.coaching import jobs, reports
from replays.coaching.models import Review, ReviewPart
from replays.coaching.registry import find_coach
from replays.coaching.reports import Note


@transaction.atomic
def start_review(game: Game, seat: int) -> None:
    """Safe to repeat. The game must be finished, and a person must have begun in the seat."""
    review = Review.objects.get_or_create(game=game, seat=seat)[0]
    if review.finished_at is None:
        jobs.add(review=review)


def describe(game: Game, seat: int) -> dict[str, Any]:
    review = Review.objects.select_related("job").filter(game=game, seat=seat).first()
    if review and review.finished_at:
        return {"status": "done", "progress": 1, "report": reports.read_report(review)}
    if review and hasattr(review, "job"):
        return {"status": "running", "progress": review.cursor / len(history.unpack_moves(game))}
    return {"status": "none", "progress": 0}


def advance(review: Review, is_time_up: jobs.Timer) -> bool:
    """Grade the next decisions, and say whether the review is finished. Safe to repeat."""
    if review.finished_at:
        return True
    game, notes = review.game, []
    moves = history.unpack_moves(game)
    moment = history.first_moment(game)
    if review.cursor:
        moment = Moment(review.cursor, game.rules.load(bytes(review.state)))
    for seat, action in moves[review.cursor :]:
        if seat == review.seat and game.rules.options(moment.state, seat) is not None:
            notes.append(find_coach(game).write_note(moment.state, moment.cursor, action))
        moment = history.advance(game, moment, seat, action).after
        if is_time_up():
            break
    with transaction.atomic():
        unchanged = Review.objects.filter(pk=review.pk, cursor=review.cursor)
        if not unchanged.update(cursor=moment.cursor, state=game.rules.dump(moment.state)):
            return False
        if moment.cursor < len(moves):
            ReviewPart.objects.create(review=review, notes=reports.pack_notes(notes))
            return False
        _finish(review, notes, has_resigned=(review.seat, RESIGN) in moves)
    return True


def _finish(review: Review, last_notes: list[Note], *, has_resigned: bool) -> None:
    parts = review.parts.order_by("pk").values_list("notes", flat=True)
    notes = [note for part in parts for note in reports.unpack_notes(bytes(part))] + last_notes
    is_won = history.final_outcome(review.game).is_won_by(review.seat)
    report = find_coach(review.game).write_report(notes, is_won, has_resigned)
    Review.objects.filter(pk=review.pk).update(
        finished_at=timezone.now(),
        accuracy=report.accuracy,
        report=reports.pack_report(report),
        state=b"",
    )
    review.parts.all().delete()
