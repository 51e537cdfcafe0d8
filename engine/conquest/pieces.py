"""Units, cities and players."""

from typing import Final, Literal

from msgspec import Struct, field

from engine.conquest.kinds import CARGO, GARRISON_ROOM, SUBMERGED_SIGHT, Kind
from engine.conquest.regions import Region

TURNS_WITHOUT_CITY: Final = 10

Topic = Literal["built", "attacked", "lost", "city", "stalled", "halted", "countdown", "out"]


class Unit(Struct, array_like=True, gc=False):
    id: int
    kind: Kind
    owner: int
    tile: int
    health: int
    fuel: int
    moves: int = 0
    fortified: bool = False
    submerged: bool = False
    aboard: int | None = None
    cargo: tuple[int, ...] = ()

    @property
    def name(self) -> str:
        return self.kind.title()

    @property
    def sight(self) -> int:
        return SUBMERGED_SIGHT if self.submerged else self.kind.sight + self.fortified

    @property
    def has_room(self) -> bool:
        return len(self.cargo) < self.kind.room

    def can_load(self, unit: Unit) -> bool:
        return (
            self.has_room and unit.kind in CARGO[self.kind] and not unit.cargo and not self.aboard
        )


class Order(Struct, frozen=True, array_like=True):
    name: str
    goal: int | None = None
    # A patrol's other end.
    home: int | None = None
    # A carrier that it follows, wherever that goes.
    carrier: int | None = None
    # The enemies within its sight range, so that only a newcomer interrupts it.
    noticed: tuple[int, ...] = ()


class City(Struct, array_like=True, gc=False):
    tile: int
    owner: int | None = None
    builds: Kind = Kind.TANK
    progress: int = 0
    rally: int | None = None
    # The earliest arrival first.
    garrison: tuple[int, ...] = ()

    @property
    def has_room(self) -> bool:
        return len(self.garrison) < GARRISON_ROOM


class Line(Struct, frozen=True):
    """One line of a dispatch."""

    topic: Topic
    tile: int | None
    text: str


class Player(Struct, array_like=True):
    is_person: bool
    units_built: int = 0
    turns_to_take_city: int = TURNS_WITHOUT_CITY
    # Each city that it has seen, and who held it then.
    known_cities: dict[int, int | None] = field(default_factory=dict)
    # What the next dispatch will say, and what is still unread.
    news: tuple[Line, ...] = ()
    dispatch: tuple[Line, ...] = ()
    explored: Region = 0
    # Its cities, and the tiles where its units are on the map.
    holdings: Region = 0
    presence: Region = 0
