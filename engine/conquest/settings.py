"""How a game is set up."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

import msgspec

from engine.choices import choose, whole_number


class Recipe(NamedTuple):
    seeding: float
    cycles: int
    mountain_base: float


SIZES: Final = {
    f"{width}x{height}": (width, height)
    for width, height in ((32, 32), (64, 64), (96, 96), (128, 64), (128, 128))
}
LAYOUTS: Final = {
    "regular": Recipe(0.008, 5, 0.2),
    "continents": Recipe(0.004, 7, 0.15),
    "islands": Recipe(0.016, 3, 0.3),
}
PLAYER_NAMES: Final = ("Red", "Green", "Gold", "Blue")
MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = len(PLAYER_NAMES)
# Speeds of production, in percent.
HANDICAPS: Final = (50, 75, 100, 125, 150, 200)
EVEN: Final = 100
MAX_MAP_NUMBER: Final = 2**128 - 1


class Settings(msgspec.Struct, frozen=True):
    size: str = "64x64"
    layout: str = "regular"
    players: int = MIN_PLAYERS
    handicaps: tuple[int, ...] = ()

    @property
    def is_custom(self) -> bool:
        return any(handicap != EVEN for handicap in self.handicaps)

    def handicap_of(self, seat: int) -> int:
        return self.handicaps[seat] if seat < len(self.handicaps) else EVEN


def parse_settings(fields: Mapping[str, Any]) -> Settings:
    """Read settings from a form, a file or a command. Blank fields take their defaults.

    Raises BadSettings.
    """
    usual = msgspec.structs.asdict(Settings())
    given = usual | {name: value for name, value in fields.items() if value not in (None, "")}
    players = whole_number("number of players", given["players"], MIN_PLAYERS, MAX_PLAYERS)
    return Settings(
        choose("size", str(given["size"]).replace("×", "x"), tuple(SIZES)),
        choose("layout", given["layout"], tuple(LAYOUTS)),
        players,
        _parse_handicaps(given["handicaps"], players),
    )


def parse_map_number(value: object) -> int:
    """Raises BadSettings."""
    return whole_number("map number", value, 1, MAX_MAP_NUMBER)


def _parse_handicaps(value: object, players: int) -> tuple[int, ...]:
    listed = value if isinstance(value, list | tuple) else str(value).split(",")
    choices = [str(handicap) for handicap in HANDICAPS]
    return tuple(
        EVEN if each in (None, "") else int(choose("handicap", each, choices))
        for each in [*listed, *[EVEN] * players][:players]
    )
