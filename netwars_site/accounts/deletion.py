"""Deleting an account."""

from django.db.models import Exists, OuterRef

from engine.ruleset import RESIGN
from game import moves
from game.models import Game, Seat
from game.refusals import Refusal
from netwars_site.accounts.models import User

# Games go a few at a time, so that nobody else's move waits long for the database.
_BATCH = 200


def delete_account(user: User) -> None:
    """Games that were theirs alone go too. The account goes last, so this is safe to repeat."""
    others = Seat.objects.filter(game=OuterRef("game"), player__isnull=False)
    is_shared = Exists(others.exclude(player__user=user))
    seats = Seat.objects.filter(player__user=user)
    for seat in seats.filter(is_shared, game__finished_at=None).select_related("game"):
        _resign(seat)
    while batch := list(seats.filter(~is_shared).values_list("game_id", flat=True)[:_BATCH]):
        Game.objects.filter(pk__in=batch).delete()
    user.delete()


def _resign(seat: Seat) -> None:
    while True:
        try:
            moves.make_move(seat.game, seat.number, RESIGN, after=0)
        except Refusal as refusal:
            # Stale means that another move got in first; anything else, that they are out already.
            if refusal.code == "stale" and Game.objects.filter(pk=seat.game_id).exists():
                continue
        return
