"""`netwars grade`: tonight's grading, by hand."""

import click
from tqdm import tqdm

from netwars_site.startup import migrate, set_up_django
lazy from ladder import nights


@click.command()
def command() -> None:
    """Pick the coming week's dailies and top up the rated maps.

    The site does this by itself each night. It is safe to stop, to repeat, and to run beside
    the site or another copy of itself.
    """
    set_up_django()
    migrate()
    run = nights.plan_night()
    nights.retry(run.jobs.all())
    for job in tqdm(list(nights.list_due(run)), "Grading", unit=" jobs"):
        nights.do_job(job.pk)
    if failed := run.jobs.filter(finished_at=None).exclude(error=""):
        raise click.ClickException(
            f"These jobs failed: {', '.join(map(str, failed))}. Run this again to retry them."
        )
    done = run.jobs.exclude(finished_at=None).count()
    click.echo(f"{done} of the {run.jobs.count()} jobs for {run.night} are done.")
