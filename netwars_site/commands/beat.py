import click

from netwars_site.startup import run_until_stopped, set_up_full_mode
lazy from netwars_site.workers import start_beat


@click.command()
def command() -> None:
    """Start periodic work on time (full mode). Run exactly one."""
    set_up_full_mode()
    thread = start_beat()
    click.echo("Beat is running")
    run_until_stopped([thread])
