"""Keeping aircraft within reach of fuel."""

from typing import Final

from engine.conquest.ai.outlook import Outlook
from engine.conquest.fields import Field
from engine.conquest.kinds import GARRISON_ROOM
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region, region_of

# Fuel kept back for flying round whatever gets in the way.
RESERVE: Final = 2
# Left free in a garrison, for what the city builds and for troops that pass through.
_SPARE_ROOM: Final = 2


class Bases:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._tiles: Region = 0
        self._field = Field(outlook.torus, 0, 0)
        self.update()

    def update(self) -> None:
        """Call it after a city is taken or an aircraft lands."""
        outlook = self._outlook
        tiles = region_of(tile for tile in outlook.cities if self.has_room(tile))
        if (tiles := tiles or outlook.holdings) != self._tiles:
            self._tiles = tiles
            self._field = Field(outlook.torus, tiles, outlook.torus.everywhere)

    @property
    def way_home(self) -> Field:
        return self._field

    def has_room(self, city: int) -> bool:
        return len(self._outlook.cities[city].garrison) < GARRISON_ROOM - _SPARE_ROOM

    def safe_after(self, unit: Unit, steps: int) -> Region:
        """Where the aircraft may be after so many more steps, and still land."""
        spare = unit.fuel - steps
        return self._field.within(max(0, spare - RESERVE)) if spare >= 0 else 0
