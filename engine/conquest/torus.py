"""The shape of the world. Nothing else knows that it wraps."""

import functools
from typing import Final

import numpy as np

from engine.conquest.regions import Region, region_of

# Clockwise from north, so the even ones are orthogonal.
DIRECTIONS: Final = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_HEADINGS: Final = {offset: direction for direction, offset in enumerate(DIRECTIONS)}
# Every disc of a 64×64 world, or about 20 MB of the largest world's.
_CACHED_DISCS: Final = 2**14


class Torus:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.size = width, height, width * height
        self.everywhere: Region = (1 << self.size) - 1
        self._north = (1 << width) - 1
        self._west = region_of(range(0, self.size, width))
        self._east = self._west << width - 1
        grid = np.arange(self.size).reshape(height, width)
        # For each direction, every tile's neighbour.
        self.beside = np.array([np.roll(grid, (-y, -x), (0, 1)).ravel() for x, y in DIRECTIONS])
        self.neighbours: list[list[int]] = self.beside.T.tolist()
        self.disc = functools.lru_cache(_CACHED_DISCS)(self._disc)
        self.around = functools.lru_cache(_CACHED_DISCS // 4)(self._around)
        self._stamp = functools.cache(self._draw_stamp)

    def tile(self, x: int, y: int) -> int:
        return y % self.height * self.width + x % self.width

    def place(self, tile: int) -> tuple[int, int]:
        return tile % self.width, tile // self.width

    def offset(self, source: int, target: int) -> tuple[int, int]:
        """East and south, the shorter way round."""
        width, height = self.width, self.height
        east, south = target - source, target // width - source // width
        return (
            (east + width // 2) % width - width // 2,
            (south + height // 2) % height - height // 2,
        )

    def distance(self, source: int, target: int) -> int:
        east, south = self.offset(source, target)
        return max(abs(east), abs(south))

    def heading(self, source: int, target: int) -> int:
        """The direction that closes both gaps to another tile."""
        east, south = self.offset(source, target)
        return _HEADINGS[(east > 0) - (east < 0), (south > 0) - (south < 0)]

    def spread(self, region: Region) -> Region:
        """The region with all its neighbours."""
        width, last_row = self.width, self.size - self.width
        east, west = region & self._east, region & self._west
        rows = region | (region ^ east) << 1 | (region ^ west) >> 1
        if east or west:
            rows |= east >> width - 1 | west << width - 1
        grown = (rows | rows << width | rows >> width | rows >> last_row) & self.everywhere
        return grown | north << last_row if (north := rows & self._north) else grown

    def flood(self, region: Region, passable: Region, steps: int = -1) -> Region:
        """All that can be reached from the region, in any number of steps unless told."""
        while steps and (grown := self.spread(region) & passable | region) != region:
            region, steps = grown, steps - 1
        return region

    def split(self, region: Region) -> list[Region]:
        """Its connected parts."""
        parts = []
        while region:
            parts.append(self.flood(1 << region.bit_length() - 1, region))
            region ^= parts[-1]
        return parts

    def largest_part(self, region: Region) -> Region:
        largest = 0
        while region.bit_count() > largest.bit_count():
            part = self.flood(1 << region.bit_length() - 1, region)
            largest, region = max(largest, part, key=int.bit_count), region ^ part
        return largest

    def _disc(self, tile: int, radius: int) -> Region:
        return self._place_stamp(tile, radius**2)

    def _around(self, tile: int) -> Region:
        """The tile with its neighbours."""
        return self._place_stamp(tile, 2)

    def _place_stamp(self, tile: int, square: int) -> Region:
        column = tile % self.width
        stamp, shift = self._stamp(column, square), tile - column
        return (stamp << shift | stamp >> self.size - shift) & self.everywhere

    def _draw_stamp(self, column: int, square: int) -> Region:
        reach = int(square**0.5)
        span = range(-reach, reach + 1)
        return region_of(
            self.tile(column + x, y) for x in span for y in span if x * x + y * y <= square
        )


@functools.cache
def torus_of(width: int, height: int) -> Torus:
    return Torus(width, height)
