"""The one service that applies a move: check, apply, commit, then publish."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, connection, models, transaction
from django.utils import timezone

from engine.ruleset import PLAIN_BOT, RESIGN, IllegalAction, MalformedAction
from game import broadcast, clocks, history, keyframes, results, rows, signals
from game.history import Moment, Played
from game.models import Game, Move, OpenGame
from game.queues import Queue, enqueue
from game.refusals import Refusal
lazy from game.tasks import play_computer_turns

# A computer's turn that hasn't been stored after this long is asked for again.
COMPUTER_PATIENCE = timedelta(seconds=3)

# The unique key settles races. The condition stops a socket that remembers more moves than a
# restored database has from leaving a gap.
_INSERT = """
    INSERT INTO game_move (game_id, number, seat, action, snapshot)
    SELECT * FROM (VALUES {}) AS run
    WHERE %s = 1 OR EXISTS (SELECT 1 FROM game_move WHERE game_id = %s AND number = %s)
"""

_ROW = f"(%s, %s, %s, %s, CAST(%s AS {models.BinaryField().db_type(connection)}))"

_STALE = "The game has moved on since that position."


def make_move(
    game: Game, seat: int, action: str, after: int, known: Moment | None = None
) -> Played:
    """Make the move that follows a person's cursor `after`. Raises Refusal.

    `known` spares reading the game when it is the moment that the move follows.
    """
    # Resigning doesn't depend on the position, and mustn't lose a race with the bots.
    is_resigning = action == RESIGN
    is_known = known is not None and known.cursor_of(seat) == after and not is_resigning
    moment = known if known and is_known else history.load_latest(game)
    if moment.cursor_of(seat) != after and not is_resigning:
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
    """Store a run of moves, and tell everyone. Raises Refusal if another move got in first."""
    last = run[-1]
    seat_to_move = game.rules.seat_to_move(last.after.state)
    is_mid_turn = seat_to_move == last.seat and history.computer_to_move(game, last.after) is None
    try:
        if is_mid_turn:
            _store(game, run)
            if last.after.cursor % keyframes.EVERY_MOVES == 0:
                keyframes.keep(game, last.after)
            broadcast.publish_moves(game, run)
            return
        snapshot = game.rules.dump(last.after.state)
        with transaction.atomic():
            _store(game, run, None if game.type.tally else snapshot)
            keyframes.keep(game, last.after)
            broadcast.publish_moves(game, run)
            if seat_to_move is None:
                _finish(game, snapshot)
            else:
                _pass_turn(game, run)
    except IntegrityError:
        raise Refusal("stale", _STALE) from None
    if seat_to_move is None:
        game.refresh_from_db(fields=history.ENDING_FIELDS)
    call_computer(game, last.after)


def describe_turn(
    game: Game, moment: Moment, ended: OpenGame | None = None, run: Sequence[Played] = ()
) -> dict[str, Any]:
    """The fields of an OpenGame for the turn that begins at this moment."""
    now, seat = timezone.now(), game.rules.seat_to_move(moment.state)
    is_computer = history.computer_to_move(game, moment) is not None
    fields = {
        "seat_to_move": seat,
        "turn_began_at": now,
        "computer_due_at": now + COMPUTER_PATIENCE if is_computer and _plays_on(game) else None,
        "deadline": None,
    }
    if game.turn_seconds:
        settled = clocks.settle_turn(game, ended, run)
        fields |= settled
        if not is_computer:
            fields["deadline"] = now + clocks.time_for_turn(game, settled["reserves"][seat], run)
    return fields


def call_computer(game: Game, moment: Moment) -> None:
    if _plays_on(game) and (seat := history.computer_to_move(game, moment)) is not None:
        queue_computer(game, seat)


def queue_computer(game: Game, seat: int) -> None:
    queue = Queue.BOTS if _are_plain_bots(game, seat) else Queue.SEARCH
    enqueue(play_computer_turns, game.pk, queue=queue)


def _store(game: Game, run: Sequence[Played], snapshot: bytes | None = None) -> None:
    """In one statement. The snapshot goes with the last move."""
    first = run[0].after.cursor
    values = [v for move in run for v in (game.pk, move.after.cursor, move.seat, move.action, None)]
    statement = _INSERT.format(", ".join([_ROW] * len(run)))
    with connection.cursor() as cursor:
        cursor.execute(statement, [*values[:-1], snapshot, first, game.pk, first - 1])
        if cursor.rowcount != len(run):
            raise IntegrityError("The move before this one isn't stored.")


def _pass_turn(game: Game, run: Sequence[Played]) -> None:
    ended = rows.read(OpenGame, game.pk) if game.turn_seconds or game.is_between_people else None
    fields = describe_turn(game, run[-1].after, ended, run)
    if ended and ended.seat_to_move == fields["seat_to_move"] != run[-1].seat and len(run) == 1:
        return  # Someone resigned out of turn, and the turn goes on.
    if not rows.update(OpenGame, game.pk, fields):
        raise IntegrityError("The game is over.")
    turn = OpenGame(game_id=game.pk, **fields)
    if game.turn_seconds:
        broadcast.publish_to_all(game, clocks.encode_clock(turn))
    if game.is_between_people:
        signals.turn_passed.send(Game, game=game, turn=turn)


def _finish(game: Game, final_state: bytes) -> None:
    moves = Move.objects.filter(game_id=game.pk).order_by("number").values_list("seat", "action")
    is_open = Game.objects.filter(pk=game.pk, finished_at=None, is_called_off=False).update(
        finished_at=timezone.now(),
        packed_moves=history.pack_moves(list(moves)),
        final_state=final_state,
    )
    if not is_open:
        raise IntegrityError("The game is over.")
    OpenGame.objects.filter(pk=game.pk).delete()
    keyframes.thin(game)
    results.record(game)


def _plays_on(game: Game) -> bool:
    """Whether its computers move without being asked to."""
    return game.kind != Game.Kind.EXHIBITION


def _are_plain_bots(game: Game, *seats: int | None) -> bool:
    levels = {None if seat is None else game.computer_level(seat) for seat in seats}
    return game.rules.has_scripted_bot and levels == {PLAIN_BOT}
