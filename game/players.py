"""Finding the player behind a request or a socket."""

from typing import Any

from django.contrib.auth.signals import user_logged_in
from django.db import transaction
from django.dispatch import Signal, receiver
from django.http import HttpRequest

from game.models import Game, Player

_GUEST = "guest_player"

# Sent with `guest` and `player` inside the transaction that folds a guest into an account.
guest_merged = Signal()


def find_player(user: Any, session: Any) -> Player | None:
    if user.is_authenticated:
        return Player.objects.filter(user=user).first()
    return _find_guest(session)


def find_viewer(request: HttpRequest) -> Player | None:
    return find_player(request.user, request.session)


def ensure_player(request: HttpRequest) -> Player:
    """Visitors get a record and a session only once they do something that needs one."""
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    if (guest := _find_guest(request.session)) is None:
        guest = Player.objects.create()
        request.session[_GUEST] = guest.pk
    return guest


def default_visibility(user: Any) -> Game.Visibility:
    if user.is_authenticated:
        return Game.Visibility(user.game_visibility)
    return Game.Visibility.UNLISTED


@receiver(user_logged_in)
@transaction.atomic
def _adopt_guest(request: HttpRequest, user: Any, **_: Any) -> None:
    if guest := _find_guest(request.session):
        player = Player.objects.get_or_create(user=user)[0]
        guest.seats.update(player=player)
        guest_merged.send(Player, guest=guest, player=player)
        guest.delete()
        del request.session[_GUEST]


def _find_guest(session: Any) -> Player | None:
    if _GUEST not in session:
        return None
    return Player.objects.filter(pk=session[_GUEST], user=None).first()
