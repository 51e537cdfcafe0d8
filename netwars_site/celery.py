"""Celery's configuration, the same in both modes but for the broker.

A task may declare `runs_on=` a queue, and `every=` a period or a crontab.
"""

from typing import Any

from celery import Celery
from celery.signals import task_failure
from django.conf import settings
from django.db import connection

from game.queues import Queue


def make_app() -> Celery:
    # Celery's Django fixup would reconnect to the database round every task.
    app = Celery("netwars", broker=settings.BROKER_URL, fixups=[], set_as_current=False)
    app.conf.update(
        task_default_queue=Queue.CHORES,
        task_routes=[
            lambda name, *_, **__: {"queue": getattr(app.tasks[name], "runs_on", Queue.CHORES)}
        ],
        task_ignore_result=True,
        # What a task would have done is in the database, and a sweep will ask for it again.
        task_publish_retry=False,
        broker_transport_options={"ack_emulation": False},
        worker_prefetch_multiplier=1,
        worker_enable_remote_control=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
    )
    if settings.IS_EMBEDDED:
        app.conf.broker_transport = "netwars_site.broker:Transport"
    app.autodiscover_tasks(settings.INSTALLED_APPS)
    return app


@task_failure.connect
def _drop_connection(**_: Any) -> None:
    # Workers keep their connection between tasks, and a failure may mean that it broke.
    if not connection.in_atomic_block:
        connection.close()
