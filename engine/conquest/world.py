"""What never changes in a game: the terrain, and where the cities are."""

from typing import Final, NamedTuple

import numpy as np

from engine.conquest.regions import Region, from_grid
from engine.conquest.torus import Torus

SEA: Final = "~"
PLAIN: Final = "."
MOUNTAIN: Final = "^"
TERRAIN_NAMES: Final = {SEA: "sea", PLAIN: "plain", MOUNTAIN: "mountain"}


class World(NamedTuple):
    torus: Torus
    terrain: str
    cities: Region
    # For each terrain, its tiles.
    regions: dict[str, Region]

    def region(self, terrains: str) -> Region:
        return sum(self.regions[terrain] for terrain in terrains)

    def is_port(self, city: int) -> bool:
        return bool(self.torus.around(city) & self.regions[SEA])


def new_world(torus: Torus, terrain: str, cities: Region) -> World:
    codes = np.frombuffer(terrain.encode(), np.uint8)
    regions = {each: from_grid(codes == ord(each)) for each in TERRAIN_NAMES}
    return World(torus, terrain, cities, regions)
