"""`netwars restat`: rebuild what the ladder worked out from games."""

import click
lazy from django.utils import timezone

from netwars_site.startup import migrate, set_up_django
lazy from game import results
lazy from game.models import Result, ResultCursor
lazy from ladder import settling


@click.command()
def command() -> None:
    """Rebuild all stats, ratings and standings from the games.

    It is safe beside a running site, which finishes the work if this is stopped.
    """
    set_up_django()
    migrate()
    games = Result.objects.filter(game__finished_at__lte=timezone.now())
    settling.forget_everything()
    click.echo(f"Reading {games.count():,} finished games.")
    results.deliver()
    if games.filter(number__gt=ResultCursor.objects.get(name=settling.LISTENER).number).exists():
        raise click.ClickException("A game couldn't be read; the error is above.")
    click.echo("Stats, ratings and standings are rebuilt.")
