"""Limits, which hold across processes in full mode."""

import functools
import math
import time
from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone
from limits import parse_many
from limits.storage import storage_from_string
from limits.strategies import MovingWindowRateLimiter

from game import players
from game.database_threads import count_backlog
from game.models import OpenGame
from game.refusals import Refusal

_LIVE_FOR = timedelta(minutes=2)
# Far more than ever wait while the process keeps up.
_MOST_BACKLOG = 500


@functools.cache
def limiter() -> MovingWindowRateLimiter:
    return MovingWindowRateLimiter(storage_from_string(settings.RATE_LIMIT_STORAGE))


def spend(what: str, rates: str, who: object) -> None:
    """Count one of `what` (a plural noun) against rates like "5/minute;50/day". Raises Refusal."""
    for rate in parse_many(rates):
        if not limiter().hit(rate, what, str(who)):
            reset_time = limiter().get_window_stats(rate, what, str(who)).reset_time
            seconds = max(1, math.ceil(reset_time - time.time()))
            wait = f"{seconds} s" if seconds < 120 else f"{math.ceil(seconds / 60)} minutes"
            raise Refusal("limited", f"That's too many {what} for now. Try again in {wait}.")


def identify(request: HttpRequest) -> object:
    """Guests count by address, since a new session costs nothing."""
    return request.user.pk or request.META.get("REMOTE_ADDR")


def spend_new_game(request: HttpRequest) -> None:
    """The gate for every way of starting a game. Raises Refusal."""
    if count_backlog() > _MOST_BACKLOG or count_live_games() >= settings.CAPACITY:
        raise Refusal(
            "unavailable", "The site is full just now. Games under way go on; try again shortly."
        )
    viewer, most = players.find_viewer(request), settings.OPEN_GAMES_A_PERSON
    if viewer and OpenGame.objects.filter(game__seats__player=viewer).count() >= most:
        raise Refusal("limited", f"You have {most} unfinished games. Finish or resign one first.")
    spend("new games", settings.NEW_GAME_LIMIT, identify(request))


def count_live_games() -> int:
    """Games whose turn has passed lately. The count may be a second old."""
    live = OpenGame.objects.filter(turn_began_at__gt=timezone.now() - _LIVE_FOR)
    return cache.get_or_set("live-games", live.count, 1) or 0
