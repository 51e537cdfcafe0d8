"""Finding the player behind a request or a socket."""

from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import Signal, receiver
from django.http import HttpRequest, parse_cookie

from game import broadcast
from game.models import Game, Player

GUEST_KEY = "guest_player"
_ACCESS_FIELDS = frozenset({"password", "is_active"})

# Sent with `guest` and `player` inside the transaction that folds a guest into an account.
guest_merged = Signal()


def find_viewer(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        return Player.objects.filter(user=request.user).first()
    return _find_guest(request.session)


def find_socket_player(scope: Any) -> Player | None:
    """Signs in as a page would, but in the caller's thread, and leaves no session in memory."""
    request = HttpRequest()
    cookies = b";".join(value for name, value in scope["headers"] if name == b"cookie")
    request.COOKIES = parse_cookie(cookies.decode("latin-1"))
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    request.user = get_user(request)
    return find_viewer(request)


def ensure_player(request: HttpRequest) -> Player:
    """Visitors get a record and a session only once they do something that needs one."""
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    if (guest := _find_guest(request.session)) is None:
        guest = Player.objects.create()
        request.session[GUEST_KEY] = guest.pk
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
        guest.chat_lines.update(author=player)
        guest_merged.send(Player, guest=guest, player=player)
        guest.delete()
        del request.session[GUEST_KEY]


@receiver(user_logged_out)
@receiver(post_save, sender=settings.AUTH_USER_MODEL)
def _close_accounts_sockets(user: Any = None, instance: Any = None, **details: Any) -> None:
    """After signing out, a ban or a new password, each of their pages must be let in afresh."""
    changed = details.get("update_fields") or _ACCESS_FIELDS
    if (account := user or instance) and _ACCESS_FIELDS & changed:
        for player_id in Player.objects.filter(user=account).values_list("pk", flat=True):
            broadcast.close_sockets(broadcast.group_of_player(player_id))


@receiver(pre_delete, sender=Player)
def _close_players_sockets(instance: Player, **_: Any) -> None:
    broadcast.close_sockets(broadcast.group_of_player(instance.pk))


def _find_guest(session: Any) -> Player | None:
    if GUEST_KEY not in session:
        return None
    return Player.objects.filter(pk=session[GUEST_KEY], user=None).first()
