"""The archive's speed and size: `python -m benchmarks.archive`.

It fills a site of its own, on PostgreSQL when DATABASE_URL is set and otherwise on SQLite.
"""

import os
import re
import shutil
import statistics
import time
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product
from urllib.parse import urlencode

import click
import django
from django.db import connection
from playwright.sync_api import sync_playwright
from tqdm import tqdm
lazy from django.test import Client
lazy from django.test.utils import CaptureQueriesContext

from benchmarks.client import Visitor
from benchmarks.site import running_site
lazy from benchmarks import generated_games as generated
lazy from replays import keys

_WEIGHED_GAMES = 20_000
_REPEATS = 3
_EPIC_GAMES = 10

# Each seek is timed with the drawing and layout that it causes, without the wait for the frame.
_DRAG = """async () => {
    const script = document.querySelector('script[src$="/replay.js"]');
    const { playback, renderer, recording } = (await import(script.src)).replay;
    const frame = () => new Promise(requestAnimationFrame);
    while (!renderer.style) await frame();
    const times = [];
    for (let step = 0; step <= 300; step++) {
        await frame();
        await new Promise((resolve) => setTimeout(resolve));
        let start = performance.now();
        requestAnimationFrame(() => { start = performance.now(); });
        playback.seek(Math.round(recording.end * Math.abs(1 - step / 150)));
        const seeking = performance.now() - start;
        await frame();
        renderer.canvas.getContext("2d").getImageData(0, 0, 1, 1);
        document.body.getBoundingClientRect();
        times.push(seeking + performance.now() - start);
    }
    return times;
}"""


@click.command(context_settings={"show_default": True})
@click.option("--games", default=1_000_000, type=click.IntRange(2 * _WEIGHED_GAMES))
def main(games: int) -> None:
    with running_site() as site:
        os.environ.update(site.environment)
        django.setup()
        click.echo(f"{connection.vendor}, {games:,} games")
        generated.make_players()
        classic = generated.play_originals(generated.CLASSIC)
        before = _weigh_database()
        generated.copy_games(classic, _WEIGHED_GAMES)
        weight = (_weigh_database() - before) / _WEIGHED_GAMES
        click.echo(f"A finished Classic game on disk, with indexes: {weight:,.0f} bytes")

        generated.copy_games(generated.play_originals(generated.MIXED), games - _WEIGHED_GAMES)
        click.echo(f"The whole database: {_weigh_database() / 1e6:,.0f} MB")
        visitor = Visitor(site.url)
        _time_pages(visitor, list(_list_searches(generated.BUSY_PLAYER, generated.POPULAR_MAP)))

        epics = [generated.play_game("epic", "organic", 100 + i) for i in range(_EPIC_GAMES)]
        paths = [f"/replays/{game.public_id}/" for game in epics]
        visitor.get(f"/replays/{generated.play_game('epic', 'organic', 99).public_id}/")
        _report("Opening an Epic replay for the first time", [_time(visitor, p) for p in paths])
        longest = max(epics, key=lambda game: len(game.packed_moves))
        connection.close()
        _time_seeks(f"{site.url}/replays/{longest.public_id}/")


def _weigh_database() -> int:
    """Also does what autovacuum would have done in the time that these games take to play."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("SELECT pg_database_size(current_database())")
        else:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return cursor.fetchone()[0]


def _list_searches(busy_player: str, popular_map: int) -> Iterator[dict[str, object]]:
    """Every sort with every kind of filter, common, rare and empty, alone and combined."""

    def days(ago: int, length: int) -> dict[str, object]:
        since = date.today() - timedelta(ago)
        return {"since": since, "until": since + timedelta(length - 1)}

    whose: list[dict[str, object]] = [
        {},
        {"player": busy_player},
        {"player": "player77"},
        {"map": popular_map},
        {"map": 77},
        {"player": busy_player, "map": popular_map},
    ]
    kinds: list[dict[str, object]] = [
        {},
        {"result": "lost"},
        {"size": "classic", "layout": "grid", "result": "won"},
        {"layout": "ring"},
        {"size": "epic", "layout": "mirrored"},
    ]
    dates = [{}, days(400, 1), days(700, 25), days(700, 90), days(500, 365), days(2000, 30)]
    for who, kind, when, sort in product(whose, kinds, dates, ["", "fastest", "comeback"]):
        yield who | kind | when | ({"sort": sort} if sort else {})


def _time_pages(visitor: Visitor, searches: list[dict[str, object]]) -> None:
    timings, queries = {}, set()
    for search in tqdm(searches, leave=False, disable=None):
        path = f"/replays/?{urlencode(search)}"
        with CaptureQueriesContext(connection) as made:
            html = Client(headers={"host": "localhost"}).get(path).content.decode()
        queries.add(len(made))
        paths = [path]
        if following := re.search(r"after=(\d+)", html):
            paths.append(f"{path}&after={_deepen(int(following[1]), 'sort' in search)}")
        for each in paths:
            timings[each] = statistics.median(_time(visitor, each) for _ in range(_REPEATS))
    _report(f"Archive pages ({len(timings)} of them)", list(timings.values()))
    click.echo(f"  {min(queries)} to {max(queries)} queries, by the kind of search. The slowest:")
    for path in sorted(timings, key=timings.__getitem__, reverse=True)[:5]:
        click.echo(f"  {timings[path]:5.1f} ms  {path}")


def _deepen(after: int, has_score: bool) -> int:
    """A key far down the list: a year older, or among the commonest scores."""
    if not has_score:
        return after - (365 * 86400 << keys.SERIAL_BITS)
    score = after >> keys.RECENCY_BITS
    return (score - 8 if score > keys.COMEBACK_STEPS else score // 3) << keys.RECENCY_BITS


def _time(visitor: Visitor, path: str) -> float:
    start = time.perf_counter()
    visitor.get(path).raise_for_status()
    return 1000 * (time.perf_counter() - start)


def _time_seeks(url: str) -> None:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        page = chromium.new_page()
        page.goto(url, wait_until="networkidle")
        requests: list[str] = []
        page.on("request", lambda request: requests.append(request.url))
        _report("A seek while dragging an Epic replay", page.evaluate(_DRAG))
        click.echo(f"  Requests meanwhile: {requests or None}")
        chromium.close()


def _report(what: str, times: list[float]) -> None:
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    figures = f"median {statistics.median(times):.1f}, p95 {p95:.1f}, slowest {max(times):.1f} ms"
    click.echo(f"{what}: {figures}")


if __name__ == "__main__":
    main()
