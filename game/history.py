"""Rebuilding any moment of a game from its moves."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from django.db import connection

from engine.ruleset import Outcome
from game import dice
from game.models import Game

# A seat and the text of its action.
MoveRecord = tuple[int, str]

ENDING_FIELDS = ("finished_at", "packed_moves", "final_state")

# In SQL, since the ORM takes several times longer to write this than the database to answer it.
_TAIL = """
    SELECT number, seat, action, snapshot FROM game_move
    WHERE game_id = %s AND number >= COALESCE((
        SELECT MAX(number) FROM game_move
        WHERE game_id = %s AND snapshot IS NOT NULL AND number <= %s
    ), 0)
    ORDER BY number
"""
_NO_BOUND = 2**31 - 1


class Moment(NamedTuple):
    """The state after `cursor` moves."""

    cursor: int
    state: Any


class Played(NamedTuple):
    seat: int
    action: str
    events: Sequence[Any]
    after: Moment


def first_moment(game: Game) -> Moment:
    return Moment(
        0, game.rules.set_up(game.parsed_settings, int(game.map_number), game.people_seats)
    )


def advance(game: Game, moment: Moment, seat: int, text: str) -> Played:
    """Work out a move without storing it. Raises MalformedAction or IllegalAction."""
    action = game.rules.parse_action(text)
    number = moment.cursor + 1
    seed = dice.seed_for(game.secrets, number)
    state, events = game.rules.apply(moment.state, seat, action, seed)
    return Played(seat, str(action), events, Moment(number, state))


def replay(game: Game, moment: Moment, moves: Iterable[MoveRecord]) -> Iterator[Played]:
    for seat, action in moves:
        played = advance(game, moment, seat, action)
        moment = played.after
        yield played


def computer_to_move(game: Game, moment: Moment) -> int | None:
    seat = game.rules.seat_to_move(moment.state)
    return seat if seat is not None and game.rules.is_computer(moment.state, seat) else None


def advance_computer(game: Game, moment: Moment, seat: int) -> Played:
    action = game.rules.computer_action(moment.state, game.computer_level(seat))
    return advance(game, moment, seat, str(action))


def load_latest(game: Game) -> Moment:
    return load_since(game, None)[1]


def load_at(game: Game, cursor: int) -> Moment:
    moment, moves = _load_tail(game, cursor)
    played = list(replay(game, moment, moves[: cursor - moment.cursor]))
    return played[-1].after if played else moment


def load_since(game: Game, cursor: int | None) -> tuple[list[Played], Moment]:
    """The moves that follow `cursor` (none, without one), and the latest moment."""
    moment, moves = _load_tail(game, cursor)
    played = list(replay(game, moment, moves))
    news = [] if cursor is None else [move for move in played if move.after.cursor > cursor]
    return news, played[-1].after if played else moment


def final_outcome(game: Game) -> Outcome:
    """How a finished game ended."""
    outcome = game.rules.outcome(game.rules.load(bytes(game.final_state)))
    assert outcome is not None
    return outcome


def pack_moves(moves: Sequence[MoveRecord]) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(moves))


def unpack_moves(game: Game) -> list[MoveRecord]:
    return msgspec.msgpack.decode(zlib.decompress(game.packed_moves), type=list[MoveRecord])


def _load_tail(game: Game, cursor: int | None) -> tuple[Moment, list[MoveRecord]]:
    """The last snapshot that isn't past `cursor`, and every move since."""
    if game.finished_at is None:
        if rows := _read_rows(game, cursor):
            number, _, _, snapshot = rows[0]
            moves = [(seat, action) for _, seat, action, _ in rows]
            if snapshot is not None and (cursor is None or number <= cursor):
                return Moment(number, game.rules.load(bytes(snapshot))), moves[1:]
            return first_moment(game), moves
        # No rows: either nobody has moved, or the game has ended since it was read.
        game.refresh_from_db(fields=ENDING_FIELDS)
        if game.finished_at is None:
            return first_moment(game), []
    moves = unpack_moves(game)
    if cursor is None or cursor >= len(moves):
        return Moment(len(moves), game.rules.load(bytes(game.final_state))), []
    return first_moment(game), moves


def _read_rows(game: Game, cursor: int | None) -> list[tuple[int, int, str, Any]]:
    with connection.cursor() as query:
        query.execute(_TAIL, (game.pk, game.pk, _NO_BOUND if cursor is None else cursor))
        return query.fetchall()
