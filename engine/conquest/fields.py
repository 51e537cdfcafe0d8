"""Shortest ways to a set of goals."""

import bisect
from typing import Final

from engine.conquest.regions import Region
from engine.conquest.torus import Torus

FAR: Final = 10_000
# For each heading, all directions from the straightest to the most contrary.
_PREFERENCES: Final = [
    [(heading + turn) % 8 for turn in (0, 1, -1, 2, -2, 3, -3, 4)] for heading in range(8)
]


class Field:
    """A search that spreads from the goals a ring at a time, and only as far as it is asked.

    Neither the goals nor the tile that a way starts from need be passable.
    """

    def __init__(self, torus: Torus, goals: Region, passable: Region) -> None:
        self._torus = torus
        self._passable = passable | goals
        # For each number of steps, the tiles that are at most so far from a goal.
        self._rings = [goals]
        self._is_whole = not goals

    def within(self, steps: int) -> Region:
        while len(self._rings) <= steps and self._grow():
            pass
        return self._rings[min(steps, len(self._rings) - 1)]

    def distance(self, tile: int, limit: int = FAR) -> int:
        """FAR if there is no way within the limit."""
        rings, around = self._rings, self._torus.around(tile)
        if rings[-1] & around:
            if rings[0] >> tile & 1:
                return 0
            steps = 1 + bisect.bisect(rings, 0, key=around.__and__)
            return steps if steps <= limit else FAR
        while len(rings) < limit and self._grow():
            if rings[-1] & around:
                return len(rings)
        return FAR

    def distance_to(self, region: Region, limit: int = FAR) -> int:
        """The steps to its nearest passable tile; FAR if that is past the limit."""
        rings = self._rings
        while not rings[-1] & region:
            if len(rings) > limit or not self._grow():
                return FAR
        steps = bisect.bisect(rings, 0, key=region.__and__)
        return steps if steps <= limit else FAR

    def route_out(self, region: Region, limit: int = FAR) -> list[int] | None:
        """A shortest way from the goals to the region, without its start."""
        if (steps := self.distance_to(region & self._passable, limit)) == FAR:
            return None
        tiles, around = [], region
        for ring in self._rings[steps:0:-1]:
            tiles.append((ring & around).bit_length() - 1)
            around = self._torus.around(tiles[-1])
        return tiles[::-1]

    def route(self, start: int, aim: int | None = None) -> list[int] | None:
        """A shortest one, without its start. Of several, it takes the straightest for `aim`."""
        if (steps := self.distance(start)) == FAR:
            return None
        torus, tile, tiles = self._torus, start, []
        for ring in reversed(self._rings[:steps]):
            neighbours = torus.neighbours[tile]
            for direction in _PREFERENCES[0 if aim is None else torus.heading(tile, aim)]:
                if ring >> (tile := neighbours[direction]) & 1:
                    break
            tiles.append(tile)
        return tiles

    def _grow(self) -> bool:
        if not self._is_whole:
            grown = self._torus.spread(self._rings[-1]) & self._passable
            self._is_whole = grown == self._rings[-1]
            if not self._is_whole:
                self._rings.append(grown)
        return not self._is_whole
