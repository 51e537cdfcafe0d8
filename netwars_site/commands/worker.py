import click

from game.queues import Queue
from netwars_site.startup import run_until_stopped, set_up_full_mode, settle_memory
lazy from game.registry import warm_up
lazy from netwars_site.workers import start_workers


@click.command()
@click.option(
    "--queue",
    "queues",
    multiple=True,
    type=click.Choice([queue.value for queue in Queue]),
    help="Work on this queue only. May be repeated; the default is all of them.",
)
def command(queues: tuple[str, ...]) -> None:
    """Play the bots and do background work (full mode)."""
    set_up_full_mode()
    warm_up()
    chosen = [queue for queue in Queue if not queues or queue in queues]
    threads = start_workers(chosen)
    settle_memory()
    click.echo(f"The worker is running: {', '.join(chosen)}")
    run_until_stopped(threads)
