"""Long work on the search queue, a short step at a time.

Jobs take turns, and only one has a task at any moment. However many reviews are waiting, the
queue's other thread is therefore free for hints.
"""

import time
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from game.queues import enqueue
from replays.coaching.models import Duplicate, Job, Review
lazy from replays.coaching.tasks import take_step

# Each step ends in a write, during which SQLite stores no move, so they mustn't be too short.
STEP_SECONDS = 0.2
# A job that is held for this long is taken to have lost its task.
PATIENCE = timedelta(seconds=8)

# Says whether a step has had its time.
Timer = Callable[[], bool]


def start_timer() -> Timer:
    deadline = time.monotonic() + STEP_SECONDS
    return lambda: time.monotonic() >= deadline


def add(*, review: Review | None = None, duplicate: Duplicate | None = None) -> None:
    Job.objects.get_or_create(review=review, duplicate=duplicate)
    transaction.on_commit(wake)


def wake() -> None:
    """Give the job that has waited longest a task, unless one has a task already."""
    now = timezone.now()
    if Job.objects.filter(free_at__gt=now).exists():
        return
    waiting = Job.objects.filter(free_at__lte=now)
    job = waiting.order_by("free_at").first()
    if job and waiting.filter(pk=job.pk).update(free_at=now + PATIENCE):
        enqueue(take_step, job.pk)


def pass_on(job: Job, *, is_over: bool) -> None:
    """After a step. A job that is alone goes straight on, which spares the database a write."""
    row, now = Job.objects.filter(pk=job.pk), timezone.now()
    if is_over:
        row.delete()
        wake()
    elif job.free_at > now + PATIENCE / 2 and not Job.objects.exclude(pk=job.pk).exists():
        enqueue(take_step, job.pk)
    else:
        with transaction.atomic():
            row.update(free_at=now)
            wake()
