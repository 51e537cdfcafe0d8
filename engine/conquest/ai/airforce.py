"""Fighters and Bombers: scouting, hunting and repairs."""

from engine.conquest.ai.driving import Driver
from engine.conquest.ai.fights import needs_repair
from engine.conquest.ai.flights import Pilot
from engine.conquest.ai.survey import Survey
from engine.conquest.kinds import Kind
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region


def fly_missions(driver: Driver, survey: Survey) -> None:
    helm, torus = driver.helm, driver.torus
    war = survey.enemy_cities | survey.invaders
    scouts = Pilot(driver, survey.frontier or war)
    # Only a computer that took over from a person has Missiles; they wait for a target at home.
    for unit in survey.by_kind[Kind.MISSILE]:
        scouts.land(unit)
    hunters = Pilot(driver, war) if war else scouts
    beats = torus.spread(survey.enemy_cities & ~helm.sight) | torus.spread(survey.invaders)
    for pilot, kind in ((scouts, Kind.FIGHTER), (hunters, Kind.BOMBER)):
        for unit in survey.by_kind[kind]:
            while unit.moves and _fly_leg(driver, pilot, unit, beats if pilot is hunters else 0):
                beats &= ~torus.disc(unit.tile, unit.sight)


def _fly_leg(driver: Driver, pilot: Pilot, unit: Unit, beats: Region) -> bool:
    """Whether it moved."""
    is_healing = unit.tile in driver.helm.cities and unit.health < unit.kind.health
    if is_healing or needs_repair(unit):
        return pilot.land(unit)
    beats &= ~driver.torus.disc(unit.tile, unit.sight)
    return (
        pilot.fly(unit, pilot.plan_sortie(unit, beats)) or pilot.scout(unit) or pilot.rebase(unit)
    )
