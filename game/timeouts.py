"""What happens when someone's time runs out."""

from django.db import IntegrityError, transaction
from django.utils import timezone

from engine.ruleset import RESIGN, TIMEOUT
from game import broadcast, clocks, history, moves, signals
from game.models import Game, Move, OpenGame
from game.refusals import Refusal


def list_overdue() -> list[int]:
    """The games whose clock has run out, even with outages given back."""
    past_deadline = OpenGame.objects.filter(deadline__lte=timezone.now())
    return [turn.pk for turn in past_deadline if clocks.seconds_left(turn) <= 0]


def expire_clock(game: Game) -> None:
    while not _try_to_expire(game):
        pass


def _try_to_expire(game: Game) -> bool:
    """False if a move got in first. It may only have been an attack, so look again."""
    # Read before the clock: if the turn passes in between, the move's number is already taken.
    moment = history.load_latest(game)
    turn = OpenGame.objects.filter(pk=game.pk, deadline__isnull=False).first()
    if turn is None or clocks.seconds_left(turn) > 0:
        return True
    seat = turn.seat_to_move
    if seat != game.rules.seat_to_move(moment.state):
        return False
    try:
        if turn.moves.filter(seat=seat).exists():
            action = RESIGN if turn.misses[seat] + 1 >= clocks.MAX_MISSES else TIMEOUT
            moves.commit(game, [history.advance(game, moment, seat, action)])
        else:
            _call_off(game, turn, moment.cursor + 1)
    except Refusal, IntegrityError:
        return False
    return True


@transaction.atomic
def _call_off(game: Game, turn: OpenGame, move_number: int) -> None:
    # Taking the next number settles a race with their first move.
    Move.objects.create(game=turn, number=move_number, seat=turn.seat_to_move, action=TIMEOUT)
    Game.objects.filter(pk=game.pk).update(is_called_off=True)
    signals.called_off.send(Game, game=game, seat=turn.seat_to_move)
    turn.delete()
    broadcast.close_sockets(broadcast.group_of(game))
