"""Telling a game's sockets what happened, from any thread or process, without waiting."""

import asyncio
import functools
import logging
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from channels.layers import get_channel_layer

from game import wire
from game.history import Played
from game.models import Game

logger = logging.getLogger(__name__)

_socket_loop: asyncio.AbstractEventLoop | None = None


def group_of(game: Game) -> str:
    return f"game.{game.public_id}"


async def subscribe(group: str, channel: str) -> None:
    # The in-memory layer only wakes its sockets promptly when it is called on their loop.
    global _socket_loop
    _socket_loop = asyncio.get_running_loop()
    await get_channel_layer().group_add(group, channel)


def publish(group: str, message: dict[str, Any]) -> None:
    loop = _socket_loop or _start_own_loop()

    async def send() -> None:
        # Looked up here because the Redis layer binds to the loop that is running.
        await get_channel_layer().group_send(group, message)

    asyncio.run_coroutine_threadsafe(send(), loop).add_done_callback(_report_failure)


def publish_moves(game: Game, run: Sequence[Played]) -> None:
    """Each viewer's message is encoded once here, however many sockets get it."""
    latest = run[-1].after
    texts = {
        str(viewer): wire.encode_moves(game, run, latest, viewer)
        for viewer in (None, *game.people_seats)
    }
    publish(group_of(game), {"type": "game.moves", "cursor": latest.cursor, "texts": texts})


@functools.cache
def _start_own_loop() -> asyncio.AbstractEventLoop:
    """A process without sockets keeps one loop, and so one connection, for all that it sends."""
    loop = asyncio.new_event_loop()
    threading.Thread(name="broadcast", target=loop.run_forever, daemon=True).start()
    return loop


def _report_failure(sent: Future[None]) -> None:
    # Pages ask for what they missed, so a lost message is only late.
    if not sent.cancelled() and (error := sent.exception()):
        logger.warning("Couldn't publish to a game's sockets: %s", error)
