from pathlib import Path

import click
lazy from django.conf import settings
lazy from django.db import OperationalError

from netwars_site.startup import set_up_django
lazy from netwars_site.backups import back_up


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Save an embedded site's data to a new FILE. The site may be running."""
    set_up_django()
    if not settings.IS_EMBEDDED:
        raise click.ClickException("In full mode, back PostgreSQL up with pg_dump.")
    if not Path(settings.DATABASES["default"]["NAME"]).exists():
        raise click.ClickException("There is no site in the data folder. Check NETWARS_DATA_DIR.")
    if file.exists():
        raise click.ClickException(f"{file} exists already. Choose another name.")
    try:
        back_up(file)
    except (OSError, OperationalError) as error:
        raise click.ClickException(f"Can't write {file}: {error}") from None
    click.echo(f"Saved to {file}. It holds accounts and dice secrets, so keep it private.")
