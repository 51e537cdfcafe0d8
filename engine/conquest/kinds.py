"""The thirteen kinds of unit."""

from enum import StrEnum
from typing import Final, Self

from engine.conquest.world import MOUNTAIN, PLAIN, SEA

_ANY: Final = SEA + PLAIN + MOUNTAIN


class Kind(StrEnum):
    health: int
    moves: int
    sight: int
    fuel: int
    cost: int
    terrain: str
    room: int

    def __new__(cls, name: str, *figures: int | str) -> Self:
        kind = str.__new__(cls, name)
        kind._value_ = name
        for field, figure in zip(cls.__annotations__, figures, strict=True):
            setattr(kind, field, figure)
        return kind

    # health, moves, sight, fuel, cost, terrain, room
    INFANTRY = "infantry", 1, 1, 2, 0, 3, PLAIN + MOUNTAIN, 0
    TANK = "tank", 2, 2, 3, 0, 5, PLAIN, 0
    TRUCK = "truck", 1, 3, 3, 0, 5, PLAIN, 2
    FIGHTER = "fighter", 2, 8, 4, 16, 8, _ANY, 0
    HELICOPTER = "helicopter", 2, 5, 4, 20, 10, _ANY, 1
    BOMBER = "bomber", 4, 6, 4, 24, 12, _ANY, 0
    MISSILE = "missile", 1, 8, 2, 8, 6, _ANY, 0
    DESTROYER = "destroyer", 3, 3, 3, 0, 12, SEA, 0
    SUBMARINE = "submarine", 2, 2, 3, 0, 12, SEA, 0
    TRANSPORT = "transport", 3, 3, 2, 0, 12, SEA, 6
    CRUISER = "cruiser", 5, 2, 3, 0, 18, SEA, 0
    CARRIER = "carrier", 6, 3, 3, 0, 21, SEA, 8
    BATTLESHIP = "battleship", 8, 2, 3, 0, 24, SEA, 0


GROUND: Final = frozenset({Kind.INFANTRY, Kind.TANK, Kind.TRUCK})
AIRCRAFT: Final = frozenset(kind for kind in Kind if kind.fuel)
SHIPS: Final = frozenset(Kind) - GROUND - AIRCRAFT
# These take cities, and can fortify.
TROOPS: Final = frozenset({Kind.INFANTRY, Kind.TANK})
PLANES: Final = frozenset({Kind.FIGHTER, Kind.BOMBER})
# At health 1 these have half their strength and one move.
CAPITAL_SHIPS: Final = frozenset({Kind.CRUISER, Kind.CARRIER, Kind.BATTLESHIP})
CARGO: Final = {
    Kind.TRUCK: frozenset({Kind.INFANTRY}),
    Kind.HELICOPTER: TROOPS,
    Kind.TRANSPORT: GROUND,
    Kind.CARRIER: PLANES,
}

MISSILE_DAMAGE: Final = 2
SUBMERGED_SIGHT: Final = 2
CITY_SIGHT: Final = 4
LONGEST_SIGHT: Final = 4
GARRISON_ROOM: Final = 8
