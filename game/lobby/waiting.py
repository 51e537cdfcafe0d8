"""What waits on a player: their turns in games between people, and their invitations."""

from typing import Any, NamedTuple

from django.db.models import Exists, F, Func, IntegerField, OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse

from game.lobby.models import Chair
from game.models import Game, Player, Seat
from game.players import GUEST_KEY


class Waiting(NamedTuple):
    url: str
    # For an invitation to a rematch, the address of the game that it follows.
    rematch_of: str | None = None


def count_waiting(request: HttpRequest) -> int | None:
    """In one query. None for a visitor without a player record, and no query without a session."""
    if request.user.is_authenticated:
        viewer = Player.objects.filter(user=request.user)
    elif GUEST_KEY in request.session:
        viewer = Player.objects.filter(pk=request.session[GUEST_KEY], user=None)
    else:
        return None
    count = _count(_turns(OuterRef("pk"))) + _count(_invitations(OuterRef("pk")))
    return viewer.values_list(count, flat=True).first()


def list_waiting(player: Player) -> list[Waiting]:
    """The most urgent first."""
    turns = _turns(player).order_by("game__open__deadline", "game")
    invitations = _invitations(player).order_by("table__due_at")
    return [
        *(Waiting(_game_url(game)) for game in turns.values_list("game__public_id", flat=True)),
        *(
            Waiting(reverse("table", args=[table]), _game_url(earlier) if earlier else None)
            for table, earlier in invitations.values_list(
                "table__public_id", "table__rematch_of__public_id"
            )
        ),
    ]


def _turns(player: Any) -> QuerySet[Seat]:
    others = Seat.objects.filter(game=OuterRef("game")).exclude(pk=OuterRef("pk"))
    return Seat.objects.filter(
        Exists(others),
        player=player,
        game__kind=Game.Kind.TABLE,
        game__open__seat_to_move=F("number"),
        game__open__computer_due_at=None,
    )


def _invitations(player: Any) -> QuerySet[Chair]:
    return Chair.objects.filter(invited=player)


def _count(rows: QuerySet[Any]) -> Subquery:
    # Django's own Count would group the rows.
    count = Func("pk", function="COUNT", output_field=IntegerField())
    return Subquery(rows.order_by().values_list(count))


def _game_url(public_id: str) -> str:
    return reverse("game", args=[public_id])
