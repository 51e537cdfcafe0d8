"""The log of finished games, which other apps consume once each and in order."""

import logging
from collections.abc import Callable

from django.db import transaction
from django.db.models import F

from game.models import Game, Result, ResultCursor
from game.queues import enqueue

logger = logging.getLogger(__name__)

Listener = Callable[[Game], None]

_WRITTEN = "written"
_BATCH = 50
_listeners: dict[str, Listener] = {}


def listener(name: str) -> Callable[[Listener], Listener]:
    """Register a function for each finished game. It commits together with its cursor."""

    def register(function: Listener) -> Listener:
        _listeners[name] = function
        return function

    return register


def record(game: Game) -> None:
    """Call inside the transaction that ends the game."""
    from game.tasks import deliver_results

    # The counter stays locked until the commit, so no number appears behind a listener's cursor.
    counter = _lock_cursor(_WRITTEN)
    ResultCursor.objects.filter(pk=_WRITTEN).update(number=F("number") + 1)
    Result.objects.create(number=counter.number + 1, game_id=game.pk)
    enqueue(deliver_results)


def deliver() -> None:
    cursors = dict(ResultCursor.objects.values_list("name", "number"))
    for name, function in _listeners.items():
        if not Result.objects.filter(number__gt=cursors.get(name, 0)).exists():
            continue
        try:
            while _deliver_batch(name, function) == _BATCH:
                pass
        except Exception:
            logger.exception("The %s listener failed, and will be tried again", name)


@transaction.atomic
def _deliver_batch(name: str, function: Listener) -> int:
    cursor = _lock_cursor(name)
    unread = Result.objects.filter(number__gt=cursor.number).order_by("number")
    batch = list(unread.select_related("game")[:_BATCH])
    for result in batch:
        function(result.game)
        cursor.number = result.number
    cursor.save()
    return len(batch)


def _lock_cursor(name: str) -> ResultCursor:
    return ResultCursor.objects.select_for_update().get_or_create(name=name)[0]
