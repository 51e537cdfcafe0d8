"""Celery's workers and beat as threads: inside the embedded site, or as processes of their own."""

import socket
import threading
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from celery.beat import Scheduler, Service

from game.queues import Queue, send
from netwars_site.celery import make_app

THREADS = {Queue.BOTS: 1, Queue.SEARCH: 2, Queue.CHORES: 2, Queue.GRADING: 1}


class _Scheduler(Scheduler):
    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        # Celery's own logs a whole stack for every tick that a broker outage loses.
        send(self.app.tasks[entry.task], **entry.options)


def start_workers(queues: Iterable[Queue]) -> list[threading.Thread]:
    """Each queue has threads of its own, so that slow work never stands in front of a move."""
    return [
        _start_thread(f"{queue}-{number}", _make_worker(queue, number))
        for queue in queues
        for number in range(THREADS[queue])
    ]


def start_beat() -> threading.Thread:
    """Run every task that was declared with `every=`, a period or a crontab."""
    app = make_app()
    app.loader.import_default_modules()
    app.conf.beat_schedule = {
        name: {"task": name, "schedule": schedule, "options": _expiry(schedule)}
        for name, task in app.tasks.items()
        if (schedule := getattr(task, "every", None))
    }
    return _start_thread("beat", Service(app, scheduler_cls=_Scheduler))


def _expiry(schedule: object) -> dict[str, float]:
    """Ticks that piled up while the workers were away are dropped: the next does their work."""
    return {"expires": 10 * schedule.total_seconds()} if isinstance(schedule, timedelta) else {}


def _make_worker(queue: Queue, number: int) -> Any:
    # An app remembers which queues its worker reads, so each worker needs its own.
    app = make_app()
    return app.WorkController(
        hostname=f"{queue}-{number}@{socket.gethostname()}",
        queues=[queue],
        pool_cls="solo",
        concurrency=1,
        use_eventloop=False,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )


def _start_thread(name: str, service: Any) -> threading.Thread:
    # Tasks are safe to interrupt and repeat, so nothing waits for them at exit.
    thread = threading.Thread(name=name, target=service.start, daemon=True)
    thread.start()
    return thread
