"""A night's grading, as small jobs that any worker may take, repeat or pick up after a crash."""

import logging
import traceback
from collections.abc import Callable, Iterator
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from ladder import dailies, levels, maps, rated
from ladder.models import Daily, GradedMap, GradingJob, GradingRun
from ladder.sizes import GRADERS

logger = logging.getLogger(__name__)

DAYS_AHEAD = 7
MOST_TRIES = 3
LEASE = timedelta(minutes=5)
# Each of these has an equal share of the pool; 0 is the first level's difficulty and 1 the last's.
_POOL_SPREAD = 12


@transaction.atomic
def plan_night() -> GradingRun:
    """Once for each date, whatever the hour, so a site that was off at night catches up."""
    run, is_new = GradingRun.objects.get_or_create(night=dailies.today())
    if is_new:
        for size in GRADERS:
            levels.install_levels(size)
        GradingJob.objects.bulk_create(job for size in GRADERS for job in _list_needs(run, size))
    return run


def list_due(run: GradingRun) -> QuerySet[GradingJob]:
    """Earlier runs' leftovers aren't due, since each plan covers all that is missing."""
    due = run.jobs.filter(finished_at=None, tries__lt=MOST_TRIES, held_until__lte=timezone.now())
    return due.order_by(F("day").asc(nulls_last=True), "pk")


def retry(jobs: QuerySet[GradingJob]) -> int:
    return jobs.filter(finished_at=None).update(tries=0, held_until=timezone.now())


def do_job(job_id: int) -> None:
    job = GradingJob.objects.select_related("run", "map").filter(pk=job_id).first()
    if job is None:
        return
    claim = {"held_until": timezone.now() + LEASE, "tries": F("tries") + 1}
    if not list_due(job.run).filter(pk=job_id).update(**claim):
        return
    unfinished = GradingJob.objects.filter(pk=job_id, finished_at=None)
    try:
        store = _work(job)
        with transaction.atomic():
            if unfinished.update(finished_at=timezone.now(), error=""):
                store()
    except Exception:
        logger.exception("Grading failed: %s", job)
        unfinished.update(error=traceback.format_exc())


def _list_needs(run: GradingRun, size: str) -> Iterator[GradingJob]:
    job = partial(GradingJob, run=run, size=size)
    coming = Daily.objects.filter(size=size, day__gte=run.night)
    drawn = set(coming.values_list("day", flat=True))
    for day in (run.night + timedelta(days=ahead) for ahead in range(DAYS_AHEAD + 1)):
        if day not in drawn:
            yield job(kind=GradingJob.Kind.DAILY, day=day)
    # Maps that were drawn on the spot, with no time for the coach.
    for untried in GradedMap.objects.filter(size=size, coach_games=0):
        yield job(kind=GradingJob.Kind.PAR, map=untried)
    for _ in range(rated.POOL_SIZE - rated.list_pool(size).count()):
        yield job(kind=GradingJob.Kind.RATED)


def _work(job: GradingJob) -> Callable[[], object]:
    """Do the slow part, outside any transaction, and return what stores it."""
    if job.map:
        maps.try_coach(job.map)
        return partial(job.map.save, update_fields=maps.TRIAL_FIELDS)
    if job.day:
        found = maps.find_map_with_par(job.size, dailies.win_rate_for(job.size, job.day))
        return partial(dailies.add_daily, job.day, found)
    win_rate = maps.win_rate_at(job.size, job.pk % _POOL_SPREAD / (_POOL_SPREAD - 1))
    return partial(rated.add_to_pool, maps.find_map_with_par(job.size, win_rate))
