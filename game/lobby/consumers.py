"""The lobby's sockets. A page sends anything at all to hear that its line is still up."""

import contextlib
import time
from typing import Any

import msgspec
from django.http import Http404

from game.database_threads import in_database_thread
from game.lobby import news, waiting
from game.models import Player
from game.refusals import Refusal
from game.sockets import SiteConsumer

# Messages may be lost, so a page is never left longer than this with what it has.
_TRUSTED_SECONDS = 60


class PageConsumer(SiteConsumer):
    """Says only that the lobby or a table has changed, so anyone may listen."""

    def enter(self, viewer: Player | None) -> list[str]:
        public_id = self.scope["url_route"]["kwargs"].get("public_id")
        return [news.group_of_table(public_id) if public_id else news.LOBBY]

    async def hear(self, message: bytes) -> None:
        await self.send('{"type":"alive"}')

    async def page_changed(self, message: dict[str, Any]) -> None:
        await self.send('{"type":"changed"}')


class WaitingConsumer(SiteConsumer):
    """Keeps a page's list of what waits on its player."""

    viewer: Player
    items: list[waiting.Waiting] | None = None
    read_at = 0.0

    def enter(self, viewer: Player | None) -> list[str]:
        if viewer is None:
            raise Http404("Nothing waits on a visitor who hasn't played.")
        self.viewer = viewer
        return [news.group_of_waiting(viewer.pk)]

    async def hear(self, message: bytes) -> None:
        is_old = self.items is None or time.monotonic() - self.read_at > _TRUSTED_SECONDS
        await self._send_list(reread=is_old)

    async def waiting_changed(self, message: dict[str, Any]) -> None:
        if self.items is not None and self.is_admitted:
            is_listed = any(item.url == message["url"] for item in self.items)
            if is_listed != message["is_waiting"]:
                await self._send_list(reread=True)

    async def _send_list(self, *, reread: bool) -> None:
        # With the database down, the page hears nothing and connects again.
        with contextlib.suppress(Refusal):
            if reread:
                self.items = await in_database_thread(waiting.list_waiting, self.viewer)
                self.read_at = time.monotonic()
            items = [{"url": url, "rematchOf": earlier} for url, earlier in self.items or ()]
            await self.send(msgspec.json.encode({"type": "waiting", "items": items}).decode())
