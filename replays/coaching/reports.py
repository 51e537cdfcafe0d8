"""What a review says. docs/assists.md explains each field."""

import zlib

import msgspec

from replays.coaching.models import Review


class Note(msgspec.Struct, frozen=True, rename="camel"):
    """On the decision that follows move `cursor`."""

    cursor: int
    played: str
    best: str
    reason: str
    before: float
    after: float
    grade: str
    is_mistake: bool
    also_good: list[str]


class Report(msgspec.Struct, frozen=True):
    accuracy: float | None
    start: float
    skill: float
    luck: float
    notes: list[Note]

    @property
    def mistakes(self) -> list[Note]:
        return [note for note in self.notes if note.is_mistake]


def pack_notes(notes: list[Note]) -> bytes:
    return msgspec.msgpack.encode(notes)


def unpack_notes(packed: bytes) -> list[Note]:
    return msgspec.msgpack.decode(packed, type=list[Note])


def pack_report(report: Report) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(report))


def read_report(review: Review) -> Report:
    return msgspec.msgpack.decode(zlib.decompress(review.report), type=Report)
