"""Who may see a game, and who may get help in it. Every route asks here."""

import enum

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404
from django.utils import timezone

from game.models import Game, Player, Seat


class Assist(enum.StrEnum):
    HINTS = "hints"
    THREATS = "threats"
    SWEEP = "sweep"
    ODDS = "odds"


def visible_games(viewer: Player | None) -> QuerySet[Game]:
    """Games that the viewer may open, given the address."""
    is_free = Q(embargo_until__isnull=True) | Q(embargo_until__lte=timezone.now())
    is_shared = ~Q(visibility=Game.Visibility.PRIVATE)
    if viewer is None:
        return Game.objects.filter(is_shared & is_free)
    seats = Seat.objects.filter(player=viewer)
    has_seat = Exists(seats.filter(game=OuterRef("pk")))
    has_played = Exists(
        seats.filter(game__embargo=OuterRef("embargo"), game__finished_at__isnull=False)
    )
    return Game.objects.filter(has_seat | is_shared & (is_free | has_played))


def find_game(public_id: str, viewer: Player | None) -> Game:
    """Raises Http404, so that a closed game looks like one that doesn't exist."""
    game = visible_games(viewer).filter(public_id=public_id).first()
    if game is None:
        raise Http404("There is no such game.")
    return game


def find_seat(game: Game, viewer: Player | None) -> int | None:
    if viewer is None:
        return None
    return game.seats.filter(player=viewer).values_list("number", flat=True).first()
