"""A computer's turn."""

from contextlib import suppress

from engine.conquest.actions import Script
from engine.conquest.ai import airforce, army, duties, ferries, navy
from engine.conquest.ai.airlift import Airlift
from engine.conquest.ai.driving import Driver
from engine.conquest.ai.levels import Level
from engine.conquest.ai.outlook import Helm, TurnOver
from engine.conquest.ai.production import Quartermaster
from engine.conquest.ai.survey import Survey
from engine.conquest.kinds import Kind
from engine.conquest.play import Play
from engine.ruleset import IllegalAction


def play_turn(play: Play, level: Level) -> Script:
    """Play the turn of the seat to move, and return all that it did.

    It remembers nothing from turn to turn but what the rules do, so it can take over anywhere.
    """
    if play.position.seat is None:
        raise IllegalAction("The game is over.")
    helm = Helm(play, play.position.seat)
    with suppress(TurnOver):
        _give_orders(helm, level)
        helm.command("end")
    return helm.script


def _give_orders(helm: Helm, level: Level) -> None:
    driver = Driver(helm, level)
    for unit in helm.units.values():
        # Only a person fortifies a Tank.
        if unit.fortified and unit.kind is Kind.TANK:
            helm.command("wake", unit.id)
    driver.fights.engage(list(helm.units.values()))
    survey = Survey(helm)
    work = duties.assign(helm, survey, level)
    if survey.by_kind[Kind.HELICOPTER]:
        Airlift(driver, survey, work).run()
    army.carry_out(driver, work)
    unbooked = {unit.id for unit in ferries.sail(driver, survey)}
    for island in survey.islands:
        army.wait_on_coast(driver, island, unbooked)
    army.post_infantry(driver, survey)
    navy.patrol(driver, survey)
    airforce.fly_missions(driver, survey)
    driver.fights.engage(list(helm.units.values()))
    Quartermaster(helm, survey, level).order_all()
