"""What every socket of the site shares: who is behind it, its groups, and reaching the database."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError
from django.db import connection
from django.http import Http404

from game import broadcast, players
from game.models import Player
from game.refusals import Refusal

logger = logging.getLogger(__name__)

NOT_FOUND = 4404
TRY_AGAIN = 4000

T = TypeVar("T")

# Channels would run every socket's queries on one thread, and reconnect round each.
_database_threads = ThreadPoolExecutor(4, thread_name_prefix="sockets")


async def in_database_thread(function: Callable[..., T], *arguments: Any) -> T:
    """Raises Refusal when the database fails."""

    def run() -> T:
        try:
            return function(*arguments)
        except DatabaseError as error:
            logger.error("The database failed: %s", error)
            connection.close()
            raise Refusal("unavailable", "The server can't store or read moves just now.") from None

    return await asyncio.get_running_loop().run_in_executor(_database_threads, run)


class SiteConsumer(AsyncWebsocketConsumer):
    """Subclasses say what to join in `enter`, and handle what the page sends in `hear`."""

    is_admitted = False

    def enter(self, viewer: Player | None) -> list[str]:
        """Runs in a database thread, and returns the groups to join. Raises Http404 or Refusal."""
        raise NotImplementedError

    async def hear(self, message: bytes) -> None:
        raise NotImplementedError

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Skips Channels' hop to a thread to close connections that this consumer never opens.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        try:
            # Channels leaves these groups when the socket closes.
            self.groups = await in_database_thread(self._admit)
        except (Http404, Refusal) as error:
            await self.accept()
            await self.close(NOT_FOUND if isinstance(error, Http404) else TRY_AGAIN)
            return
        for group in self.groups:
            await broadcast.subscribe(group, self.channel_name)
        self.is_admitted = True
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.is_admitted:
            await self.hear(bytes_data or (text_data or "").encode())

    async def socket_close(self, _message: dict[str, Any]) -> None:
        self.is_admitted = False
        await self.close(TRY_AGAIN)

    def _admit(self) -> list[str]:
        viewer = players.find_player(self.scope["user"], self.scope["session"])
        own_groups = [broadcast.group_of_player(viewer.pk)] if viewer else []
        return self.enter(viewer) + own_groups
