"""One line for each event, as text or JSON, with no secret or whole email address in it."""

import json
import logging
import re
import time
import traceback
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings

from game.outages import OUTAGES

_REDACTIONS = (
    (re.compile(r"(?<=://)[^/\s@]+@"), "…@"),  # a password in an address
    (re.compile(r"(?<![\w.+%-])([\w.+%-])[\w.+%-]*(?:@|%40)(?=[\w-]+\.)"), r"\1…@"),  # email
    (re.compile(r"[\w:-]{32,}"), "…"),  # keys, dice secrets and the tokens in mailed links
    (re.compile(r"(/(?:games|replays|tables|join|invitations)/)[\w-]{10,}"), r"\1…"),  # unlisted
    (re.compile(r"\b(code|state|token|password|secret)=[^\s&]+"), r"\1=…"),
)
_FRAMES = 4
_QUIET_SECONDS = 30
_RECONNECTING = "celery.worker.consumer.consumer"


def describe(record: logging.LogRecord) -> str:
    details = record.getMessage()
    if record.exc_info and (error := record.exc_info[1]):
        details += f": {type(error).__name__}: {error}"
        if not isinstance(error, OUTAGES):
            frames = traceback.extract_tb(error.__traceback__)[: -_FRAMES - 1 : -1]
            places = ("/".join(Path(at.filename).parts[-2:]) + f":{at.lineno}" for at in frames)
            details += f" (at {' < '.join(places)})"
    for pattern, replacement in _REDACTIONS:
        details = pattern.sub(replacement, details)
    # People's text can't begin a line of its own, or steer a terminal.
    return " ".join("".join(c if c.isprintable() else " " for c in details).split())


class LineFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        event = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "part": record.name,
            "details": describe(record),
        }
        if settings.LOGS_AS_JSON:
            return json.dumps(event)
        return "{time} {level} {part}: {details}".format(**event)


class OutageFilter(logging.Filter):
    """While a server is down everything fails alike, so each part says so only now and then."""

    def __init__(self) -> None:
        super().__init__()
        self._told_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        is_unavailable = getattr(record, "status_code", None) == 503
        if not (isinstance(error, OUTAGES) or is_unavailable or record.name == _RECONNECTING):
            return True
        now = time.monotonic()
        if now - self._told_at.get(record.name, -_QUIET_SECONDS) < _QUIET_SECONDS:
            return False
        self._told_at[record.name] = now
        return True
