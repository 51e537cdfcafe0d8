"""Settings for a real site whose clock a test can move forward, by writing seconds to a file."""

import contextlib
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.db.backends.signals import connection_created
from django.utils import timezone

from netwars_site.settings import *  # noqa: F403

_OFFSET = Path("clock-offset")


def _now():
    with contextlib.suppress(FileNotFoundError):
        return datetime.now(UTC) + timedelta(seconds=float(_OFFSET.read_text()))
    return datetime.now(UTC)


def _never_see_an_outage(**_):
    from game import uptime

    uptime.SILENCE = timedelta(days=365)


timezone.now = _now
connection_created.connect(_never_see_an_outage)
