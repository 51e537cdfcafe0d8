"""Who has a game between people open. Entries lapse, so that a crash leaves no ghosts."""

import time

from django.core.cache import cache

from game import broadcast, wire
from game.models import Game

# Browsers slow a background tab's heartbeat to one a minute.
_LAPSE_SECONDS = 75

# For each of a seat's sockets: when it lapses, and whether its tab is in front.
_Tabs = dict[str, tuple[float, bool]]


def mark(game: Game, seat: int, socket: str, *, is_looking: bool | None) -> None:
    """Note a heartbeat, or with None that the socket has closed. Tells everyone of a change."""
    before = _read(game)[seat]
    tabs = {name: tab for name, tab in before.items() if name != socket}
    if is_looking is not None:
        tabs[socket] = (time.time() + _LAPSE_SECONDS, is_looking)
    cache.set(_key(game, seat), tabs, _LAPSE_SECONDS)
    if bool(tabs) != bool(before):
        broadcast.publish_to_all(game, encode_presence(game))


def is_looking(game: Game, seat: int) -> bool:
    return any(is_in_front for _, is_in_front in _read(game)[seat].values())


def encode_presence(game: Game) -> str:
    return wire.encode(wire.Presence([seat for seat, tabs in _read(game).items() if tabs]))


def _read(game: Game) -> dict[int, _Tabs]:
    keys = {seat: _key(game, seat) for seat in game.people_seats}
    stored, now = cache.get_many(keys.values()), time.time()
    return {
        seat: {name: tab for name, tab in stored.get(key, {}).items() if tab[0] > now}
        for seat, key in keys.items()
    }


def _key(game: Game, seat: int) -> str:
    return f"presence.{game.public_id}.{seat}"
