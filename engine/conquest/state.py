"""A game of Conquest at one moment, and its stored form."""

import zlib
from typing import NamedTuple

import msgspec

from engine.conquest import commands, regions
from engine.conquest.actions import Command
from engine.conquest.pieces import City, Order, Player, Unit
from engine.conquest.play import Play
from engine.conquest.position import Position
from engine.conquest.settings import Settings
from engine.conquest.torus import torus_of
from engine.conquest.world import new_world
from engine.ruleset import EVERYTHING


class State(NamedTuple):
    position: Position
    # The position before the steps that may still be undone. Other players are shown this one.
    settled: Position
    undoable: tuple[Command, ...] = ()
    # The unit that the seat to move last commanded.
    active: int = 0

    def position_for(self, viewer: int | None) -> Position:
        return self.position if viewer in (self.position.seat, EVERYTHING) else self.settled


class _Dumped(msgspec.Struct, array_like=True):
    settings: Settings
    shape: tuple[int, int]
    terrain: str
    players: list[Player]
    explored: list[bytes]
    cities: list[City]
    units: list[Unit]
    orders: dict[int, Order]
    has_people: bool
    seat: int | None
    round: int
    out: tuple[int, ...]
    winner: int | None
    undoable: tuple[Command, ...]
    active: int


def retrace(settled: Position, steps: tuple[Command, ...]) -> Position:
    """The position after steps that roll no dice."""
    if not steps or settled.seat is None:
        return settled
    play = Play(settled.copy(), 0)
    for step in steps:
        commands.perform(play, settled.seat, step)
    return play.position


def dump(state: State) -> bytes:
    position, world = state.settled, state.settled.world
    stored = _Dumped(
        position.settings,
        (world.torus.width, world.torus.height),
        world.terrain,
        [
            msgspec.structs.replace(player, explored=0, holdings=0, presence=0)
            for player in position.players
        ],
        [regions.to_bytes(player.explored) for player in position.players],
        list(position.cities.values()),
        list(position.units.values()),
        position.orders,
        position.has_people,
        position.seat,
        position.round,
        position.out,
        position.winner,
        state.undoable,
        state.active,
    )
    return zlib.compress(msgspec.msgpack.encode(stored), 4)


def load(dumped: bytes) -> State:
    stored = msgspec.msgpack.decode(zlib.decompress(dumped), type=_Dumped)
    cities = {city.tile: city for city in stored.cities}
    on_map = [unit for unit in stored.units if not unit.aboard and unit.tile not in cities]
    for seat, player in enumerate(stored.players):
        player.explored = regions.from_bytes(stored.explored[seat])
        player.holdings = regions.region_of(at for at, city in cities.items() if city.owner == seat)
        player.presence = regions.region_of(unit.tile for unit in on_map if unit.owner == seat)
    settled = Position(
        stored.settings,
        new_world(torus_of(*stored.shape), stored.terrain, regions.region_of(cities)),
        stored.players,
        cities,
        stored.has_people,
        {unit.id: unit for unit in stored.units},
        stored.orders,
        {unit.tile: unit.id for unit in on_map},
        stored.seat,
        stored.round,
        stored.out,
        stored.winner,
    )
    position = retrace(settled, stored.undoable)
    return State(position, settled, stored.undoable, stored.active)
