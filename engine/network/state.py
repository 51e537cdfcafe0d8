"""A game of Network at one moment, and its stored form."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from engine.network.kernel.position import Board, Position, new_board, new_position
from engine.network.maps import Map, make_map
from engine.network.settings import Settings


class State(NamedTuple):
    settings: Settings
    map_number: int
    board: Board
    position: Position
    # Seats that were wiped out or whose person left, the earliest first.
    departed: tuple[int, ...] = ()

    @property
    def owners(self) -> list[int]:
        return self.position["owners"][: self.settings.nodes].tolist()

    @property
    def armies(self) -> list[int]:
        return self.position["armies"][: self.settings.nodes].tolist()

    @property
    def seat(self) -> int | None:
        return seat_or_none(self.position["seat"])

    @property
    def round(self) -> int:
        return int(self.position["round"])

    def has_person(self, seat: int) -> bool:
        return bool(self.position["people"] >> seat & 1)


class _Dumped(msgspec.Struct, array_like=True):
    settings: Settings
    map_number: int
    owners: list[int]
    armies: list[int]
    counters: tuple[int, ...]
    departed: tuple[int, ...]


_COUNTERS = ("seat", "round", "winner", "people")


def seat_or_none(seat: int) -> int | None:
    return int(seat) if seat >= 0 else None


@functools.lru_cache(maxsize=4096)
def deal(settings: Settings, map_number: int) -> tuple[Map, Board]:
    dealt = make_map(settings, map_number)
    return dealt, new_board(settings.nodes, dealt.links, settings.factions, settings.win_at)


def set_up(settings: Settings, map_number: int, people: Sequence[int]) -> State:
    dealt, board = deal(settings, map_number)
    position = new_position(board, dealt.owners, dealt.armies)
    position["people"] = sum(1 << seat for seat in people)
    return State(settings, map_number, board, position)


def dump(state: State) -> bytes:
    counters = tuple(int(state.position[name]) for name in _COUNTERS)
    return msgspec.msgpack.encode(
        _Dumped(
            state.settings, state.map_number, state.owners, state.armies, counters, state.departed
        )
    )


def load(dumped: bytes) -> State:
    stored = msgspec.msgpack.decode(dumped, type=_Dumped)
    _, board = deal(stored.settings, stored.map_number)
    position = new_position(board, stored.owners, stored.armies)
    for name, value in zip(_COUNTERS, stored.counters, strict=True):
        position[name] = value
    return State(stored.settings, stored.map_number, board, position, stored.departed)
