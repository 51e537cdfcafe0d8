"""The messages of docs/protocol.md."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec

from engine.ruleset import Outcome
from game.history import Moment, Played, see
from game.models import Game
from game.refusals import Refusal

MAX_MESSAGE_BYTES = 1024

Cursor = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]


class Sync(msgspec.Struct, tag="sync"):
    after: Cursor
    looking: bool = True


class MakeMove(msgspec.Struct, tag="move"):
    after: Cursor
    action: str


class AskAssist(msgspec.Struct, tag="assist"):
    assist: str
    after: Cursor


class Ask(msgspec.Struct, tag="ask"):
    question: str
    after: Cursor


class PlayOn(msgspec.Struct, tag="play-on"):
    after: Cursor


class Say(msgspec.Struct, tag="say"):
    text: str


class ShownMove(msgspec.Struct):
    seat: int
    action: str
    events: Sequence[Any]


class Moves(msgspec.Struct, tag="moves"):
    after: int
    moves: list[ShownMove]
    options: Any
    result: Outcome | None


class Refused(msgspec.Struct, tag="refused"):
    code: str
    reason: str


class Reload(msgspec.Struct, tag="reload"):
    pass


class Declined(msgspec.Struct, tag="declined", omit_defaults=True):
    request: str
    reason: str
    assist: str | None = None
    question: str | None = None


class AssistAnswer(msgspec.Struct, tag="assist"):
    assist: str
    after: int
    answer: Any


class Answer(msgspec.Struct, tag="answer"):
    question: str
    after: int
    answer: Any


class Clock(msgspec.Struct, tag="clock"):
    seat: int | None
    left: float
    reserves: list[float]


class Presence(msgspec.Struct, tag="presence"):
    seats: list[int]


class Line(msgspec.Struct):
    id: int
    seat: int
    text: str


class Chat(msgspec.Struct, tag="chat"):
    lines: list[Line]


Request = Sync | MakeMove | AskAssist | Ask | PlayOn | Say

_decoder = msgspec.json.Decoder(Request)


def decode_request(message: bytes) -> Request:
    """Raises Refusal."""
    if len(message) > MAX_MESSAGE_BYTES:
        raise Refusal("oversized", f"A message may be at most {MAX_MESSAGE_BYTES:,} bytes long.")
    try:
        return _decoder.decode(message)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("malformed", f"That message can't be read: {error}.") from None


def encode(message: Any) -> str:
    return msgspec.json.encode(message).decode()


def encode_refusal(request: Request | None, refusal: Refusal) -> str:
    # A page takes `refused` as the answer to its move.
    if isinstance(request, AskAssist):
        return encode(Declined("assist", refusal.reason, request.assist))
    if isinstance(request, Ask):
        return encode(Declined("ask", refusal.reason, question=request.question))
    if isinstance(request, Say | PlayOn):
        return encode(Declined(str(request.__struct_config__.tag), refusal.reason))
    return encode(Refused(refusal.code, refusal.reason))


def show_moves(game: Game, run: Iterable[Played], viewer: int | None) -> list[ShownMove]:
    """Under fog, others' moves have no action, and those that show nothing are left out."""
    shown = []
    for move in run:
        events = see(game, move, viewer)
        if move.seat == viewer or not game.rules.has_fog:
            shown.append(ShownMove(move.seat, move.action, events))
        elif events:
            shown.append(ShownMove(move.seat, "", events))
    return shown


def encode_moves(game: Game, run: Sequence[Played], latest: Moment, viewer: int | None) -> str:
    """The message for a run of moves that ends at `latest`."""
    moves = show_moves(game, run, viewer)
    return encode(
        Moves(
            after=latest.cursor_of(viewer) - len(moves),
            moves=moves,
            options=game.rules.options(latest.state, viewer),
            result=game.rules.outcome(latest.state),
        )
    )
