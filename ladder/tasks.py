from datetime import timedelta

from celery import shared_task

from game.queues import Queue, enqueue
from ladder import admission, forfeits, nights


@shared_task(runs_on=Queue.GRADING, every=timedelta(minutes=10))
def tend_grading() -> None:
    """The first call after midnight UTC plans the night. Later ones ask again for what was lost."""
    for job_id in nights.list_due(nights.plan_night()).values_list("pk", flat=True):
        enqueue(do_grading_job, job_id)


@shared_task(runs_on=Queue.GRADING)
def do_grading_job(job_id: int) -> None:
    nights.do_job(job_id)


@shared_task(every=timedelta(minutes=1))
def forfeit_overdue_games() -> None:
    forfeits.forfeit_overdue()


@shared_task(every=timedelta(minutes=1))
def relist_players() -> None:
    admission.relist_everyone()
