"""The ladder's speed, and the soundness of its grades: `python -m benchmarks.ladder [PART]...`.

Standings and the night run on a site of their own, on PostgreSQL when DATABASE_URL is set.
"""

import os
import statistics
import time
from collections.abc import Callable
from functools import partial

import click
import django
from django.db import connection
from scipy.stats import spearmanr
lazy from django.test import Client
lazy from django.test.utils import CaptureQueriesContext

from benchmarks.client import Visitor
from benchmarks.ladder_ratings import simulate_ratings
from benchmarks.site import running_site
from ladder.grades import FINE
from ladder.network.grader import NetworkGrader
lazy from benchmarks.ladder_crowd import fill
lazy from ladder import nights, standings
lazy from ladder.models import Standing
lazy from netwars_site.accounts.models import User

_PARTS = ("grades", "ratings", "standings", "night")
_REPEATS = 9
_NAME, _PASSWORD = "viewer", "a long way round"


@click.command(context_settings={"show_default": True})
@click.argument("parts", nargs=-1, type=click.Choice(_PARTS))
@click.option("--players", default=100_000, type=click.IntRange(100))
@click.option("--plans", is_flag=True, help="Print the plan of each query on the standings.")
def main(parts: tuple[str, ...], players: int, plans: bool) -> None:
    chosen = set(parts or _PARTS)
    if "grades" in chosen:
        _check_grades()
    if "ratings" in chosen:
        found = simulate_ratings(players=500, games=100)
        figures = ", ".join(f"{found[games]:.3f} after {games}" for games in (10, 30, 100))
        click.echo(f"Ratings against true strength, rank correlation by games played: {figures}")
    if chosen & {"standings", "night"}:
        with running_site() as site:
            os.environ.update(site.environment)
            django.setup()
            click.echo(connection.vendor)
            visitor = Visitor(site.url)
            visitor.post(
                "/accounts/signup/", username=_NAME, password1=_PASSWORD, password2=_PASSWORD
            )
            if "night" in chosen:
                _time_night(visitor)
            if "standings" in chosen:
                _time_standings(visitor, players, plans)
            connection.close()


def _check_grades() -> None:
    for size in ("classic", "large", "epic"):
        grader = NetworkGrader(size)
        grades = [level.grade for level in grader.shipped_levels()]
        grader.grade("grid", 1, margin=1)
        fresh, seconds = [], []
        for grade in grades:
            started = time.process_time()
            fresh.append(grader.grade(grade.layout, grade.number, FINE, seed=7).win_rate)
            seconds.append(time.process_time() - started)
        order = spearmanr(fresh, [grade.win_rate for grade in grades]).statistic
        click.echo(
            f"{size}: rank correlation {order:.3f} under fresh dice; a grade to {FINE:.1%} takes "
            f"{statistics.mean(seconds):.3f} CPU s, and at most {max(seconds):.3f}"
        )


def _time_standings(visitor: Visitor, players: int, plans: bool) -> None:
    pages = fill(players, _NAME)
    if connection.vendor == "postgresql":
        # As autovacuum would have, in the time that so many people take to play.
        connection.cursor().execute("VACUUM ANALYZE")
    last = -(-players // standings.PAGE_SIZE)
    queries = ["page=1", f"page={last // 2}", f"page={last - 1}", "who=followed"]
    click.echo(f"{players:,} players, median ms: first, middle, late and followed pages; own rank")
    for table, path in pages.items():
        own = Standing.objects.get(table=table, player__user__username=_NAME)
        find_rank = partial(standings.Ranking(table).rank_of, own)
        assert find_rank() == players
        work = [partial(_load, visitor, path + query) for query in queries]
        medians = [*map(_median_ms, work), _median_ms(find_rank)]
        click.echo(f"  {path:40}" + "".join(f"{each:7.1f}" for each in medians))
    if plans:
        _print_plans(f"/daily/?{queries[1]}", f"/ladder/classic/?{queries[3]}")


def _load(visitor: Visitor, path: str) -> None:
    assert 'class="own"' in visitor.get(path).text


def _median_ms(work: Callable[[], object]) -> float:
    seconds = []
    for _ in range(_REPEATS):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return 1000 * statistics.median(seconds)


def _print_plans(*paths: str) -> None:
    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.get(username=_NAME))
    for path in paths:
        with CaptureQueriesContext(connection) as made:
            client.get(path)
        for query in [each for each in made if "ladder_standing" in each["sql"]]:
            click.echo(f"\n{query['time']} s: {query['sql'][:200]}")
            with connection.cursor() as cursor:
                cursor.execute(f"{connection.ops.explain_query_prefix()} {query['sql']}")
                click.echo("\n".join(f"  {row[-1][:150]}" for row in cursor.fetchall()))


def _time_night(visitor: Visitor) -> None:
    """The first night, which has a whole week and every pool to fill, on the site's one thread."""
    User.objects.update(is_staff=True)
    quiet = [each for _ in range(20) for each in _time_attacks(visitor)]
    run, busy, started = nights.plan_night(), [], time.perf_counter()
    visitor.post("/admin/ladder/gradingrun/", action="retry", _selected_action=run.pk)
    while run.jobs.filter(finished_at=None, error="").exists():
        busy += _time_attacks(visitor)
        time.sleep(1)
    assert not run.jobs.exclude(error="").exists()
    click.echo(f"A first night: {run.jobs.count()} jobs in {time.perf_counter() - started:.0f} s")
    for name, seconds in (("before", quiet), ("during", busy)):
        p95 = statistics.quantiles(seconds, n=20)[-1]
        click.echo(f"  An attack {name} it: p95 {1000 * p95:.1f} ms, of {len(seconds)}")


def _time_attacks(visitor: Visitor) -> list[float]:
    """Those of a game's first turn."""
    tab, seconds = visitor.start_game(), []
    with tab.socket:
        while tab.options and (action := tab.first_action()) != "end":
            started = time.perf_counter()
            tab.move(action)
            seconds.append(time.perf_counter() - started)
    return seconds


if __name__ == "__main__":
    main()
