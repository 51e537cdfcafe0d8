"""When the site was down, so that no clock or deadline charges anyone for it.

The site is up while both a web process and a worker keep beating.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from game.models import Heartbeat, Outage

BEAT = timedelta(seconds=2)
# A longer silence than this is an outage.
SILENCE = 3 * BEAT

WEB = "web"
WORKER = "worker"
_SITE = "site"


def beat(part: str) -> None:
    now = timezone.now()
    with transaction.atomic():
        site, _ = Heartbeat.objects.select_for_update().get_or_create(
            part=_SITE, defaults={"at": now}
        )
        Heartbeat.objects.update_or_create(part=part, defaults={"at": now})
        if is_beating(WEB) and is_beating(WORKER):
            if now - site.at > SILENCE:
                Outage.objects.create(began_at=site.at, ended_at=now)
            Heartbeat.objects.filter(part=_SITE, at__lt=now).update(at=now)


def is_beating(part: str) -> bool:
    return Heartbeat.objects.filter(part=part, at__gte=timezone.now() - SILENCE).exists()


def time_lost_since(start: datetime) -> timedelta:
    """How long the site has been down since `start`, counting an outage that isn't over."""
    now = timezone.now()
    # Read first: an outage that ends between the two queries is then found twice, never missed.
    last_up = Heartbeat.objects.filter(part=_SITE).values_list("at", flat=True).first() or now
    outages = dict(Outage.objects.filter(ended_at__gt=start).values_list("began_at", "ended_at"))
    if now - last_up > SILENCE:
        outages.setdefault(last_up, now)
    return sum((end - max(began, start) for began, end in outages.items()), timedelta())
