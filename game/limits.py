"""Rate limits, which hold across processes in full mode."""

import functools
import math
import time

from django.conf import settings
from django.http import HttpRequest
from limits import parse_many
from limits.storage import storage_from_string
from limits.strategies import MovingWindowRateLimiter

from game.refusals import Refusal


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


def spend_new_game(request: HttpRequest) -> None:
    # Guests count by address, since a new session costs nothing.
    who = request.user.pk or request.META.get("REMOTE_ADDR")
    spend("new games", settings.NEW_GAME_LIMIT, who)
