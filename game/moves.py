"""The one service that applies a move: check, apply, commit, then publish."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from engine.ruleset import PLAIN_BOT, RESIGN, IllegalAction, MalformedAction
from game import broadcast, history, results
from game.history import Moment, Played
from game.models import Game, Move, OpenGame
from game.queues import Queue, enqueue
from game.refusals import Refusal

# A computer's turn that hasn't been stored after this long is asked for again.
COMPUTER_PATIENCE = timedelta(seconds=3)

_STALE = "The game has moved on since that position."


def make_move(
    game: Game, seat: int, action: str, after: int, known: Moment | None = None
) -> Played:
    """Make a person's move number `after` + 1. Raises Refusal.

    `known` spares reading the game when it is the moment that the move follows.
    """
    # Resigning doesn't depend on the position, and mustn't lose a race with the bots.
    is_resigning = action == RESIGN
    is_known = known is not None and known.cursor == after and not is_resigning
    moment = known if known and is_known else history.load_latest(game)
    if moment.cursor != after and not is_resigning:
        raise Refusal("stale", _STALE)
    try:
        played = history.advance(game, moment, seat, action)
    except MalformedAction as error:
        raise Refusal("malformed", str(error)) from None
    except IllegalAction as error:
        raise Refusal("illegal", str(error)) from None
    if game.rules.is_computer(moment.state, seat):
        raise Refusal("forbidden", "A computer has taken over your seat.")
    commit(game, [played])
    return played


def play_computers(game: Game) -> None:
    """Play a run of plain bots' turns, or one turn of a stronger computer."""
    moment = history.load_latest(game)
    first = seat = history.computer_to_move(game, moment)
    run = []
    while seat is not None and (seat == first or _are_plain_bots(game, seat, first)):
        run.append(history.advance_computer(game, moment, seat))
        moment = run[-1].after
        seat = history.computer_to_move(game, moment)
    if run:
        commit(game, run)


def commit(game: Game, run: Sequence[Played]) -> None:
    """Store a run of moves, and tell everyone. Raises Refusal if another got in first."""
    rules, end = game.rules, run[-1].after
    rows = [
        Move(game_id=game.pk, number=move.after.cursor, seat=move.seat, action=move.action)
        for move in run
    ]
    is_mid_turn = all(rules.seat_to_move(move.after.state) == move.seat for move in run) and (
        history.computer_to_move(game, end) is None
    )
    try:
        if is_mid_turn and len(rows) == 1:
            rows[0].save(force_insert=True)
        else:
            rows[-1].snapshot = rules.dump(end.state)
            _commit_turn(game, rows, end)
    except IntegrityError:
        raise Refusal("stale", _STALE) from None
    transaction.on_commit(lambda: broadcast.publish_moves(game, run))
    call_computer(game, end)


def describe_turn(game: Game, moment: Moment) -> dict[str, Any]:
    """The fields of an OpenGame at this moment."""
    now = timezone.now()
    is_computer = history.computer_to_move(game, moment) is not None
    return {
        "seat_to_move": game.rules.seat_to_move(moment.state),
        "turn_began_at": now,
        "computer_due_at": now + COMPUTER_PATIENCE if is_computer else None,
    }


def call_computer(game: Game, moment: Moment) -> None:
    if (seat := history.computer_to_move(game, moment)) is not None:
        queue_computer(game, seat)


def queue_computer(game: Game, seat: int) -> None:
    from game.tasks import play_computer_turns

    queue = Queue.BOTS if _are_plain_bots(game, seat) else Queue.SEARCH
    enqueue(play_computer_turns, game.pk, queue=queue)


def _commit_turn(game: Game, rows: list[Move], end: Moment) -> None:
    is_over = game.rules.seat_to_move(end.state) is None
    with transaction.atomic():
        Move.objects.bulk_create(rows)
        open_game = OpenGame.objects.filter(pk=game.pk)
        changes = {"computer_due_at": None} if is_over else describe_turn(game, end)
        if not open_game.update(**changes):
            raise IntegrityError("The game is over.")
        if not is_over:
            return
        moves = Move.objects.filter(game_id=game.pk).order_by("number")
        ending = {
            "finished_at": timezone.now(),
            "packed_moves": history.pack_moves(list(moves.values_list("seat", "action"))),
            "final_state": rows[-1].snapshot,
        }
        Game.objects.filter(pk=game.pk).update(**ending)
        open_game.delete()
        results.record(game)
    for field, value in ending.items():
        setattr(game, field, value)


def _are_plain_bots(game: Game, *seats: int | None) -> bool:
    return all(seat is not None and game.computer_level(seat) == PLAIN_BOT for seat in seats)
