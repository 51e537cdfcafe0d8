"""A visitor who plays as the page does: over HTTP and a real socket."""

import json
import re
from typing import Any

import requests
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks.site import Site

Message = dict[str, Any]

_PATIENCE_SECONDS = 30


class Visitor:
    def __init__(self, site_url: str) -> None:
        self.site_url = site_url
        self.http = requests.Session()

    def get(self, path: str) -> requests.Response:
        return self.http.get(self.site_url + path, timeout=_PATIENCE_SECONDS)

    def post(self, path: str, **fields: Any) -> requests.Response:
        if "csrftoken" not in self.http.cookies:
            self.get("/play/classic/grid/1/")
        headers = {"X-CSRFToken": str(self.http.cookies["csrftoken"])}
        return self.http.post(
            self.site_url + path, fields, headers=headers, timeout=_PATIENCE_SECONDS
        )

    def open_socket(self, path: str, origin: str | None = None) -> ClientConnection:
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            self.site_url.replace("http", "ws", 1) + path,
            origin=Origin(origin or self.site_url),
            additional_headers={"Cookie": cookies},
            max_size=None,
        ).__enter__()

    def start_game(self, path: str = "/play/classic/grid/4711/") -> Tab:
        response = self.post(path)
        response.raise_for_status()
        return Tab(self, response.json())


class Tab:
    """One open page of a game."""

    def __init__(self, visitor: Visitor, opening: Message) -> None:
        self.visitor = visitor
        self.opening = opening
        self.cursor: int = opening["cursor"]
        self.options: Message | None = opening["options"]
        self.result: Message | None = opening["result"]
        self.moves: list[Message] = []
        self.reconnect()

    def reconnect(self) -> None:
        self.socket = self.visitor.open_socket(self.opening["socket"])
        self.ask({"type": "sync", "after": self.cursor})

    def ask(self, message: Message) -> Message:
        self.socket.send(json.dumps(message))
        return self.receive()

    def move(self, action: str) -> Message:
        return self.ask({"type": "move", "after": self.cursor, "action": action})

    def receive(self) -> Message:
        """The next message, passing over those that only keep the table's trimmings current."""
        message = json.loads(self.socket.recv(_PATIENCE_SECONDS))
        if message["type"] in ("clock", "presence", "chat"):
            return self.receive()
        if message["type"] != "moves":
            return message
        if message["after"] > self.cursor:
            return self.ask({"type": "sync", "after": self.cursor})
        if message["after"] + len(message["moves"]) >= self.cursor:
            news = message["moves"][self.cursor - message["after"] :]
            self.moves += news
            self.cursor += len(news)
            self.options, self.result = message["options"], message["result"]
        return message

    def wait_for_turn(self) -> None:
        while self.options is None and self.result is None:
            self.receive()

    def first_action(self) -> str:
        """The first attack on offer, or the end of the turn."""
        assert self.options is not None
        attacks = self.options["attacks"].items()
        return next((f"{source}>{targets[0]}" for source, targets in attacks), "end")

    def play_to_end(self) -> None:
        self.wait_for_turn()
        while self.result is None:
            self.move(self.first_action())
            self.wait_for_turn()


def seat_together(site: Site, visitors: list[Visitor], **fields: Any) -> str:
    """Start a game with these guests in its first seats, and give its address."""
    own_games = [
        visitor.post("/play/classic/grid/1/").json()["url"].split("/")[2] for visitor in visitors
    ]
    return site.run_python(f"""
from engine.network.ruleset import NETWORK
from game.models import Player
from game.starting import draft_game, start_game
people = [Player.objects.get(seats__game__public_id=own) for own in {own_games}]
computers = [None] * len(people) + ["bot"] * (5 - len(people))
settings = NETWORK.parse_settings({{}})
draft = draft_game(NETWORK, settings, 4711, kind="table", computers=computers, **{fields})
print(start_game(draft, dict(enumerate(people))).get_absolute_url())
""").strip()


def read_opening(visitor: Visitor, url: str) -> Message:
    return json.loads(re.findall(r'id="opening"[^>]*>(.*?)</script>', visitor.get(url).text)[0])


def open_tab(visitor: Visitor, url: str) -> Tab:
    return Tab(visitor, read_opening(visitor, url))
