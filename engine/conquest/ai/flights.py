"""Flying an aircraft out and home, never further than its fuel allows."""

import functools
from typing import Final

from engine.conquest.ai.bases import RESERVE
from engine.conquest.ai.driving import Driver
from engine.conquest.fields import Field
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region

_LONGEST_SORTIE: Final = 12
# Another base must be this much nearer the action to be worth the flight.
_WORTH_MOVING: Final = 3


class Pilot:
    def __init__(self, driver: Driver, action: Region) -> None:
        """Idle aircraft move to the cities nearest `action`."""
        self._driver, self._helm, self._torus = driver, driver.helm, driver.torus
        self._bases, self._action = driver.bases, action

    def plan_sortie(self, unit: Unit, goals: Region) -> list[int] | None:
        """The way to the nearest goal from which it could still land."""
        goals &= self._torus.disc(unit.tile, _LONGEST_SORTIE) & self._bases.safe_after(unit, 0)
        if not goals:
            return None
        ways = self._helm.ways_from(unit)
        for steps in range(min(unit.fuel, _LONGEST_SORTIE) + 1):
            if not (goals := goals & self._bases.safe_after(unit, steps)):
                break
            if reached := goals & ways.within(steps):
                return ways.route_out(reached)
        return None

    def scout(self, unit: Unit) -> bool:
        """Fly a little towards the unknown, if fuel allows."""
        if self._driver.peek(unit, self._bases.safe_after(unit, 1)):
            return True
        route = self.plan_sortie(unit, self._helm.frontier())
        return self.fly(unit, route[: max(1, len(route) - unit.sight)] if route else None)

    def fly(self, unit: Unit, route: list[int] | None) -> bool:
        """Whether it moved."""
        moves = unit.moves
        self._driver.follow(unit, route or [])
        return unit.moves < moves

    def land(self, unit: Unit) -> bool:
        """Head for the nearest base. Whether it moved."""
        if unit.tile in self._helm.cities:
            return False
        self._bases.update()
        ways = self._helm.ways_from(unit)
        route = ways.route_out(self._bases.way_home.within(0), unit.fuel)
        return self.fly(unit, route or ways.route_out(self._helm.holdings))

    def rebase(self, unit: Unit) -> bool:
        """Head for the base within range that is nearest the action. Whether it moved."""
        distances, distance = self._distances, self._torus.distance
        bar = distances[unit.tile] - _WORTH_MOVING if unit.tile in distances else None
        for city, steps in distances.items():
            if bar is not None and steps > bar:
                break
            if distance(unit.tile, city) <= unit.fuel - RESERVE and self._bases.has_room(city):
                route = self._helm.ways_from(unit).route_out(1 << city, unit.fuel - 1)
                if self.fly(unit, route):
                    return True
        return self.land(unit)

    @functools.cached_property
    def _distances(self) -> dict[int, int]:
        """From each city to the action, the nearest first."""
        field = Field(self._torus, self._action, self._torus.everywhere)
        distances = {city: field.distance(city) for city in self._helm.cities}
        return dict(sorted(distances.items(), key=lambda item: item[1]))
