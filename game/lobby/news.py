"""Telling pages that what they show has changed. They then ask for it again."""

from collections.abc import Iterable

from game import broadcast

LOBBY = "lobby"


def group_of_table(public_id: str) -> str:
    return f"table.{public_id}"


def group_of_waiting(player_id: int) -> str:
    return f"waiting.{player_id}"


def announce(*groups: str) -> None:
    for group in groups:
        broadcast.publish(group, {"type": "page.changed"})


def announce_waiting(url: str, concerned: Iterable[int], awaited: Iterable[int] = ()) -> None:
    """Of the players `concerned` with a game or table, it now waits on those `awaited`."""
    awaited = set(awaited)
    for player_id in {*concerned, *awaited}:
        message = {"type": "waiting.changed", "url": url, "is_waiting": player_id in awaited}
        broadcast.publish(group_of_waiting(player_id), message)
