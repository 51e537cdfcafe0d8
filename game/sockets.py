"""What every socket of the site shares: who is behind it, its groups and its limits."""

import contextlib
import time
from collections.abc import Sequence
from typing import Any
from urllib.parse import parse_qs

from autobahn.exception import Disconnected
from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import Http404
from prometheus_client import Gauge

from game import broadcast, leases, players, wire
from game.database_threads import in_database_thread
from game.models import Player
from game.outages import OUTAGES
from game.refusals import Refusal

TRY_AGAIN = 4000
NOT_FOUND = 4404
TOO_MANY = 4429

_BURST_SECONDS = 3

_open_sockets = Gauge("netwars_sockets", "Sockets open to this process")


class SiteConsumer(AsyncWebsocketConsumer):
    """Subclasses say what to join in `enter`, and handle what the page sends in `hear`."""

    is_admitted = False
    _lease = ""
    _groups: Sequence[str] = ()
    # When the messages so far would have been paid for, at the allowed rate.
    _paid_until = 0.0

    def enter(self, viewer: Player | None) -> list[str]:
        """Runs in a database thread, and returns the groups to join. Raises Http404 or Refusal."""
        raise NotImplementedError

    async def hear(self, message: bytes) -> None:
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            with _open_sockets.track_inprogress():
                await super().__call__(scope, receive, send)
        finally:
            # Also after a fault, when Channels would leave the socket in its groups.
            for group in self._groups:
                with contextlib.suppress(*OUTAGES):
                    await self.channel_layer.group_discard(group, self.channel_name)
            if self._lease:
                with contextlib.suppress(Refusal):
                    await in_database_thread(leases.release, self._lease)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Skips Channels' hop to a thread to close connections that this consumer never opens.
        await getattr(self, get_handler_name(message))(message)

    async def send(self, *arguments: Any, **options: Any) -> None:
        # daphne raises this when an answer crosses with the page's closing of its socket.
        with contextlib.suppress(Disconnected):
            await super().send(*arguments, **options)

    async def connect(self) -> None:
        asked = parse_qs(self.scope.get("query_string", b"").decode("latin-1"))
        if asked.get("release", [settings.RELEASE]) != [settings.RELEASE]:
            await self.accept()
            await self.send(wire.encode(wire.Reload()), close=TRY_AGAIN)
            return
        try:
            self._groups = await in_database_thread(self._admit)
        except Http404:
            await self._turn_away(NOT_FOUND)
        except Refusal as refusal:
            await self._turn_away(TOO_MANY if refusal.code == "limited" else TRY_AGAIN)
        else:
            for group in self._groups:
                await broadcast.subscribe(group, self.channel_name)
            self.is_admitted = True
            await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_admitted:
            return
        now, rate = time.monotonic(), settings.MESSAGES_A_SECOND
        self._paid_until = max(self._paid_until, now) + 1 / rate
        if self._paid_until - now <= _BURST_SECONDS:
            await self.hear(bytes_data or (text_data or "").encode())
            return
        reason = f"A page may send at most {rate} messages a second."
        await self.send(wire.encode(wire.Refused("limited", reason)))
        await self.socket_close({})

    async def socket_close(self, _message: dict[str, Any]) -> None:
        self.is_admitted = False
        await self.close(TRY_AGAIN)

    async def _turn_away(self, code: int) -> None:
        # A page can only read the code of a socket that has opened.
        await self.accept()
        await self.close(code)

    def _admit(self) -> list[str]:
        viewer = players.find_socket_player(self.scope)
        groups = self.enter(viewer)
        if viewer is None:
            self._lease = leases.take(self.scope["client"][0], settings.SOCKETS_AN_ADDRESS)
            return groups
        self._lease = leases.take(f"player.{viewer.pk}", settings.SOCKETS_A_PERSON)
        return [*groups, broadcast.group_of_player(viewer.pk)]
