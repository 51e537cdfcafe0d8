"""What happened in a move, in the form that pages animate."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from engine.conquest.kinds import Kind
from engine.conquest.pictures import CityView, UnitView
from engine.conquest.pieces import Line


class Event(Struct, tag=str.lower, omit_defaults=True):
    pass


class Change(Event):
    units: dict[str, UnitView | None] = {}
    cities: dict[int, CityView] = {}
    terrain: list[tuple[int, str]] = []
    lit: list[int] = []
    dimmed: list[int] = []
    out: tuple[int, ...] | UnsetType = UNSET
    countdown: int | UnsetType | None = UNSET
    dispatch: tuple[Line, ...] | UnsetType = UNSET


class Turn(Event):
    seat: int
    round: int


class End(Event):
    winner: int | None


class Step(Event):
    unit: str | None
    kind: Kind
    owner: int
    source: int | None
    target: int | None


class Side(Struct):
    kind: Kind | Literal["militia"]
    owner: int | None
    tile: int
    health: int
    left: int


class Battle(Event):
    attacker: Side
    defender: Side
    hits: str


class Capture(Event):
    tile: int
    owner: int


class Crash(Event):
    kind: Kind
    owner: int
    tile: int


class Halt(Event):
    unit: int
    tile: int
    text: str


class Out(Event):
    seat: int
    resigned: bool
