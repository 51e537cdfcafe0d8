"""The channel layers: one for a single process, and one that also reaches the others."""

import asyncio
import contextlib
import functools
import logging
import secrets
import time
from typing import Any

import msgspec
from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from game.outages import OUTAGES

logger = logging.getLogger(__name__)

_CLEANING_SECONDS = 10
_RETRY_SECONDS = 0.5
# Sockets leave their groups themselves, and may stay open for weeks.
_NEVER = 2**31


class LocalLayer(InMemoryChannelLayer):
    """Channels' own walks every socket for each message, and starts a task for each recipient."""

    _cleaned_at = 0.0

    def __init__(self) -> None:
        super().__init__(group_expiry=_NEVER)

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned_at > _CLEANING_SECONDS:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in list(self.groups.get(group, ())):
            with contextlib.suppress(ChannelFull):
                await self.send(channel, message)


class RelayLayer(LocalLayer):
    """Tells this process's sockets at once, and the other processes through Redis.

    channels-redis publishes one message a round trip, under a lock that new sockets also wait
    for, so it falls ever further behind on a busy loop.
    """

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url
        self._name = secrets.token_hex(8)
        self._outbox: list[tuple[str, bytes]] = []
        self._is_sending = False
        self._listener: asyncio.Task[None] | None = None
        self._first_try = asyncio.Event()
        self._line: PubSub | None = None

    async def group_add(self, group: str, channel: str) -> None:
        self._listener = self._listener or asyncio.create_task(self._keep_listening())
        await self._first_try.wait()
        await super().group_add(group, channel)
        if self._line and len(self.groups[group]) == 1:
            with contextlib.suppress(*OUTAGES):
                await self._line.subscribe(group)

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if self._line and group not in self.groups:
            with contextlib.suppress(*OUTAGES):
                await self._line.unsubscribe(group)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        """What gathers during one round trip goes together in the next."""
        await super().group_send(group, message)
        self._outbox.append((group, msgspec.msgpack.encode((self._name, message))))
        while self._outbox and not self._is_sending:
            batch = _connect(self._url, asyncio.get_running_loop()).pipeline(transaction=False)
            while self._outbox:
                batch.publish(*self._outbox.pop(0))
            self._is_sending = True
            try:
                await batch.execute()
            finally:
                self._is_sending = False

    async def _keep_listening(self) -> None:
        while True:
            try:
                await self._listen()
            except OUTAGES as error:
                if self._line:
                    logger.error("Lost the other processes' news", exc_info=error)
            self._line = None
            self._first_try.set()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self) -> None:
        redis = _connect(self._url, asyncio.get_running_loop())
        async with redis.pubsub(ignore_subscribe_messages=True) as line:
            # Its own name keeps the line open while there is no group.
            await line.subscribe(self._name)
            self._line = line
            await line.subscribe(self._name, *self.groups)
            self._first_try.set()
            async for heard in line.listen():
                sender, message = msgspec.msgpack.decode(heard["data"])
                if sender != self._name:
                    await super().group_send(heard["channel"].decode(), message)


@functools.cache
def _connect(url: str, _loop: asyncio.AbstractEventLoop) -> Redis:
    """A client's connections belong to one loop."""
    return Redis.from_url(url, socket_timeout=None, socket_keepalive=True)
