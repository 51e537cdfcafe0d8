"""Many people playing real games at once, each as the page does, and what they were told."""

import asyncio
import contextlib
import random
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Origin

Message = dict[str, Any]

_CSRF_TOKEN = "c" * 32
_QUIET_SECONDS = 5


class Hiccup(Exception):
    """The site refused or failed a request."""


@dataclass
class Tally:
    move_seconds: list[float] = field(default_factory=list)
    round_seconds: list[float] = field(default_factory=list)  # End Turn until the next own turn
    errors: Counter[str] = field(default_factory=Counter)
    games_finished: int = 0


class Person:
    """Plays one game after another, and carries on through any fault."""

    def __init__(self, site_url: str, seed: int, *, keeps_record: bool = False) -> None:
        self.site_url = site_url
        self.chance = random.Random(seed)
        self.cookies = f"csrftoken={_CSRF_TOKEN}"
        self.game: Message = {}
        self.socket: ClientConnection | None = None
        # For each game's address, every move that the site told of.
        self.record: dict[str, list[tuple[int, str]]] | None = {} if keeps_record else None

    async def play(
        self, tally: Tally, *, until: float, pause: float = 0, finish: bool = False
    ) -> None:
        """Move every `pause` seconds until then; or with `finish`, only end the game in hand."""
        due = time.monotonic() + self.chance.uniform(0, pause)
        while time.monotonic() < until and not (finish and self.is_between_games):
            try:
                await self.sit_down()
                if pause:
                    await asyncio.sleep(due - time.monotonic())
                    due += pause
                await self._move(tally)
            except (OSError, WebSocketException, Hiccup) as error:
                tally.errors[f"{type(error).__name__}: {error}"[:90]] += 1
                await self.leave()
                await asyncio.sleep(0.2)

    @property
    def is_between_games(self) -> bool:
        return not self.game or self.game["result"] is not None

    async def sit_down(self) -> None:
        if self.is_between_games:
            await self.leave()
            self.game = await self._start_game()
        if self.socket is None:
            self.socket = await self.open_socket()
            await self._sync()

    async def open_socket(self) -> ClientConnection:
        return await connect(
            self.site_url.replace("http", "ws", 1) + self.game["socket"],
            origin=Origin(self.site_url),
            additional_headers={"Cookie": self.cookies},
            ping_interval=None,
            close_timeout=1,
            proxy=None,
        )

    async def leave(self) -> None:
        if socket := self.socket:
            self.socket = None
            await socket.close()

    async def _move(self, tally: Tally) -> None:
        await self._wait_for_turn()
        if not self.is_between_games:
            action, after, began = self._choose(), self.game["cursor"], time.perf_counter()
            await self._send({"type": "move", "after": after, "action": action})
            while self.game["cursor"] == after:
                await self._receive(_QUIET_SECONDS * 2)
            tally.move_seconds.append(time.perf_counter() - began)
            if action == "end":
                await self._wait_for_turn()
                tally.round_seconds.append(time.perf_counter() - began)
        tally.games_finished += self.is_between_games

    def _choose(self) -> str:
        armies, attacks = self.game["view"]["armies"], self.game["options"]["attacks"]
        leads = (
            (armies[int(s)] - armies[t], s, t) for s, targets in attacks.items() for t in targets
        )
        lead, source, target = max(leads, default=(-1, "", 0))
        return f"{source}>{target}" if lead >= 0 else "end"

    async def _wait_for_turn(self) -> None:
        while self.game["options"] is None and not self.is_between_games:
            try:
                await self._receive(_QUIET_SECONDS)
            except TimeoutError:
                await self._sync()

    async def _sync(self) -> None:
        await self._send({"type": "sync", "after": self.game["cursor"]})
        await self._receive(_QUIET_SECONDS * 2)

    async def _send(self, message: Message) -> None:
        assert self.socket is not None
        await self.socket.send(msgspec.json.encode(message), text=True)

    async def _receive(self, patience: float) -> None:
        assert self.socket is not None
        async with asyncio.timeout(patience):
            message = msgspec.json.decode(await self.socket.recv(decode=False))
        game = self.game
        if message["type"] != "moves":
            raise Hiccup(message.get("reason", message["type"]))
        if message["after"] > game["cursor"]:
            await self._sync()
        elif news := message["moves"][game["cursor"] - message["after"] :]:
            game["cursor"] += len(news)
            game["options"], game["result"] = message["options"], message["result"]
            for move in news:
                _follow_armies(game["view"]["armies"], move["events"])
                if self.record is not None:
                    self.record.setdefault(game["url"], []).append((move["seat"], move["action"]))

    async def _start_game(self) -> Message:
        # By hand, since an HTTP library would use more of the shared cores than the site does.
        site = urlsplit(self.site_url)
        reader, writer = await asyncio.open_connection(site.hostname, site.port)
        with contextlib.closing(writer):
            writer.write(
                f"POST /play/classic/grid/{self.chance.randrange(1, 10**6)}/ HTTP/1.0\r\n"
                f"Host: {site.netloc}\r\nCookie: {self.cookies}\r\n"
                f"X-CSRFToken: {_CSRF_TOKEN}\r\nContent-Length: 0\r\n\r\n".encode()
            )
            async with asyncio.timeout(30):
                head, _, body = (await reader.read()).decode().partition("\r\n\r\n")
        if " 200 " not in head[:15] or not body.endswith("}"):
            raise Hiccup(head.partition("\r\n")[0])
        if session := re.search(r"sessionid=\w+", head):
            self.cookies = f"csrftoken={_CSRF_TOKEN}; {session[0]}"
        return msgspec.json.decode(body)


def _follow_armies(armies: list[int], events: list[Message]) -> None:
    for event in events:
        if event["type"] == "battle":
            armies[event["source"]] = event["sourceArmies"]
            armies[event["target"]] = event["targetArmies"]
        elif event["type"] == "reinforce":
            for node, count in event["nodes"]:
                armies[node] = count


async def gather(site_urls: list[str], count: int, *, keeps_record: bool = False) -> list[Person]:
    """Seat people at games of their own, a few at a time, spread over the web processes."""
    people = [
        Person(site_urls[seed % len(site_urls)], seed, keeps_record=keeps_record)
        for seed in range(count)
    ]
    for first in range(0, count, 8):
        await asyncio.gather(*(person.sit_down() for person in people[first : first + 8]))
    return people


async def play_together(people: list[Person], seconds: float, **manner: Any) -> Tally:
    tally, until = Tally(), time.monotonic() + seconds
    await asyncio.gather(*(person.play(tally, until=until, **manner) for person in people))
    return tally
