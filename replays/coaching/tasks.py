from datetime import timedelta

from celery import shared_task

from game.queues import Queue
from replays.coaching import duplicates, jobs, reviews
from replays.coaching.models import Job


@shared_task(runs_on=Queue.SEARCH)
def take_step(job_id: int) -> None:
    found = Job.objects.select_related("review__game", "duplicate__coach_game").filter(pk=job_id)
    if (job := found.first()) is None:
        return
    # A job that fails is dropped, so that it holds up no other. Asking again resumes it.
    is_over = True
    try:
        if job.review:
            is_over = reviews.advance(job.review, jobs.start_timer())
        elif job.duplicate:
            is_over = duplicates.advance(job.duplicate, jobs.start_timer())
    finally:
        jobs.pass_on(job, is_over=is_over)


@shared_task(every=timedelta(seconds=2))
def wake_jobs() -> None:
    jobs.wake()
