import contextlib
from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from game import assists, cleanup, moves, results, rows, timeouts, uptime
from game.models import Game, OpenGame
from game.queues import Queue, enqueue
from game.refusals import Refusal

_RETRY_AFTER = timedelta(seconds=10)


@shared_task
def play_computer_turns(game_id: int) -> None:
    if game := rows.read(Game, game_id):
        # Refused only when a repeat of this task, or someone resigning, got there first.
        with contextlib.suppress(Refusal):
            moves.play_computers(game)


@shared_task(runs_on=Queue.BOTS, every=timedelta(seconds=1))
def restart_overdue_computers() -> None:
    now = timezone.now()
    overdue = OpenGame.objects.filter(computer_due_at__lte=now)
    for open_game in overdue.select_related("game"):
        if overdue.filter(pk=open_game.pk).update(computer_due_at=now + _RETRY_AFTER):
            moves.queue_computer(open_game.game, open_game.seat_to_move)


@shared_task(every=timedelta(seconds=30))
def deliver_results() -> None:
    results.deliver()


@shared_task(runs_on=Queue.BOTS, every=timedelta(seconds=0.5))
def expire_clocks() -> None:
    # A task for each game, so that one that fails holds up no other.
    for game_id in timeouts.list_overdue():
        enqueue(expire_clock, game_id)


@shared_task(runs_on=Queue.BOTS)
def expire_clock(game_id: int) -> None:
    if game := Game.objects.filter(pk=game_id).first():
        timeouts.expire_clock(game)


@shared_task(runs_on=Queue.BOTS, every=uptime.BEAT)
def beat_for_workers() -> None:
    uptime.beat(uptime.WORKER)


@shared_task(runs_on=Queue.SEARCH)
def answer_assist(game_id: int, seat: int, question: str, after: int) -> None:
    if game := Game.objects.filter(pk=game_id).first():
        assists.answer(game, seat, question, after)


@shared_task(every=timedelta(hours=1))
def retry_set_aside_results() -> None:
    results.retry_set_aside()


@shared_task(every=timedelta(hours=1))
def clean_up() -> None:
    cleanup.clean_up()
