"""Telling sockets what happened, from any thread or process, once it is committed."""

import asyncio
import functools
import logging
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any

from channels.layers import get_channel_layer
from django.db import transaction

from game import wire
from game.history import Played
from game.models import Game

logger = logging.getLogger(__name__)

_socket_loop: asyncio.AbstractEventLoop | None = None


def group_of(game: Game) -> str:
    return f"game.{game.public_id}"


def group_of_player(player_id: int) -> str:
    return f"player.{player_id}"


async def subscribe(group: str, channel: str) -> None:
    # The in-memory layer only wakes its sockets promptly when it is called on their loop.
    global _socket_loop
    _socket_loop = asyncio.get_running_loop()
    await get_channel_layer().group_add(group, channel)


def publish(group: str, message: dict[str, Any]) -> None:
    """Doesn't wait for the sending, and never fails."""

    async def send() -> None:
        await get_channel_layer().group_send(group, message)

    def hand_over() -> None:
        sending = asyncio.run_coroutine_threadsafe(send(), _socket_loop or _start_own_loop())
        sending.add_done_callback(_report_failure)

    transaction.on_commit(hand_over)


def publish_texts(game: Game, texts: Mapping[Any, str], cursor: int | None = None) -> None:
    """Send each viewer (a seat, or None for spectators) their text, if they have one."""
    by_name = {str(viewer): text for viewer, text in texts.items()}
    publish(group_of(game), {"type": "game.texts", "texts": by_name, "cursor": cursor})


def publish_to_all(game: Game, text: str) -> None:
    publish_texts(game, dict.fromkeys((None, *game.people_seats), text))


def publish_moves(game: Game, run: Sequence[Played]) -> None:
    """Each viewer's message is encoded once here, however many sockets get it."""
    latest = run[-1].after
    # Even an empty message would tell of a hidden move.
    viewers = [each for each in (None, *game.people_seats) if wire.show_moves(game, run, each)]
    texts = {viewer: wire.encode_moves(game, run, latest, viewer) for viewer in viewers}
    publish_texts(game, texts, latest.cursor)


def close_sockets(group: str) -> None:
    """Pages then connect again, and are let in or not as things now stand."""
    publish(group, {"type": "socket.close"})


@functools.cache
def _start_own_loop() -> asyncio.AbstractEventLoop:
    """A process without sockets keeps one loop, and so one connection, for all that it sends."""
    loop = asyncio.new_event_loop()
    threading.Thread(name="broadcast", target=loop.run_forever, daemon=True).start()
    return loop


def _report_failure(sent: Future[None]) -> None:
    # Pages ask for what they missed, so a lost message is only late.
    if not sent.cancelled() and (error := sent.exception()):
        logger.warning("Couldn't publish to sockets", exc_info=error)
