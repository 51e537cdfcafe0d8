"""Every kind of page and command, on an empty site and a full one: `python -m benchmarks.pages`."""

import os
import statistics
import time
from collections.abc import Callable
from functools import partial

import click
import django
from django.db import connection

from benchmarks.client import Visitor
from benchmarks.site import Site, running_site
lazy from benchmarks import generated_games as generated
lazy from netwars_site.accounts.models import User

_PASSWORD = "a long enough password"
_PAGES = """
    /  /demo/  /rules/  /tutorial/  /play/classic/grid/4711/  /play/epic/organic/4711/
    /conquest/  /conquest/rules/  /lobby/  /tables/new/  /replays/  /replays/upload/  /health/
    {replay}  {replay}data/  {replay}download/  {replay}board.webp  {replay}preview.jpg
    /players/player0/  /accounts/  /daily/  /ladder/classic/  /ladder/classic/levels/1/
    /ladder/classic/rated/  /ladder/classic/people/  /ladder/conquest-64x64/
"""


def _median_ms(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)


def _time_all(site: Site, visitor: Visitor, replay: str) -> dict[str, float]:
    def load(path: str) -> None:
        visitor.get(path).raise_for_status()

    def download() -> None:
        visitor.post("/accounts/download/").raise_for_status()

    def run(*arguments: str) -> None:
        site.run(*arguments).check_returncode()

    file, backup = site.folder / "replay.json", site.folder / "backup.zip"
    file.write_bytes(visitor.get(f"{replay}download/").content)
    backup.unlink(missing_ok=True)
    times = {
        page: _median_ms(partial(load, page.format(replay=replay)), 9) for page in _PAGES.split()
    }
    times["/accounts/download/"] = _median_ms(download, 1)
    for command in (["verify", str(file)], ["backup", str(backup)], ["restat"]):
        times[f"netwars {command[0]}"] = _median_ms(partial(run, *command), 1)
    return times


@click.command(context_settings={"show_default": True})
@click.option("--games", default=20_000, type=click.IntRange(1))
def main(games: int) -> None:
    """The viewer is signed in, and has played a twentieth of the games."""
    with running_site() as site:
        os.environ.update(site.environment)
        django.setup()
        generated.make_players()
        user = User.objects.get(username=generated.BUSY_PLAYER)
        user.set_password(_PASSWORD)
        user.save()
        visitor = Visitor(site.url)
        visitor.post("/accounts/login/", login=user.username, password=_PASSWORD)
        replay = f"/replays/{generated.play_game('classic', 'grid', 4711).public_id}/"
        small = _time_all(site, visitor, replay)
        generated.copy_games(generated.play_originals(generated.MIXED), games)
        connection.close()
        click.echo(f"Median ms with 1 game, and with {games:,}")
        for name, large in _time_all(site, visitor, replay).items():
            click.echo(f"  {name:30}{small[name]:8.0f}{large:8.0f}")


if __name__ == "__main__":
    main()
