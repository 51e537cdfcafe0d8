"""Celery's queues, and asking for work on them."""

import enum
import logging
from typing import Any

from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


class Queue(enum.StrEnum):
    BOTS = "bots"
    SEARCH = "search"
    CHORES = "chores"
    GRADING = "grading"


def enqueue(task: Any, *arguments: Any, **options: Any) -> None:
    """Queue a task once the transaction commits.

    A broker that is down mustn't fail what was already stored, so the task may be lost. Work that
    has to happen is recorded in a row too, and a periodic task asks for it again.
    """
    transaction.on_commit(lambda: send(task, *arguments, **options))


def send(task: Any, *arguments: Any, **options: Any) -> None:
    try:
        task.apply_async(arguments, **options)
    except OperationalError as error:
        logger.warning("Couldn't queue %s", task.name, exc_info=error)
