"""A position as one viewer may see it. Every field is put in by name, and none taken out."""

from typing import Final

import numpy as np
from msgspec import Struct

from engine.conquest import fog
from engine.conquest.kinds import Kind
from engine.conquest.pieces import Line, Unit
from engine.conquest.position import Position
from engine.conquest.regions import Region, tiles_of, to_grid
from engine.ruleset import EVERYTHING

UNEXPLORED: Final = "?"


class UnitView(Struct):
    kind: Kind
    owner: int
    tile: int
    health: int


class OrderView(Struct):
    name: str
    goal: int | None


class OwnUnitView(UnitView):
    id: int
    moves: int
    fuel: int | None
    fortified: bool
    submerged: bool
    aboard: int | None
    cargo: tuple[int, ...]
    order: OrderView | None


class CityView(Struct):
    owner: int | None


class OwnCityView(CityView):
    port: bool
    builds: Kind
    progress: int
    cost: int
    rally: int | None
    garrison: tuple[int, ...]


class Lens:
    """Looks at a position for a seat, for EVERYTHING, or for a spectator."""

    def __init__(self, position: Position, viewer: int | None) -> None:
        self.position = position
        self._viewer = viewer
        self.seat = None if viewer == EVERYTHING else viewer

    @property
    def sees_all(self) -> bool:
        if self._viewer is None:
            return not self.position.has_people or self.position.seat is None
        return self._viewer == EVERYTHING

    def explored(self) -> Region:
        if self.seat is None:
            return self.position.world.torus.everywhere if self.sees_all else 0
        return self.position.players[self.seat].explored

    def sight(self) -> Region:
        return self.explored() if self.seat is None else fog.sight(self.position, self.seat)

    def terrain(self) -> str:
        world = self.position.world
        codes = np.frombuffer(world.terrain.encode(), np.uint8)
        explored = to_grid(self.explored(), world.torus.size)
        return np.where(explored, codes, np.uint8(ord(UNEXPLORED))).tobytes().decode()

    def owns(self, owner: int | None) -> bool:
        return owner is not None and (self.sees_all or owner == self.seat)

    def units(self, seen: Region) -> dict[str, UnitView]:
        """Those in a part of the viewer's sight."""
        position = self.position
        own = sum(
            player.presence | player.holdings
            for seat, player in enumerate(position.players)
            if self.owns(seat)
        )
        units: dict[str, UnitView] = {
            str(unit.id): self._own_unit(unit)
            for tile in tiles_of(own & seen)
            for unit in position.units_at(tile)
        }
        for enemy in [] if self.seat is None else fog.sightings(position, self.seat, seen):
            units[foreign_key(enemy.tile)] = UnitView(*enemy)
        return units

    def cities(self, area: Region) -> dict[int, CityView]:
        tiles = tiles_of(self.position.world.cities & self.explored() & area)
        return {tile: self._city(tile) for tile in tiles}

    def countdown(self) -> int | None:
        if self.seat is None or self.seat in self.position.out:
            return None
        player = self.position.players[self.seat]
        return None if player.holdings else player.turns_to_take_city

    def dispatch(self) -> tuple[Line, ...]:
        return () if self.seat is None else self.position.players[self.seat].dispatch

    def _own_unit(self, unit: Unit) -> OwnUnitView:
        order = self.position.orders.get(unit.id)
        return OwnUnitView(
            unit.kind,
            unit.owner,
            unit.tile,
            unit.health,
            unit.id,
            unit.moves,
            unit.fuel if unit.kind.fuel else None,
            unit.fortified,
            unit.submerged,
            unit.aboard,
            unit.cargo,
            OrderView(order.name, self.position.goal_of(order)) if order else None,
        )

    def _city(self, tile: int) -> CityView:
        position, city = self.position, self.position.cities[tile]
        if city.owner is not None and self.owns(city.owner):
            port, cost = position.world.is_port(tile), position.cost(city.owner, city.builds)
            return OwnCityView(
                city.owner, port, city.builds, city.progress, cost, city.rally, city.garrison
            )
        if self.seat is None:
            return CityView(city.owner)
        return CityView(position.players[self.seat].known_cities[tile])


def foreign_key(tile: int) -> str:
    """Another player's unit is known only by its place: an id would tell of hidden ones."""
    return f"@{tile}"
