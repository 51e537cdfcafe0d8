"""Attacks on units and cities."""

from engine.conquest import alerts, fog, odds
from engine.conquest.events import Battle, Capture, Side
from engine.conquest.kinds import MISSILE_DAMAGE, Kind
from engine.conquest.movement import relocate
from engine.conquest.odds import MILITIA, Combatant
from engine.conquest.pieces import Unit
from engine.conquest.play import Play
from engine.conquest.settings import PLAYER_NAMES


def attack(play: Play, unit: Unit, tile: int) -> None:
    position = play.position
    city = position.cities.get(tile)
    defender = next(iter(position.units_at(tile)), None)
    own, foe = position.combatant(unit), position.combatant(defender) if defender else MILITIA
    hits = _fight(play, own, foe)
    owner = defender.owner if defender else position.cities[tile].owner
    battle = Battle(
        Side(unit.kind, unit.owner, unit.tile, own.health, own.health - hits.count("a")),
        Side(foe.kind or "militia", owner, tile, foe.health, foe.health - hits.count("d")),
        hits,
    )
    _report(play, battle, defender)
    for fighter, side in ((unit, battle.attacker), (defender, battle.defender)):
        if fighter:
            fighter.health = side.left
            if not side.left:
                position.destroy(fighter)
    play.audience.fought(battle)
    if defender:
        alerts.halt(play, defender, "it was attacked")
    if not unit.health:
        return
    if not defender:
        fog.change_owner(position, tile, unit.owner)
        play.audience.happened(Capture(tile, unit.owner))
        relocate(play, unit, tile)
    elif not city and position.world.terrain[tile] in unit.kind.terrain:
        relocate(play, unit, tile)


def _fight(play: Play, attacker: Combatant, defender: Combatant) -> str:
    """A letter for each point lost: `a` by the attacker, `d` by the defender."""
    if attacker.kind is Kind.MISSILE:
        return "d" * min(MISSILE_DAMAGE, defender.health if defender.kind else 0) + "a"
    chance, hits = float(odds.hit_chance(attacker, defender)), ""
    while hits.count("a") < attacker.health and hits.count("d") < defender.health:
        hits += "d" if play.dice.random() < chance else "a"
    return hits


def _report(play: Play, battle: Battle, defender: Unit | None) -> None:
    attacker, side = battle.attacker, battle.defender
    if side.owner is None or attacker.owner is None:
        return
    foe = f"{PLAYER_NAMES[attacker.owner]}'s {attacker.kind.title()}"
    if side.left:
        name = defender.name if defender else "City"
        play.report(side.owner, "attacked", side.tile, f"{name} survived an attack by {foe}.")
    elif defender:
        aboard = f", with {len(defender.cargo)} aboard" if defender.cargo else ""
        play.report(side.owner, "lost", side.tile, f"{defender.name} lost to {foe}{aboard}.")
    else:
        play.report(side.owner, "city", side.tile, f"City lost to {foe}.")
