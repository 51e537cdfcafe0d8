"""Board files: JSON Lines, one board a line."""

from array import array
from collections.abc import Iterable
from itertools import chain
from operator import eq
from typing import Final, NamedTuple

import msgspec
import numpy as np

from engine.jit import compiled
from engine.network.kernel.position import MAX_NODES
from engine.network.maps import Map
from engine.network.settings import MAX_FACTIONS, nodes_to_win

MAX_ARMIES: Final = 100_000  # on one node
MAX_LINE: Final = 1_000_000  # characters
_BYTES: Final = bytes(range(256))


class BadBoard(ValueError):
    """The message names the line and the reason."""


class Opening(NamedTuple):
    """A checked board, packed small so that millions can be held and passed between processes."""

    ends: bytes  # two nodes for each link
    owners: bytes
    armies: bytes  # 32 bits each
    dice: int | None = None


class _Line(msgspec.Struct, gc=False):
    links: list[tuple[int, int]]
    owners: list[int]
    armies: list[int]
    xy: list[msgspec.Raw] | None = None
    dice: int | None = None


_DECODER: Final = msgspec.json.Decoder(_Line, strict=False)


def opening_of(board: Map) -> Opening:
    return Opening(
        board.links.astype(np.uint8).tobytes(),
        board.owners.astype(np.uint8).tobytes(),
        board.armies.astype(np.int32).tobytes(),
    )


def read_boards(lines: Iterable[tuple[int, str]], *, short: bool = False) -> list[Opening]:
    """The boards on these numbered lines. Raises BadBoard."""
    openings = []
    for number, line in lines:
        try:
            if len(line) > MAX_LINE:
                raise BadBoard(f"It is longer than {MAX_LINE:,} characters")
            if line.strip():
                openings.append(_check(_DECODER.decode(line), short))
        except (BadBoard, msgspec.DecodeError, RecursionError) as reason:
            raise BadBoard(f"Line {number}: {reason}.") from None
    return openings


def _check(board: _Line, short: bool) -> Opening:
    nodes = len(board.owners)
    if not 2 <= nodes <= MAX_NODES:
        raise BadBoard(f"A board has 2 to {MAX_NODES} nodes, but `owners` lists {nodes}")
    for name, values in (("armies", board.armies), ("xy", board.xy)):
        if values is not None and len(values) != nodes:
            raise BadBoard(f"`owners` lists {nodes} nodes, but `{name}` lists {len(values)}")
    if board.dice is not None and not 0 <= board.dice < 2**64:
        raise BadBoard("`dice` must be from 0 to 2^64 - 1")
    return Opening(
        _check_links(board.links, nodes),
        _check_owners(board.owners, short),
        _check_armies(board.armies),
        board.dice,
    )


def _check_links(links: list[tuple[int, int]], nodes: int) -> bytes:
    ends = _pack(chain.from_iterable(links), below=nodes)
    if ends is None:
        link = next(link for link in links if min(link) < 0 or max(link) >= nodes)
        raise BadBoard(f"The link {list(link)} leaves the board, whose nodes are 0 to {nodes - 1}")
    if any(map(eq, ends[::2], ends[1::2], strict=True)):
        link = next(link for link in links if eq(*link))
        raise BadBoard(f"The link {list(link)} joins a node to itself")
    if node := _first_cut_off(ends, nodes):
        raise BadBoard(f"The board is not connected: no links lead from node 0 to node {node}")
    return ends


def _check_owners(owners: list[int], short: bool) -> bytes:
    packed = _pack(owners, below=MAX_FACTIONS)
    if packed is None:
        owner = next(owner for owner in owners if not 0 <= owner < MAX_FACTIONS)
        raise BadBoard(f"`owners` are seats from 0 to {MAX_FACTIONS - 1}, not {owner}")
    held = list(map(packed.count, range(MAX_FACTIONS)))
    if max(held) >= nodes_to_win(len(owners), short=short):
        raise BadBoard(f"Seat {held.index(max(held))} has already won, with {max(held)} nodes")
    return packed


def _check_armies(armies: list[int]) -> bytes:
    for stack in (min(armies), max(armies)):
        if not 0 <= stack <= MAX_ARMIES:
            raise BadBoard(f"A node has 0 to {MAX_ARMIES:,} armies, not {stack:,}")
    return array("i", armies).tobytes()


def _pack(numbers: Iterable[int], below: int) -> bytes | None:
    """A byte for each number, or None if any is out of range."""
    try:
        packed = bytes(numbers)
    except ValueError:
        return None
    return None if packed.translate(None, delete=_BYTES[:below]) else packed


@compiled
def _first_cut_off(ends: bytes, nodes: int) -> int:
    """The lowest node that can't be reached from node 0, or 0 if there is none."""
    reached = np.zeros(nodes, np.int64)
    reached[0] = grown = 1
    while grown:
        grown = 0
        for end in range(0, len(ends), 2):
            if reached[ends[end]] != reached[ends[end + 1]]:
                reached[ends[end]] = reached[ends[end + 1]] = grown = 1
    for node in range(nodes):
        if not reached[node]:
            return node
    return 0
