"""Where sockets do their database work. Channels would use one thread, and reconnect each time."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db import connection

from game.outages import OUTAGES, refuse_for

logger = logging.getLogger(__name__)


_threads = ThreadPoolExecutor(4, thread_name_prefix="sockets")
_backlog = 0


def count_backlog() -> int:
    """How many of this process's sockets are waiting for an answer."""
    return _backlog


async def in_database_thread[T](function: Callable[..., T], *arguments: Any) -> T:
    """Raises Refusal when the database or Redis is down."""

    def run() -> T:
        try:
            return function(*arguments)
        except OUTAGES as error:
            logger.error("A socket's request failed", exc_info=error)
            connection.close()
            raise refuse_for(error) from None

    global _backlog
    _backlog += 1
    try:
        return await asyncio.get_running_loop().run_in_executor(_threads, run)
    finally:
        _backlog -= 1
