"""A page's socket to one game."""

import contextlib
from typing import Any

from django.http import Http404
from prometheus_client import Histogram

from game import broadcast, wire
from game.database_threads import in_database_thread
from game.models import Game, Player
from game.refusals import Refusal
from game.sockets import NOT_FOUND, SiteConsumer
from game.visits import Visit

_answer_seconds = Histogram("netwars_answer_seconds", "Time to answer a game socket's message")


class GameConsumer(SiteConsumer):
    visit: Visit | None = None

    def enter(self, viewer: Player | None) -> list[str]:
        public_id = self.scope["url_route"]["kwargs"]["public_id"]
        self.visit = Visit(public_id, viewer, self.channel_name)
        return [broadcast.group_of(self.visit.game)]

    async def hear(self, message: bytes) -> None:
        assert self.visit is not None
        request = None
        try:
            request = wire.decode_request(message)
            with _answer_seconds.time():
                answers = await in_database_thread(self.visit.answer, request)
        except Refusal as refusal:
            answers = [wire.encode_refusal(request, refusal)]
        except Http404, Game.DoesNotExist:
            await self.close(NOT_FOUND)
            return
        for answer in answers:
            await self.send(answer)

    async def disconnect(self, code: int) -> None:
        if self.visit and self.visit.is_at_table:
            with contextlib.suppress(Refusal):
                await in_database_thread(self.visit.leave)

    async def game_texts(self, message: dict[str, Any]) -> None:
        assert self.visit is not None
        text = message["texts"].get(str(self.visit.seat))
        if text and self.is_admitted and self.visit.take_news(message["cursor"]):
            await self.send(text)
