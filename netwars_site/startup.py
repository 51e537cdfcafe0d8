"""Getting Django ready for a command, with one clear line when that can't be done."""

import gc
import os
import signal
import threading
from collections.abc import Sequence

import click
import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

_MIGRATION_LOCK = 0x6E657477


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "netwars_site.settings")
    try:
        django.setup()
    except ImproperlyConfigured as error:
        raise click.ClickException(str(error)) from None


def migrate() -> None:
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        # The pool would keep trying for half a minute, and then not say why it failed.
        driver.connect(**connection.get_connection_params()).close()
        _migrate_if_behind()
    except (DatabaseError, driver.Error) as error:
        place = "NETWARS_DATA_DIR" if settings.IS_EMBEDDED else "DATABASE_URL and its server"
        cause = str(error).splitlines()[0]
        raise click.ClickException(f"Can't use the database ({cause}). Check {place}.") from None
    finally:
        connection.close()


def _migrate_if_behind() -> None:
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    if settings.IS_EMBEDDED:
        call_command("migrate", verbosity=0, skip_checks=True)
        return
    # Several web processes may start at once.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0, skip_checks=True)
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def set_up_full_mode() -> None:
    set_up_django()
    if settings.IS_EMBEDDED:
        raise click.ClickException(
            "In embedded mode `netwars` does this work itself. "
            "Set DATABASE_URL and REDIS_URL to run it as a process of its own."
        )


def settle_memory() -> None:
    """Call once everything is loaded, so that the collector never pauses to walk all of that."""
    gc.freeze()
    # A closed socket leaves cycles behind, so a full pass comes every few hundred games.
    gc.set_threshold(20_000, 2, 2)


def run_until_stopped(threads: Sequence[threading.Thread]) -> None:
    """Wait for Ctrl-C or SIGTERM. A thread that dies ends the process, so that it is restarted."""
    stopped = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopped.set())
    while not stopped.wait(1):
        if dead := [thread.name for thread in threads if not thread.is_alive()]:
            raise click.ClickException(f"{', '.join(dead)} stopped unexpectedly.")
