"""A page's socket to one game."""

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

from engine.ruleset import TIMEOUT
from game import access, broadcast, history, moves, players, wire
from game.history import Moment
from game.models import Game
from game.refusals import Refusal

logger = logging.getLogger(__name__)

NO_SUCH_GAME = 4404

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


class GameConsumer(AsyncWebsocketConsumer):
    game: Game | None = None
    seat: int | None = None
    # The latest position that this socket worked out itself, which saves reading it for a move.
    known: Moment | None = None

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Skips Channels' hop to a thread to close connections that this consumer never opens.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        try:
            game = await in_database_thread(self._enter)
        except Http404:
            await self.accept()
            await self.close(NO_SUCH_GAME)
        except Refusal:
            await self.close()
        else:
            await broadcast.subscribe(broadcast.group_of(game), self.channel_name)
            self.game = game
            await self.accept()

    async def disconnect(self, code: int) -> None:
        if self.game:
            await self.channel_layer.group_discard(broadcast.group_of(self.game), self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.game is None:
            return
        try:
            request = wire.decode_request(bytes_data or (text_data or "").encode())
            answer = await in_database_thread(self._answer, self.game, request)
        except Refusal as refusal:
            answer = wire.encode(wire.Refused(refusal.code, refusal.reason))
        await self.send(answer)

    async def game_moves(self, message: dict[str, Any]) -> None:
        # Its own moves were answered directly.
        if self.known is None or message["cursor"] > self.known.cursor:
            self.known = None
            await self.send(message["texts"][str(self.seat)])

    def _enter(self) -> Game:
        viewer = players.find_player(self.scope["user"], self.scope["session"])
        game = access.find_game(self.scope["url_route"]["kwargs"]["public_id"], viewer)
        self.seat = access.find_seat(game, viewer)
        return game

    def _answer(self, game: Game, request: wire.Request) -> str:
        if isinstance(request, wire.Sync):
            run, self.known = history.load_since(game, request.after)
        elif self.seat is None:
            raise Refusal("forbidden", "You have no seat in this game.")
        elif request.action == TIMEOUT:
            raise Refusal("illegal", "Only the clock can time a turn out.")
        else:
            run = [moves.make_move(game, self.seat, request.action, request.after, self.known)]
            self.known = run[0].after
        return wire.encode_moves(game, run, self.known, self.seat)
