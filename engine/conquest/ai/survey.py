"""The known world, sorted into islands and the ocean, with the work that each island offers."""

import functools
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from engine.conquest.ai.outlook import Outlook
from engine.conquest.kinds import TROOPS, Kind
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region, region_of, tiles_of
from engine.conquest.torus import Torus
from engine.conquest.world import PLAIN, SEA

TANKS_FOR_ENEMY_CITY: Final = 4
_FRONTIER_PER_SCOUT: Final = 8
_MOST_SCOUTS: Final = 3


@dataclass(slots=True)
class Island:
    """As far as a Tank can drive, so a valley walled in by mountains is an island too."""

    land: Region
    # The ocean beside it.
    shore: Region
    cities: Region
    neutrals: Region
    enemy_cities: Region
    invaders: Region
    frontier: Region
    tanks: list[Unit]
    # Its Tanks that have no work here.
    spare: list[Unit] = field(default_factory=list)
    # Tanks on their way by sea.
    inbound: int = 0

    @property
    def targets(self) -> Region:
        return self.neutrals | self.enemy_cities

    @property
    def is_contested(self) -> bool:
        return bool(self.enemy_cities or self.invaders)

    @property
    def scouts_wanted(self) -> int:
        return min(_MOST_SCOUTS, -(-self.frontier.bit_count() // _FRONTIER_PER_SCOUT))

    @property
    def shortfall(self) -> int:
        """How many more Tanks it could use."""
        wanted = self.neutrals.bit_count() + self.invaders.bit_count() + self.scouts_wanted
        wanted += TANKS_FOR_ENEMY_CITY * self.enemy_cities.bit_count()
        return wanted - len(self.tanks) - self.inbound


class Survey:
    def __init__(self, outlook: Outlook) -> None:
        torus, sea = outlook.torus, outlook.known(SEA)
        self.plains = outlook.known(PLAIN)
        # Until it is known to be a lake, any water may be the ocean.
        self.ocean = _largest_part(torus, sea | outlook.unexplored) & sea
        self.frontier = outlook.frontier()
        self.enemy_cities = outlook.enemy_cities()
        self.invaders = region_of(
            tile for tile, enemy in outlook.enemies.items() if enemy.kind in TROOPS
        )
        self.by_kind: dict[Kind, list[Unit]] = defaultdict(list)
        for unit in outlook.units.values():
            self.by_kind[unit.kind].append(unit)
        tanks = Muster(unit for unit in self.by_kind[Kind.TANK] if not unit.aboard)
        neutrals = outlook.foreign_cities & ~self.enemy_cities
        self.islands = [
            Island(
                land,
                around & self.ocean,
                land & outlook.holdings,
                land & neutrals,
                land & self.enemy_cities,
                land & self.invaders,
                land & self.frontier,
                tanks.take(land),
            )
            for land, around in _split(torus, self.plains)
        ]


class Muster:
    """Units that haven't been given work yet, by where they are."""

    def __init__(self, units: Iterable[Unit]) -> None:
        self._units: dict[int, list[Unit]] = defaultdict(list)
        for unit in units:
            self._units[unit.tile].append(unit)
        self.tiles = region_of(self._units)

    def take(self, region: Region, most: int | None = None) -> list[Unit]:
        taken: list[Unit] = []
        for tile in tiles_of(self.tiles & region):
            units = self._units[tile]
            while units and len(taken) != most:
                taken.append(units.pop(0))
            if not units:
                self.tiles ^= 1 << tile
        return taken


# What is known of the land often stays the same from turn to turn.
@functools.lru_cache(maxsize=16)
def _split(torus: Torus, plains: Region) -> list[tuple[Region, Region]]:
    return [(land, torus.spread(land)) for land in torus.split(plains)]


_largest_part = functools.lru_cache(maxsize=16)(Torus.largest_part)
