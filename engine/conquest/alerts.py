"""Interrupting standing orders."""

from typing import Final

from msgspec import structs

from engine.conquest import fog
from engine.conquest.events import Halt
from engine.conquest.kinds import LONGEST_SIGHT
from engine.conquest.pieces import Unit
from engine.conquest.play import Play
from engine.conquest.position import Position

# A step can show or hide an enemy at the edge of the mover's sight, and the edge of another's.
_FELT_WITHIN: Final = 2 * LONGEST_SIGHT + 1


def halt(play: Play, unit: Unit, reason: str) -> None:
    if play.position.orders.pop(unit.id, None):
        text = f"{unit.name} stopped: {reason}."
        play.report(unit.owner, "halted", unit.tile, text)
        play.audience.happened(Halt(unit.id, unit.tile, text))


def enemies_near(position: Position, unit: Unit) -> tuple[int, ...]:
    """The ids of the visible enemies within its sight range."""
    if not position.world.torus.disc(unit.tile, unit.sight) & position.rivals_presence(unit.owner):
        return ()
    seen = fog.sight_near(position, unit.owner, unit.tile, unit.sight)
    return tuple(enemy.id for enemy in fog.enemies_in(position, unit.owner, seen))


def raise_alarm(play: Play, tile: int) -> None:
    """Halt the units to which an action at this tile has shown a new enemy."""
    position = play.position
    if not position.orders:
        return
    distance = position.world.torus.distance
    for number, order in list(position.orders.items()):
        unit = position.units[number]
        if distance(tile, unit.tile) <= _FELT_WITHIN:
            enemies = enemies_near(position, unit)
            if not set(enemies) <= set(order.noticed):
                halt(play, unit, "an enemy came into sight")
            elif enemies != order.noticed:
                position.orders[number] = structs.replace(order, noticed=enemies)
