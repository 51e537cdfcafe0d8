"""The log of finished games, which other apps consume once each and in order."""

import logging
from collections.abc import Callable

from django.db import transaction
from django.db.models import F

from game.models import Game, Result, ResultCursor, SetAsideResult
from game.outages import OUTAGES
from game.queues import enqueue
lazy from game.tasks import deliver_results

logger = logging.getLogger(__name__)

Listener = Callable[[Game], None]

_WRITTEN = "written"
# Small, since SQLite lets no move be stored while a batch is open.
_BATCH = 10
_listeners: dict[str, Listener] = {}


def listener(name: str) -> Callable[[Listener], Listener]:
    """Register a function for each finished game. It commits together with its cursor."""

    def register(function: Listener) -> Listener:
        _listeners[name] = function
        return function

    return register


def record(game: Game) -> None:
    """Call inside the transaction that ends the game."""
    # The counter stays locked until the commit, so no number appears behind a listener's cursor.
    counter = _lock_cursor(_WRITTEN)
    ResultCursor.objects.filter(pk=_WRITTEN).update(number=F("number") + 1)
    Result.objects.create(number=counter.number + 1, game_id=game.pk)
    enqueue(deliver_results)


def deliver() -> None:
    cursors = dict(ResultCursor.objects.values_list("name", "number"))
    for name in _listeners:
        while cursors.get(name, 0) < cursors.get(_WRITTEN, 0):
            cursors[name] = _deliver_batch(name, cursors[_WRITTEN])


def retry_set_aside() -> None:
    for pk, name in SetAsideResult.objects.filter(listener__in=_listeners).values_list(
        "pk", "listener"
    ):
        with transaction.atomic():
            _lock_cursor(name)
            if failed := SetAsideResult.objects.filter(pk=pk).first():
                failed.delete()
                _tell(name, failed.result)


@transaction.atomic
def _deliver_batch(name: str, written: int) -> int:
    cursor = _lock_cursor(name)
    unread = Result.objects.filter(number__gt=cursor.number).order_by("number")
    batch = list(unread.select_related("game")[:_BATCH])
    for result in batch:
        _tell(name, result)
    # With none left, the latest results went with their deleted games.
    cursor.number = batch[-1].number if batch else max(cursor.number, written)
    cursor.save()
    return cursor.number


def _tell(name: str, result: Result) -> None:
    try:
        with transaction.atomic():
            _listeners[name](result.game)
    except OUTAGES:
        raise
    except Exception as error:
        logger.exception("The %s listener failed on result %s", name, result.number)
        SetAsideResult.objects.create(listener=name, result=result, error=repr(error))


def _lock_cursor(name: str) -> ResultCursor:
    return ResultCursor.objects.select_for_update().get_or_create(name=name)[0]
