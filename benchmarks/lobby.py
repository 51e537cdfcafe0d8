"""How fast the lobby answers with many games in progress: `python -m benchmarks.lobby`.

It fills a site of its own, on PostgreSQL when DATABASE_URL is set and otherwise on SQLite.
"""

import itertools
import os
import statistics
import time
from collections.abc import Iterator
from typing import Any

import click
import django
from django.db import connection, transaction

from benchmarks.client import Visitor
from benchmarks.site import running_site
lazy from game.lobby import hosting, seating
lazy from game.lobby.models import Chair, Letter, Table
lazy from game.lobby.paces import PACES
lazy from game.models import Game, OpenGame, Player, Seat, new_public_id
lazy from netwars_site.accounts.models import User

_PEOPLE = 2000
_OWN_GAMES = 50
_SEATS = 4
_PASSWORD = "a long way round"


@click.command(context_settings={"show_default": True})
@click.option("--games", default=10_000, type=click.IntRange(_OWN_GAMES))
@click.option("--tables", default=300, type=click.IntRange(0, _PEOPLE - 1))
@click.option("--requests", default=200, type=click.IntRange(2))
def main(games: int, tables: int, requests: int) -> None:
    with running_site() as site:
        os.environ.update(site.environment)
        django.setup()
        player, stranger = Visitor(site.url), Visitor(site.url)
        player.post("/accounts/signup/", username="Ada", password1=_PASSWORD, password2=_PASSWORD)
        site.kill()
        _fill(games, tables)
        connection.close()
        site.start()
        if f"{games:,} in progress" not in stranger.get("/lobby/").text:
            raise click.ClickException("The lobby doesn't show the games that were made.")
        click.echo(f"{connection.vendor}: {games:,} games in progress, {tables:,} open tables")
        _time("The lobby, for a visitor", stranger, "/lobby/", requests)
        _time(f"The lobby, for a player in {_OWN_GAMES} games", player, "/lobby/", requests)
        _time("The next waiting game, for that player", player, "/lobby/next/", requests)


def _fill(games: int, tables: int) -> None:
    """The player's games and the open tables are made as on the site, and the rest copied."""
    users = User.objects.bulk_create(User(username=f"player{n}") for n in range(_PEOPLE))
    crowd = itertools.cycle(Player.objects.bulk_create(Player(user=user) for user in users))
    ada = Player.objects.create(user=User.objects.get(username="Ada"))
    # Correspondence games between people, so that nothing moves while the lobby is timed.
    paces = itertools.cycle(pace for pace in PACES.values() if not pace.is_live)

    def open_table(host: Player) -> Table:
        draft = Table(
            ruleset="network",
            settings={"factions": _SEATS},
            visibility=Game.Visibility.PUBLIC,
            **next(paces)._asdict(),
        )
        return hosting.open_table(draft, host, [hosting.Plan(Chair.Kind.OPEN)] * (_SEATS - 1))

    with transaction.atomic():
        for _ in range(_OWN_GAMES):
            table = open_table(ada)
            for person in itertools.islice(crowd, _SEATS - 1):
                seating.sit(table, person)
        _copy_games(list(Table.objects.select_related("game__open")), games - _OWN_GAMES, crowd)
        for host in itertools.islice(crowd, tables):
            open_table(host)
        Letter.objects.filter(topic="turn").delete()
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")


def _copy_games(originals: list[Any], count: int, crowd: Iterator[Any]) -> None:
    def copy(row: Any, **changes: Any) -> Any:
        fields = {field.attname: getattr(row, field.attname) for field in row._meta.fields}
        fields.pop(row._meta.pk.attname)
        return type(row)(**fields | changes)

    sources = list(itertools.islice(itertools.cycle(originals), count))
    games = Game.objects.bulk_create(copy(t.game, public_id=new_public_id()) for t in sources)
    pairs = list(zip(sources, games, strict=True))
    OpenGame.objects.bulk_create(copy(table.game.open, game_id=game.pk) for table, game in pairs)
    tables = Table.objects.bulk_create(
        copy(table, public_id=new_public_id(), link_key=new_public_id(), game_id=game.pk)
        for table, game in pairs
    )
    places = [
        (t, g, n, next(crowd)) for t, g in zip(tables, games, strict=True) for n in range(_SEATS)
    ]
    Seat.objects.bulk_create(Seat(game=g, number=n, player=p) for _, g, n, p in places)
    Chair.objects.bulk_create(
        Chair(table=t, number=n, player=p, kind="open") for t, _, n, p in places
    )


def _time(what: str, visitor: Visitor, path: str, requests: int) -> None:
    milliseconds = []
    for _ in range(requests):
        started = time.perf_counter()
        visitor.get(path).raise_for_status()
        milliseconds.append(1000 * (time.perf_counter() - started))
    p95 = statistics.quantiles(milliseconds, n=20)[-1]
    click.echo(f"{what}: median {statistics.median(milliseconds):.1f} ms, p95 {p95:.1f} ms")


if __name__ == "__main__":
    main()
