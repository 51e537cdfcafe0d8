"""Retry my mistakes: a practice branch at each of a review's mistakes in turn."""

from typing import Any

from django.db import transaction
from django.urls import reverse

from game import access
from game.models import Game, Move, Player
from game.refusals import Refusal
from replays.coaching.models import Retry, Review
from replays.coaching.reports import Note, read_report
from replays.practice import start_practice


def start_retry(game: Game, seat: int, number: int, player: Player) -> Game:
    """The caller checks that the player may read the review. Raises Refusal."""
    review = Review.objects.filter(game=game, seat=seat, finished_at__isnull=False).first()
    if review is None:
        raise Refusal("illegal", "This game hasn't been reviewed yet.")
    mistakes = read_report(review).mistakes
    if not 1 <= number <= len(mistakes):
        raise Refusal("illegal", f"The review has no mistake {number}.")
    with transaction.atomic():
        _discard_tries(review, player, mistakes)
        branch = start_practice(game, mistakes[number - 1].cursor, player)
        Retry.objects.create(game=branch, review=review, number=number)
    return branch


def describe(branch: Game, seat: int) -> dict[str, Any] | None:
    """What a retry's page shows its player; nothing while they may not read the review."""
    retry = Retry.objects.select_related("review__game").filter(game=branch).first()
    if retry is None:
        return None
    review, player = retry.review, branch.seats.get(number=seat).player
    try:
        access.check_coach_is_free(branch, player)
    except Refusal:
        return None
    if not access.visible_games(player).filter(pk=review.game_id).exists():
        return None
    mistakes, public_id = read_report(review).mistakes, review.game.public_id
    note = mistakes[retry.number - 1]
    next_url = reverse("retry", args=[public_id, review.seat, retry.number + 1])
    return {
        "number": retry.number,
        "count": len(mistakes),
        "note": note,
        "isTried": branch.finished_at is not None or _count_tries(branch.pk, seat, note) > 0,
        "next": next_url if retry.number < len(mistakes) else None,
        "back": f"{reverse('replay', args=[public_id])}?seat={review.seat}#{note.cursor + 1}",
    }


def _count_tries(branch_id: int, seat: int, note: Note) -> int:
    return Move.objects.filter(game_id=branch_id, seat=seat, number__gt=note.cursor).count()


def _discard_tries(review: Review, player: Player, mistakes: list[Note]) -> None:
    """Branches left after one answer would pile up among the player's unfinished games."""
    earlier = Retry.objects.filter(
        review=review, game__seats__player=player, game__finished_at=None
    )
    for branch_id, number in earlier.values_list("pk", "number"):
        if _count_tries(branch_id, review.seat, mistakes[number - 1]) <= 1:
            Game.objects.filter(pk=branch_id).delete()
