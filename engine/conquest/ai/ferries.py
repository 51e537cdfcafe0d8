"""Loading, sailing and landing Transports."""

from engine.conquest.ai import navy
from engine.conquest.ai.driving import Driver
from engine.conquest.ai.survey import Island, Survey
from engine.conquest.ai.voyages import Harbourmaster
from engine.conquest.fields import Field
from engine.conquest.pieces import Unit


def sail(driver: Driver, survey: Survey) -> list[Unit]:
    """Returns the spare Tanks that no ship is coming for."""
    harbourmaster = Harbourmaster(driver.helm, survey)
    for ship in harbourmaster.ships:
        # Once it has loaded or met land in the fog, it may have moves left for another errand.
        for _ in range(ship.moves):
            if not _run_errand(driver, survey, harbourmaster, ship) or not ship.moves:
                break
    return harbourmaster.list_unbooked()


def _run_errand(driver: Driver, survey: Survey, harbourmaster: Harbourmaster, ship: Unit) -> bool:
    """Whether it should look for another."""
    if not (voyage := harbourmaster.plan(ship)):
        navy.explore(driver, survey, ship)
        return False
    has_arrived = driver.follow(ship, voyage.route)
    if voyage.island:
        if has_arrived:
            _land(driver, ship, voyage.island)
        elif ship.moves:
            voyage.island.inbound -= len(ship.cargo)
        return not has_arrived
    if not voyage.passengers:
        return True
    berth = voyage.route[-1] if voyage.route else ship.tile
    way = Field(driver.torus, driver.torus.around(berth) & survey.plains, survey.plains)
    for unit in voyage.passengers:
        _embark(driver, ship, unit, way)
    return all(unit.aboard for unit in voyage.passengers)


def _embark(driver: Driver, ship: Unit, unit: Unit, way: Field) -> None:
    helm, torus = driver.helm, driver.torus
    driver.march(unit, way)
    is_beside = ship.tile in torus.neighbours[unit.tile] and ship.tile not in helm.cities
    if unit.moves and is_beside and ship.can_load(unit):
        helm.step(unit, ship.tile)


def _land(driver: Driver, ship: Unit, island: Island) -> None:
    helm, torus = driver.helm, driver.torus
    wanted = len(ship.cargo) if island.enemy_cities else island.shortfall + len(ship.cargo)
    for number in ship.cargo[:wanted]:
        unit = helm.units[number]
        if not unit.moves or driver.storm(unit):
            continue
        goals = island.targets & helm.foreign_cities or island.frontier
        way = Field(torus, goals, island.land)
        beach = torus.around(ship.tile) & island.land & ~helm.blocked
        if beach:
            nearest = beach & way.within(way.distance_to(beach)) or beach
            if driver.walk(unit, nearest.bit_length() - 1):
                driver.march(unit, way)
