"""Where a unit can go, by what its owner knows."""

import functools

from engine.conquest import fog
from engine.conquest.fields import Field
from engine.conquest.pieces import Unit
from engine.conquest.position import Position
from engine.conquest.regions import Region, region_of


class Chart:
    """Good until anything but the unit moves, or more of the world is seen."""

    def __init__(self, position: Position, unit: Unit) -> None:
        world, seat = position.world, unit.owner
        self._position, self._unit, self._torus = position, unit, world.torus
        self._player = player = position.players[seat]
        unexplored = world.torus.everywhere ^ player.explored
        enemies = fog.enemies_in(position, seat, fog.sight(position, seat))
        self.hostile = region_of(enemy.tile for enemy in enemies) | (
            world.cities & player.explored ^ player.holdings
        )
        # Leaving a tile frees it.
        left = 0 if unit.aboard else 1 << unit.tile
        full = region_of(city.tile for city in position.cities_of(seat) if not city.has_room)
        self._harbours = player.holdings & (~full | left)
        self._friends = player.presence & ~left | player.holdings ^ self._harbours
        ground = world.region(unit.kind.terrain) | unexplored | self._harbours
        self.passable = ground & ~(self.hostile | self._friends)

    @functools.cached_property
    def carriers(self) -> Region:
        """Those that it could board."""
        position, unit = self._position, self._unit
        return region_of(
            each.tile
            for each in position.units_of(unit.owner)
            if (each.can_load(unit) or each.id == unit.aboard) and position.is_on_map(each)
        )

    @functools.cached_property
    def landings(self) -> Field:
        """The way to the nearest place where an aircraft can refuel."""
        return Field(self._torus, self._harbours | self.carriers, self.passable)

    def route_to(self, goal: int) -> list[int] | None:
        """A friend that stands on the goal may yet move away, so it bars only the last step."""
        if not (self.passable | self._friends) >> goal & 1:
            return None
        return Field(self._torus, 1 << goal, self.passable).route(self._unit.tile, goal)

    def route_beside(self, goal: int) -> list[int] | None:
        route = Field(self._torus, 1 << goal, self.passable).route(self._unit.tile, goal)
        return route and route[:-1]

    def route_to_frontier(self) -> list[int] | None:
        known = self.passable & self._player.explored
        frontier = frontier_of(self._position, self._unit.owner) & known & ~(1 << self._unit.tile)
        return Field(self._torus, frontier, known).route(self._unit.tile)

    def reach(self, steps: int) -> Region:
        if not steps:
            return 0
        start = 1 << self._unit.tile
        inner = self._torus.flood(start, self.passable, steps - 1)
        return self._torus.spread(inner) & (self.passable | self.carriers) & ~start

    def strands(self, tile: int, fuel: int) -> bool:
        """Whether arriving there with this much fuel leaves an aircraft unable to land."""
        return self._unit.kind.fuel > 0 and self.landings.distance(tile, fuel) > fuel

    def count_safe_steps(self, route: list[int]) -> int:
        fuel = self._unit.fuel
        for steps, tile in enumerate(route):
            if self.strands(tile, fuel - 1):
                return steps
            fuel = self._unit.kind.fuel if self._harbours >> tile & 1 else fuel - 1
        return len(route)


def frontier_of(position: Position, seat: int) -> Region:
    torus, explored = position.world.torus, position.players[seat].explored
    return torus.spread(torus.everywhere ^ explored) & explored
