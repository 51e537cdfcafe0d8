"""Hints, reviews and the sweep, through a real site and socket: `python -m benchmarks.assists`."""

import contextlib
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import urlsplit

import click

from benchmarks.client import Tab, Visitor
from benchmarks.site import Site, running_site

_POLL_SECONDS = 0.05
_THINKING_SECONDS = 0.01
_PLAY_UNTIL_WON = """
from game import history, moves
from game.models import Game
from game.network.assists import is_sweep_offered
game = Game.objects.latest("pk")
moment, run = history.first_moment(game), []
while (seat := moment.state.seat) is not None:
    if seat == 0 and run and run[-1].seat and is_sweep_offered(moment.state):
        break
    action = game.rules.computer_action(moment.state, "bot" if seat else "captain")
    run.append(history.advance(game, moment, seat, str(action)))
    moment = run[-1].after
moves.commit(game, run)
"""


def timed(act: Callable[..., Any], *arguments: Any) -> float:
    """Milliseconds."""
    start = time.perf_counter()
    act(*arguments)
    return 1000 * (time.perf_counter() - start)


def ask(tab: Tab, assist: str) -> Any:
    message = tab.ask({"type": "assist", "assist": assist, "after": tab.cursor})
    while message["type"] == "moves":
        message = tab.receive()
    if message["type"] != "assist":
        raise click.ClickException(message["reason"])
    return message["answer"]


def start_game(url: str, size: str, number: int) -> Tab:
    """Each game has a visitor of its own, and so its own allowance of hints."""
    return Visitor(url).start_game(f"/play/{size}/grid/{number}/")


def time_first_hints(url: str, size: str, count: int) -> list[float]:
    times = []
    for number in range(1, count + 1):
        tab = start_game(url, size, number)
        with tab.socket:
            times.append(timed(ask, tab, "hints"))
    return times


def choose_by_odds(tab: Tab) -> str:
    """A middling player, whose games are of a usual length and hold mistakes to look into."""
    odds = ask(tab, "odds")
    attacks = [(chance, f"{s}>{t}") for s in odds for t, chance in odds[s].items() if chance > 0.5]
    return max(attacks, default=(0, "end"))[1]


def play_game(url: str, size: str, number: int) -> Tab:
    tab = start_game(url, size, number)
    with tab.socket:
        while tab.result is None:
            tab.move(choose_by_odds(tab))
            tab.wait_for_turn()
    return tab


def review(tab: Tab) -> None:
    path = tab.opening["coaching"]["review"]
    answer = tab.visitor.post(path).json()
    while answer["status"] == "running":
        time.sleep(_POLL_SECONDS)
        answer = tab.visitor.get(path).json()
    if answer["status"] != "done":
        raise click.ClickException("A review failed.")


def time_attacks(url: str, count: int) -> list[float]:
    times: list[float] = []
    while len(times) < count:
        tab = start_game(url, "classic", len(times) + 1)
        with tab.socket:
            while tab.result is None and len(times) < count:
                time.sleep(_THINKING_SECONDS)
                action = tab.first_action()
                milliseconds = timed(tab.move, action)
                if action != "end" and tab.result is None:
                    times.append(milliseconds)
                tab.wait_for_turn()
    return times


@contextlib.contextmanager
def reviews_running(tab: Tab, count: int) -> Iterator[None]:
    """Queue reviews of so many copies of a game, and check that they outlast the block."""
    visitor = tab.visitor
    files = {"file": visitor.get(tab.opening["links"]["replay"] + "download/").content}
    headers = {"X-CSRFToken": str(visitor.http.cookies["csrftoken"])}
    upload = f"{visitor.site_url}/replays/upload/"
    pages = [visitor.http.post(upload, files=files, headers=headers) for _ in range(count)]
    paths = [f"{urlsplit(page.url).path}reviews/0/" for page in pages]
    for path in paths:
        visitor.post(path).raise_for_status()
    yield
    if not any(visitor.get(path).json()["status"] == "running" for path in reversed(paths)):
        raise click.ClickException("The reviews ended before the timing did.")


def sweep(tab: Tab) -> None:
    while tab.result is None and (action := ask(tab, "sweep")):
        tab.move(action)
        tab.wait_for_turn()


def time_sweep(site: Site, size: str) -> tuple[int, float]:
    """The moves and milliseconds of the first sweep that runs from its first offer to a win."""
    for number in range(1, 30):
        tab = start_game(site.url, size, number)
        tab.socket.close()
        site.run_python(_PLAY_UNTIL_WON)
        tab.reconnect()
        with tab.socket:
            start, milliseconds = tab.cursor, timed(sweep, tab)
        if tab.result and tab.cursor > start:
            return tab.cursor - start, milliseconds
    raise click.ClickException("No game could be swept.")


def show(name: str, times: list[float]) -> None:
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    figures = f"median {statistics.median(times):7.1f} ms   p95 {p95:7.1f} ms"
    click.echo(f"{name:41}{figures}   ({len(times)} timed)")


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=10, show_default=True)
@click.option("--attacks", type=click.IntRange(2), default=300, show_default=True)
def main(games: int, attacks: int) -> None:
    with running_site(NETWARS_REVIEW_LIMIT="10000/minute") as site:
        for size in ("classic", "epic"):
            show(f"First hint, {size.title()}", time_first_hints(site.url, size, games))

        moves, milliseconds = time_sweep(site, "epic")
        click.echo(f"Sweep, Epic: {moves} moves in {milliseconds / 1000:.1f} s")

        played = [play_game(site.url, "classic", number) for number in range(1, games + 1)]
        show("Whole review, Classic", [timed(review, tab) for tab in played])
        decisions = [sum(move["seat"] == 0 for move in tab.moves) for tab in played]
        click.echo(f"  of {min(decisions)} to {max(decisions)} decisions")

        show("Attack", time_attacks(site.url, attacks))
        longest = played[decisions.index(max(decisions))]
        with reviews_running(longest, count=attacks):
            during = time_attacks(site.url, attacks)
            hints = time_first_hints(site.url, "classic", games)
        show("Attack, while reviews run", during)
        show("First hint, Classic, while reviews run", hints)


if __name__ == "__main__":
    main()
