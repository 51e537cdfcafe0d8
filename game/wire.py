"""The messages of docs/protocol.md."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec

from engine.ruleset import Outcome
from game.history import Moment, Played
from game.models import Game
from game.refusals import Refusal

MAX_MESSAGE_BYTES = 1024

Cursor = Annotated[int, msgspec.Meta(ge=0, lt=2**31)]


class Sync(msgspec.Struct, tag="sync"):
    after: Cursor


class MakeMove(msgspec.Struct, tag="move"):
    after: Cursor
    action: str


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


Request = Sync | MakeMove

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


def show_moves(game: Game, run: Iterable[Played], viewer: int | None) -> list[ShownMove]:
    return [
        ShownMove(move.seat, move.action, game.rules.view_events(move.events, viewer))
        for move in run
    ]


def encode_moves(game: Game, run: Sequence[Played], latest: Moment, viewer: int | None) -> str:
    """The message for a run of moves that ends at `latest`."""
    return encode(
        Moves(
            after=latest.cursor - len(run),
            moves=show_moves(game, run, viewer),
            options=game.rules.options(latest.state, viewer),
            result=game.rules.outcome(latest.state),
        )
    )
