"""One player's waits, and a table's: `python -m benchmarks.sockets`."""

import asyncio
import json
import time
from collections.abc import Sequence

import numpy as np
from websockets.asyncio.client import ClientConnection

from benchmarks.client import Visitor, open_tab, seat_together
from benchmarks.crowd import Person
from benchmarks.site import Site, running_site

GAMES = 12
SPECTATORS = 500


def show(work: str, seconds: Sequence[float]) -> None:
    p50, p95 = np.percentile(seconds, [50, 95]) * 1000
    print(f"{work}: p50 {p50:.1f} ms, p95 {p95:.1f} ms, of {len(seconds)}")


def time_solo_games(site: Site, size: str) -> None:
    attacks: list[float] = []
    rounds: list[float] = []
    for number in range(GAMES):
        tab = Visitor(site.url).start_game(f"/play/{size}/organic/{880_000 + number}/")
        while tab.result is None:
            action, began = tab.first_action(), time.perf_counter()
            tab.move(action)
            tab.wait_for_turn()
            (rounds if action == "end" else attacks).append(time.perf_counter() - began)
        tab.socket.close()
    show(f"{size}: an attack, sent to answered", attacks)
    show(f"{size}: End Turn until the bots' round has arrived", rounds)


async def time_table(site: Site, spectators: int) -> None:
    """From sending a move until the other player, or the last spectator, has it."""
    waits: list[float] = []
    for _ in range(3):
        visitors = [Visitor(site.url), Visitor(site.url)]
        url = seat_together(site, visitors, turn_seconds=600)
        tabs = [open_tab(visitor, url) for visitor in visitors]
        watcher = Person(site.url, 0)
        watcher.game = tabs[0].opening
        audience = [await watcher.open_socket() for _ in range(spectators)]
        while mover := next((tab for tab in tabs if tab.options), None):
            other, after, began = tabs[tabs[0] is mover], mover.cursor, time.perf_counter()
            mover.socket.send(
                json.dumps({"type": "move", "after": after, "action": mover.first_action()})
            )
            await asyncio.gather(*(_hear_move(socket, after) for socket in audience))
            while other.cursor == after:
                other.receive()
            waits.append(time.perf_counter() - began)
            while mover.cursor == after or not any(tab.options or tab.result for tab in tabs):
                mover.receive()
                while other.cursor < mover.cursor:
                    other.receive()
        await asyncio.gather(*(socket.close() for socket in audience))
    show(f"a move reaches the other player and {spectators} spectators", waits)


async def _hear_move(socket: ClientConnection, after: int) -> None:
    while not str(await socket.recv()).startswith(f'{{"type":"moves","after":{after},'):
        pass


def time_start(site: Site) -> None:
    times = []
    for _ in range(3):
        site.kill("web1")
        began = time.perf_counter()
        site.start()
        Visitor(site.url).get("/").raise_for_status()
        times.append(time.perf_counter() - began)
    show("start until the home page has answered", times)


if __name__ == "__main__":
    with running_site() as running:
        time_solo_games(running, "classic")
        time_solo_games(running, "epic")
        asyncio.run(time_table(running, 0))
        asyncio.run(time_table(running, SPECTATORS))
        time_start(running)
