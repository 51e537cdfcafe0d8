"""Sets of tiles, as whole numbers with a bit for each tile.

One operation then works on a whole map, and copying a position copies none of them.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Region = int
Grid = NDArray[np.bool_]


def region_of(tiles: Iterable[int]) -> Region:
    region = 0
    for tile in tiles:
        region |= 1 << tile
    return region


def tiles_of(region: Region) -> list[int]:
    """In rising order."""
    tiles = []
    while region:
        tiles.append(tile := region.bit_length() - 1)
        region ^= 1 << tile
    tiles.reverse()
    return tiles


def runs_of(region: Region) -> list[int]:
    """`[first, count, first, count, …]`"""
    edges = tiles_of(region ^ region << 1)
    edges[1::2] = [end - first for first, end in zip(edges[::2], edges[1::2], strict=True)]
    return edges


def to_bytes(region: Region) -> bytes:
    return region.to_bytes((region.bit_length() + 7) // 8, "little")


def from_bytes(packed: bytes) -> Region:
    return int.from_bytes(packed, "little")


def to_grid(region: Region, size: int) -> Grid:
    packed = np.frombuffer(to_bytes(region).ljust(size // 8 + 1, b"\0"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(np.bool_)


def from_grid(grid: Grid) -> Region:
    return from_bytes(np.packbits(grid, bitorder="little").tobytes())
