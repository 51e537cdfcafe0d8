from pathlib import Path

import click

from netwars_site.startup import migrate, set_up_django
lazy from netwars_site import backups


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Go ahead even if this site has games or accounts.")
def command(file: Path, replace: bool) -> None:
    """Put the backup in FILE in place of this site's data, on SQLite or PostgreSQL."""
    set_up_django()
    migrate()
    if not (replace or backups.is_site_empty()):
        raise click.ClickException(
            "This site has games or accounts, which would be lost. Add --replace to go ahead."
        )
    try:
        is_key_new = backups.restore(file)
    except backups.BackupError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Restored {file}.")
    if is_key_new:
        click.echo("It came with its own secret key: restart the site, and people stay signed in.")
