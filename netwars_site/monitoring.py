"""How the site is doing: `/health/` for anyone, and Prometheus metrics for staff or a token."""

import hmac
from collections.abc import Callable, Iterator
from datetime import timedelta

from celery import current_app
from django.conf import settings
from django.db.models import Max
from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric

from game import limits, uptime
from game.models import Heartbeat, OpenGame, Result, SetAsideResult
from game.outages import OUTAGES
from game.queues import Queue
from game.responses import json_response


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    database = _try(lambda: Heartbeat.objects.count() >= 0)
    parts = {
        "database": database,
        "broker": _try(lambda: bool(_measure_queues())),
        "workers": database and _try(lambda: uptime.is_beating(uptime.WORKER)),
    }
    report = {part: "up" if is_up else "down" for part, is_up in parts.items()}
    return json_response(report, 200 if all(parts.values()) else 503)


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    offered = request.headers.get("Authorization", "").encode()
    token = settings.METRICS_TOKEN
    has_token = bool(token) and hmac.compare_digest(offered, f"Bearer {token}".encode())
    if not (has_token or request.user.is_staff):
        return HttpResponseForbidden("Metrics are for staff, or NETWARS_METRICS_TOKEN.")
    body = generate_latest(REGISTRY) + generate_latest(_SiteWide())
    return HttpResponse(body, CONTENT_TYPE_LATEST)


class _SiteWide:
    """Read from the database and the broker, so every process gives the same."""

    def collect(self) -> Iterator[Metric]:
        waiting_since = timezone.now() - timedelta(seconds=3)
        late = OpenGame.objects.filter(
            computer_due_at__isnull=False, turn_began_at__lt=waiting_since
        )
        finished = Result.objects.aggregate(last=Max("number"))["last"] or 0
        for name, meaning, value in (
            ("open_games", "Unfinished games", OpenGame.objects.count()),
            ("live_games", "Games that count against the capacity", limits.count_live_games()),
            ("finished_games", "Games ever finished", finished),
            ("late_computers", "Computers' turns that have waited over 3 s", late.count()),
            (
                "set_aside_results",
                "Results that a listener failed on",
                SetAsideResult.objects.count(),
            ),
        ):
            yield GaugeMetricFamily(f"netwars_{name}", meaning, value)
        queues = GaugeMetricFamily("netwars_queued_tasks", "Tasks waiting", labels=["queue"])
        for queue, length in _measure_queues().items():
            queues.add_metric([queue], length)
        yield queues


def _measure_queues() -> dict[str, int]:
    with current_app.connection_for_write() as broker:
        broker.ensure_connection(max_retries=0)
        return {queue: broker.default_channel.queue_declare(queue).message_count for queue in Queue}


def _try(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except OUTAGES:
        return False
