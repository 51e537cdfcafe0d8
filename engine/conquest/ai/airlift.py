"""Helicopters: flying Tanks straight to the cities that they are to take."""

from typing import Final

from engine.conquest.ai.driving import Driver
from engine.conquest.ai.duties import Duty
from engine.conquest.ai.flights import Pilot
from engine.conquest.ai.survey import Survey
from engine.conquest.kinds import Kind
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region, region_of

# A Tank this near its work gets there as soon by itself.
_DRIVING_DISTANCE: Final = 4


class Airlift:
    def __init__(self, driver: Driver, survey: Survey, duties: list[Duty]) -> None:
        self._driver, self._helm, self._torus = driver, driver.helm, driver.torus
        self._survey = survey
        self._pilot = Pilot(driver, self._helm.foreign_cities or survey.frontier)
        self._tanks = [unit for island in survey.islands for unit in island.spare]
        # Cities that another Tank is about to attack.
        self._claimed: Region = 0
        for unit, purpose, way in duties:
            if purpose == "scout" or not way.within(_DRIVING_DISTANCE) >> unit.tile & 1:
                self._tanks.append(unit)
            elif purpose == "capture":
                self._claimed |= way.within(0)

    def run(self) -> None:
        for helicopter in self._survey.by_kind[Kind.HELICOPTER]:
            while helicopter.moves and self._fly_leg(helicopter):
                pass

    def _fly_leg(self, helicopter: Unit) -> bool:
        """Whether it may have more to do this turn."""
        pilot = self._pilot
        if helicopter.cargo:
            goals = self._helm.foreign_cities & ~self._claimed
        else:
            self._tanks = [unit for unit in self._tanks if unit.health and not unit.aboard]
            goals = region_of(unit.tile for unit in self._tanks)
        route = pilot.plan_sortie(helicopter, self._torus.spread(goals))
        if route is None:
            return pilot.scout(helicopter) or pilot.rebase(helicopter)
        goals &= self._torus.around(route[-1] if route else helicopter.tile)
        pilot.fly(helicopter, route)
        return (self._drop if helicopter.cargo else self._pick_up)(helicopter, goals)

    def _drop(self, helicopter: Unit, city: Region) -> bool:
        tank = self._helm.units[helicopter.cargo[0]]
        self._claimed |= city
        if not tank.moves or not self._driver.storm(tank):
            return False
        if tank.health and not tank.aboard:
            # It refuels in the new city, and has its Tank at hand for the next hop.
            self._driver.bases.update()
            self._pilot.fly(helicopter, [tank.tile])
            self._tanks.append(tank)
        return not helicopter.cargo

    def _pick_up(self, helicopter: Unit, tiles: Region) -> bool:
        helm = self._helm
        tank = max((unit for unit in self._tanks if tiles >> unit.tile & 1), key=lambda u: u.moves)
        self._tanks.remove(tank)
        is_beside = helicopter.tile in self._torus.neighbours[tank.tile]
        if is_beside and tank.moves and helicopter.tile not in helm.cities:
            helm.step(tank, helicopter.tile)
        elif is_beside:
            self._driver.walk(tank, helicopter.tile)
        if tank.moves and tank.tile == helicopter.tile and not tank.aboard:
            helm.command("board", tank.id, helicopter.id)
        return bool(helicopter.cargo)
