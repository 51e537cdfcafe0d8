"""How a game is set up, and the figures that follow from it."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

import msgspec

from engine.choices import choose, whole_number
from engine.ruleset import BadSettings


class Size(NamedTuple):
    nodes: int
    columns: int
    rows: int
    factions: int


SIZES: Final = {
    "classic": Size(nodes=30, columns=6, rows=7, factions=5),
    "large": Size(nodes=60, columns=9, rows=9, factions=5),
    "epic": Size(nodes=120, columns=12, rows=14, factions=6),
}
LAYOUTS: Final = ("grid", "organic", "archipelago", "ring", "mirrored")
FACTION_NAMES: Final = ("Red", "Green", "Gold", "Blue", "Purple", "Orange", "Cyan", "White")
MIN_FACTIONS: Final = 4
MAX_FACTIONS: Final = len(FACTION_NAMES)
MAX_MAP_NUMBER: Final = 2**32 - 1


class Settings(msgspec.Struct, frozen=True):
    size: str = "classic"
    layout: str = "grid"
    factions: int = 5
    short: bool = False

    @property
    def nodes_each(self) -> int:
        return _divide_half_up(SIZES[self.size].nodes, self.factions)

    @property
    def armies_each(self) -> int:
        return _divide_half_up(10 * self.nodes_each, 3)

    @property
    def nodes(self) -> int:
        return self.nodes_each * self.factions

    @property
    def win_at(self) -> int:
        return nodes_to_win(self.nodes, short=self.short)

    @property
    def is_custom(self) -> bool:
        return self.short or self.factions != SIZES[self.size].factions


def nodes_to_win(nodes: int, *, short: bool) -> int:
    return -(-2 * nodes // 3) if short else -(-4 * nodes // 5)


def parse_settings(fields: Mapping[str, Any]) -> Settings:
    """Read settings from a form, a file or a command. Blank fields take their defaults.

    Raises BadSettings.
    """
    given = {name: value for name, value in fields.items() if value not in (None, "")}
    size = choose("size", given.get("size", "classic"), tuple(SIZES))
    layout = choose("layout", given.get("layout", "grid"), LAYOUTS)
    factions = whole_number(
        "number of factions",
        given.get("factions", SIZES[size].factions),
        MIN_FACTIONS,
        MAX_FACTIONS,
    )
    try:
        short = msgspec.convert(given.get("short", False), bool, strict=False)
    except msgspec.ValidationError:
        raise BadSettings("The short game is either on (1) or off (0).") from None
    return Settings(size, layout, factions, short)


def parse_map_number(value: object) -> int:
    """Raises BadSettings."""
    return whole_number("map number", value, 1, MAX_MAP_NUMBER)


def _divide_half_up(dividend: int, divisor: int) -> int:
    return (2 * dividend + divisor) // (2 * divisor)
