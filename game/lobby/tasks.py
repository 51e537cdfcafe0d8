from datetime import timedelta

from celery import shared_task

from game.lobby import tables
from game.lobby.mail import courier
from game.queues import Queue


# Not a chore, since a slow mail server mustn't keep quick play's games from starting.
@shared_task(runs_on=Queue.BOTS, every=timedelta(seconds=1))
def settle_due_tables() -> None:
    tables.settle_due_tables()


@shared_task(every=timedelta(seconds=5))
def send_letters() -> None:
    courier.send_due_letters()


@shared_task(every=timedelta(minutes=10))
def delete_old_rows() -> None:
    tables.delete_old_tables()
    courier.delete_old_letters()
