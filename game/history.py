"""Rebuilding any moment of a game from its moves."""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from django.db import connection

from engine.ruleset import Outcome
from game import dice
from game.models import Game, Move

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
    # Under fog, how many of those moves each seat was shown, and then spectators.
    shown: tuple[int, ...] = ()

    def cursor_of(self, viewer: int | None) -> int:
        """What a page counts, since the true number would tell of hidden moves."""
        return self.shown[-1 if viewer is None else viewer] if self.shown else self.cursor


class Played(NamedTuple):
    seat: int
    action: str
    events: Sequence[Any]
    after: Moment
    # The events as each viewer sees them, where they have been worked out already.
    seen: Mapping[int | None, Sequence[Any]] = {}


def first_moment(game: Game) -> Moment:
    state = game.rules.set_up(game.parsed_settings, int(game.map_number), game.people_seats)
    return Moment(0, state, nothing_shown(game))


def nothing_shown(game: Game) -> tuple[int, ...]:
    return (0,) * (len(game.computers) + 1) if game.rules.has_fog else ()


def see(game: Game, move: Played, viewer: int | None) -> Sequence[Any]:
    if viewer in move.seen:
        return move.seen[viewer]
    return game.rules.view_events(move.events, viewer)


def advance(game: Game, moment: Moment, seat: int, text: str) -> Played:
    """Work out a move without storing it. Raises MalformedAction or IllegalAction."""
    action = game.rules.parse_action(text)
    number = moment.cursor + 1
    seed = dice.seed_for(game.secrets, number)
    state, events = game.rules.apply(moment.state, seat, action, seed)
    if not moment.shown:
        return Played(seat, str(action), events, Moment(number, state))
    seen = {each: game.rules.view_events(events, each) for each in (*game.people_seats, None)}
    viewers = (*range(len(game.computers)), None)
    shown = tuple(
        count + (viewer == seat or bool(seen.get(viewer)))
        for viewer, count in zip(viewers, moment.shown, strict=True)
    )
    return Played(seat, str(action), events, Moment(number, state, shown), seen)


def replay(game: Game, moment: Moment, moves: Iterable[MoveRecord]) -> Iterator[Played]:
    for seat, action in moves:
        played = advance(game, moment, seat, action)
        moment = played.after
        yield played


def computer_to_move(game: Game, moment: Moment) -> int | None:
    seat = game.rules.seat_to_move(moment.state)
    return seat if seat is not None and game.rules.is_computer(moment.state, seat) else None


def advance_computer(game: Game, moment: Moment, seat: int) -> Played:
    seed = dice.seed_for(game.secrets, moment.cursor + 1)
    action = game.rules.computer_action(moment.state, game.computer_level(seat), seed)
    return advance(game, moment, seat, str(action))


def load_latest(game: Game) -> Moment:
    return load_since(game, None)[1]


def load_at(game: Game, cursor: int) -> Moment:
    moment, moves = _load_tail(game, cursor)
    return _play_out(game, moment, moves[: cursor - moment.cursor])


def load_span(game: Game, first: int, last: int) -> tuple[Moment, list[Played]]:
    """The moment after move `first`, and the moves up to `last`. What is shown isn't counted."""
    moment, moves = _load_tail(game, first)
    lead, span = first - moment.cursor, last - moment.cursor
    moment = _play_out(game, moment._replace(shown=()), moves[:lead])
    return moment, list(replay(game, moment, moves[lead:span]))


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


def _play_out(game: Game, moment: Moment, moves: Iterable[MoveRecord]) -> Moment:
    for played in replay(game, moment, moves):
        moment = played.after
    return moment


def _load_tail(game: Game, cursor: int | None) -> tuple[Moment, list[MoveRecord]]:
    """The last snapshot that isn't past `cursor`, and every move since."""
    if game.type.tally:
        return _load_from_keyframe(game, cursor)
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


def _load_from_keyframe(game: Game, cursor: int | None) -> tuple[Moment, list[MoveRecord]]:
    frames = game.keyframes.filter(snapshot__isnull=False).order_by("-number")
    frame = (frames if cursor is None else frames.filter(number__lte=cursor))[0]
    state = game.rules.load(bytes(frame.snapshot or b""))
    moment = Moment(frame.number, state, tuple(frame.shown))
    if game.finished_at is None:
        rows = Move.objects.filter(game_id=game.pk, number__gte=frame.number).order_by("number")
        if moves := list(rows.values_list("seat", "action")):
            return moment, moves[1:] if frame.number else moves
        game.refresh_from_db(fields=ENDING_FIELDS)
    has_more = game.finished_at is not None and frame.seat is not None
    return moment, unpack_moves(game)[frame.number :] if has_more else []


def _read_rows(game: Game, cursor: int | None) -> list[tuple[int, int, str, Any]]:
    with connection.cursor() as query:
        query.execute(_TAIL, (game.pk, game.pk, _NO_BOUND if cursor is None else cursor))
        return query.fetchall()
