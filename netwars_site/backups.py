"""A backup is a zip of an embedded site's database and the key that signs its sessions."""

import contextlib
import os
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader

from game.models import Game
from netwars_site.settings.environment import KEY_FILE

_DATABASE = "netwars.sqlite3"
_KEY = "secret-key"
_ALIAS = "backup"


class BackupError(Exception):
    """Nothing was changed. The message says why."""


def back_up(file: Path) -> None:
    """Safe while the site runs: SQLite copies one consistent moment."""
    # A temporary file is readable by its owner alone, and the backup appears only when whole.
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        copy, draft = Path(folder) / _DATABASE, Path(folder) / "draft.zip"
        connection.cursor().execute("VACUUM INTO %s", [str(copy)])
        draft.touch(mode=0o600)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(copy, _DATABASE)
            archive.writestr(_KEY, settings.SECRET_KEY)
        with draft.open("rb") as written:
            os.fsync(written.fileno())
        draft.replace(file)


def is_site_empty() -> bool:
    return not (Game.objects.exists() or get_user_model().objects.exists())


def restore(file: Path) -> bool:
    """Replace this site's data, in either mode. True if the key changed. Raises BackupError."""
    with _unpack(file) as key:
        if settings.IS_EMBEDDED:
            _copy_into_sqlite()
        else:
            _copy_into_postgresql()
    KEY_FILE.write_text(key)
    return key != settings.SECRET_KEY


@contextlib.contextmanager
def _unpack(file: Path) -> Iterator[str]:
    """Open the backup's database under `_ALIAS`, brought up to date, and give its key."""
    with tempfile.TemporaryDirectory(dir=KEY_FILE.parent) as folder:
        try:
            with zipfile.ZipFile(file) as archive:
                database, key = archive.extract(_DATABASE, folder), archive.read(_KEY).decode()
            with contextlib.closing(sqlite3.connect(database)) as unpacked:
                applied = set(unpacked.execute("SELECT app, name FROM django_migrations"))
        except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, sqlite3.Error) as error:
            raise BackupError(f"{file} isn't a whole Netwars backup ({error}).") from None
        known = MigrationLoader(None).disk_migrations
        if any(
            app in {label for label, _ in known} and (app, name) not in known
            for app, name in applied
        ):
            raise BackupError(f"{file} is from a newer Netwars. Upgrade first.")
        sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": database, "OPTIONS": {}}
        connections.settings[_ALIAS] = connections.settings["default"] | sqlite
        try:
            call_command("migrate", database=_ALIAS, verbosity=0, skip_checks=True)
            yield key
        finally:
            connections[_ALIAS].close()


def _copy_into_sqlite() -> None:
    # Ids are never used twice, since a running site's sockets and tasks still hold the newer ones.
    with connection.cursor() as live, connections[_ALIAS].cursor() as backup:
        live.execute("SELECT name, seq FROM sqlite_sequence")
        for table, last_id in live.fetchall():
            backup.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
            highest = max(last_id, backup.fetchone()[0] or 0)
            backup.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            backup.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, highest])
    connections[_ALIAS].connection.backup(connection.connection)


@transaction.atomic
def _copy_into_postgresql() -> None:
    models = [
        model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy
    ]
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        cursor.execute(f"TRUNCATE {', '.join(quote(model._meta.db_table) for model in models)}")
        for model in models:
            fields = [field for field in model._meta.local_concrete_fields if not field.generated]
            columns = ", ".join(quote(str(field.column)) for field in fields)
            rows = model._base_manager.using(_ALIAS).values_list(
                *(field.attname for field in fields)
            )
            with cursor.copy(f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN") as copy:
                for row in rows.iterator():
                    values = zip(fields, row, strict=True)
                    copy.write_row([field.get_db_prep_save(v, connection) for field, v in values])
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
