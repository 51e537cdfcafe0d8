"""Warships: escorting, exploring and lying in wait."""

from engine.conquest.ai.driving import Driver
from engine.conquest.ai.fights import needs_repair
from engine.conquest.ai.survey import Survey
from engine.conquest.kinds import SHIPS, Kind
from engine.conquest.pieces import Unit


def patrol(driver: Driver, survey: Survey) -> None:
    helm, torus = driver.helm, driver.torus
    # Until an enemy is known, there is nothing to guard a Transport from.
    convoys = [
        ship for ship in survey.by_kind[Kind.TRANSPORT] if ship.cargo and survey.enemy_cities
    ]
    for ship in list(helm.units.values()):
        if ship.kind not in SHIPS or ship.kind is Kind.TRANSPORT or not ship.moves:
            continue
        if needs_repair(ship) or (ship.tile in helm.cities and ship.health < ship.kind.health):
            driver.head_for(ship, helm.holdings)
        elif convoys and ship.kind.moves >= Kind.TRANSPORT.moves:
            convoy = min(convoys, key=lambda each: torus.distance(ship.tile, each.tile))
            convoys.remove(convoy)
            # It keeps off the beaches, where the Transport will need to be.
            offshore = survey.ocean & ~torus.spread(survey.plains)
            driver.head_for(
                ship, torus.disc(convoy.tile, 2) & offshore or torus.disc(convoy.tile, 3)
            )
        elif not explore(driver, survey, ship):
            ports = torus.flood(survey.enemy_cities, survey.ocean, 3)
            if not driver.head_for(ship, ports & ~torus.spread(survey.plains)):
                driver.head_for(ship, survey.ocean)


def explore(driver: Driver, survey: Survey, ship: Unit) -> bool:
    """Whether there was anything to explore."""
    helm = driver.helm
    if not survey.frontier & survey.ocean:
        return False
    while ship.moves:
        sea = helm.known(ship.kind.terrain)
        if not driver.peek(ship, sea):
            route = helm.ways_from(ship).route_out(helm.frontier() & sea)
            if not route:
                return False
            if not driver.follow(ship, route[: max(1, len(route) - ship.sight)]):
                break
    return True
