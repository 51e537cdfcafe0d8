"""Reading and changing one row by a key, for the paths that every turn takes.

The ORM takes several times longer to write these statements than the database to run them.
"""

from collections.abc import Mapping
from typing import Any

from django.db import connection, models


def read[M: models.Model](model: type[M], pk: int) -> M | None:
    return next(iter(model._base_manager.raw(f"SELECT * FROM {_row_of(model)}", [pk])), None)


def update(model: type[models.Model], pk: int, values: Mapping[str, Any]) -> bool:
    """Whether the row was there."""
    fields = [field for field in model._meta.concrete_fields if field.name in values]
    changes = ", ".join(f"{field.column} = %s" for field in fields)
    stored = [field.get_db_prep_save(values[field.name], connection) for field in fields]
    with connection.cursor() as query:
        query.execute(f"UPDATE {_row_of(model, f'SET {changes}')}", [*stored, pk])
        return query.rowcount == 1


def _row_of(model: type[models.Model], clause: str = "") -> str:
    return f"{model._meta.db_table} {clause} WHERE {model._meta.pk.column} = %s"
