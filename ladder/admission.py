"""Who appears in the standings: accounts that aren't banned, and new ones only so fast."""

import contextlib
from datetime import timedelta
from typing import Any

from django.contrib.auth import get_user_model
from django.contrib.auth.signals import user_logged_in
from django.db.models import Q, QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone

from game import limits
from game.models import Player
from game.refusals import Refusal
from ladder.models import Admission, Standing

NEW_FOR = timedelta(days=7)
FROM_ONE_ADDRESS = "5/day"
FROM_EVERYWHERE = "300/hour"


def listed_at(path: str) -> Q:
    """A filter for rows whose player, at this lookup path, may be shown."""
    is_old = Q(**{f"{path}user__date_joined__lte": timezone.now() - NEW_FOR})
    is_admitted = Q(**{f"{path}user__admission__isnull": False})
    return (is_old | is_admitted) & Q(**{f"{path}user__is_active": True})


def listed_players() -> QuerySet[Player]:
    return Player.objects.filter(listed_at(""))


def is_listed(player: Player) -> bool:
    return listed_players().filter(pk=player.pk).exists()


@receiver(user_logged_in)
def admit(request: HttpRequest, user: Any, **_: Any) -> None:
    """Let a new account in if the limits allow. Otherwise its games count, but its rows wait."""
    if user.date_joined <= timezone.now() - NEW_FOR or Admission.objects.filter(user=user).exists():
        return
    with contextlib.suppress(Refusal):
        limits.spend("new entrants", FROM_ONE_ADDRESS, request.META.get("REMOTE_ADDR"))
        limits.spend("new entrants", FROM_EVERYWHERE, "everyone")
        Admission.objects.get_or_create(user=user)
        _relist(user)


def relist_everyone() -> None:
    """Catch up with accounts that came of age, and with bans made in bulk, which send no signal."""
    banned = get_user_model().objects.filter(is_active=False)
    hidden = Player.objects.filter(user__in=banned)
    waiting = Standing.objects.filter(is_listed=False).values("player")
    shown = listed_players().filter(pk__in=waiting)
    for players, should_be_listed in ((hidden, False), (shown, True)):
        wrong = Standing.objects.filter(player__in=players, is_listed=not should_be_listed)
        # Asked first, because even an idle UPDATE takes SQLite's one write lock.
        if wrong.exists():
            wrong.update(is_listed=should_be_listed)


@receiver(post_save, sender=get_user_model())
def _follow_bans(instance: Any, created: bool, update_fields: Any, **_: Any) -> None:
    if not created and (update_fields is None or "is_active" in update_fields):
        _relist(instance)


def _relist(user: Any) -> None:
    should_be_listed = listed_players().filter(user=user).exists()
    Standing.objects.filter(player__user=user).update(is_listed=should_be_listed)
