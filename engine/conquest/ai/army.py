"""Moving troops over land."""

from collections.abc import Collection
from typing import Final

from engine.conquest.ai.driving import Driver
from engine.conquest.ai.duties import Duty
from engine.conquest.ai.survey import Island, Survey
from engine.conquest.fields import FAR, Field
from engine.conquest.kinds import Kind
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region, tiles_of
from engine.conquest.world import PLAIN

# A scout leaves the frontier this near its goal to nobody else.
_SCOUTS_APART: Final = 5
_QUAY_RADIUS: Final = 3


def carry_out(driver: Driver, duties: list[Duty]) -> None:
    claimed: Region = 0
    for unit, purpose, way in duties:
        if not unit.moves or unit.aboard:
            continue
        if purpose == "scout":
            claimed |= _scout(driver, unit, way, claimed)
        else:
            driver.march(unit, way)


def wait_on_coast(driver: Driver, island: Island, unbooked: Collection[int]) -> None:
    """Spare Tanks gather where a Transport is being built, or else on the nearest beach."""
    helm, torus = driver.helm, driver.torus
    if not (tanks := [unit for unit in island.spare if unit.moves and unit.id in unbooked]):
        return
    beaches = torus.spread(island.shore) & island.land & ~helm.holdings
    quays = 0
    for tile in tiles_of(island.cities):
        if helm.cities[tile].builds is Kind.TRANSPORT:
            quays |= torus.disc(tile, _QUAY_RADIUS) & beaches
    goals = quays if quays.bit_count() > len(island.spare) else beaches
    way = Field(torus, goals & ~helm.blocked, island.land)
    for unit in tanks:
        if not goals >> unit.tile & 1:
            driver.march(unit, way)


def post_infantry(driver: Driver, survey: Survey) -> None:
    """Infantry climb to the cities that no Tank can reach, and otherwise dig in."""
    helm = driver.helm
    way = Field(driver.torus, walled_work(survey), helm.known(Kind.INFANTRY.terrain))
    for unit in survey.by_kind[Kind.INFANTRY]:
        if not unit.moves or unit.aboard:
            continue
        if way.distance(unit.tile) not in (0, FAR):
            driver.march(unit, way)
        elif unit.tile in helm.cities:
            helm.command("fortify", unit.id)
        else:
            driver.march(unit, Field(driver.torus, helm.holdings, helm.known(unit.kind.terrain)))


def walled_work(survey: Survey) -> Region:
    """The foreign cities that mountains cut off from the ocean and from all its Tanks."""
    return sum(
        island.targets
        for island in survey.islands
        if not (island.shore or island.frontier or island.cities or island.tanks)
    )


def _scout(driver: Driver, unit: Unit, way: Field, claimed: Region) -> Region:
    """Returns the part of the frontier that it takes on."""
    helm, torus = driver.helm, driver.torus
    goal = unit.tile
    while unit.moves and not driver.storm(unit):
        frontier, ways = helm.frontier() & helm.known(PLAIN), helm.ways_from(unit)
        route = ways.route_out(frontier & ~claimed) or ways.route_out(frontier)
        if not route:
            driver.march(unit, way)
            break
        goal = route[-1]
        if not driver.walk(unit, route[0]):
            break
    return torus.disc(goal, _SCOUTS_APART)
