"""Which steps are legal, and moving a unit."""

from enum import StrEnum, auto

from engine.conquest import fog
from engine.conquest.events import Crash
from engine.conquest.kinds import CARGO, TROOPS, Kind
from engine.conquest.pieces import Unit
from engine.conquest.play import Play
from engine.conquest.position import Position
from engine.conquest.world import TERRAIN_NAMES
from engine.ruleset import IllegalAction


class Effect(StrEnum):
    MOVE = auto()
    ENTER = auto()
    BOARD = auto()
    ATTACK = auto()


def judge_step(position: Position, unit: Unit, tile: int) -> Effect:
    """What stepping to a neighbouring tile would do. Raises IllegalAction.

    Everything beside a unit is visible to its owner, so no answer gives anything away.
    """
    if not unit.moves:
        require_move(unit)
    if tile in position.standing:
        other = position.units[position.standing[tile]]
        if other.owner != unit.owner:
            return Effect.ATTACK
        require_berth(other, unit)
        return Effect.BOARD
    if city := position.cities.get(tile):
        if city.owner == unit.owner:
            if not city.has_room:
                raise IllegalAction("That city's garrison is full.")
            return Effect.ENTER
        if unit.kind not in TROOPS and unit.kind is not Kind.MISSILE:
            raise IllegalAction("Only Infantry, Tanks and Missiles attack cities.")
        return Effect.ATTACK
    if (terrain := position.world.terrain[tile]) not in unit.kind.terrain:
        raise IllegalAction(f"The {unit.name} can't move onto a {TERRAIN_NAMES[terrain]} tile.")
    return Effect.MOVE


def require_move(unit: Unit) -> None:
    if unit.fortified:
        raise IllegalAction(f"The {unit.name} is fortified. Wake it first.")
    if not unit.moves:
        raise IllegalAction(f"The {unit.name} has no moves left.")


def require_berth(carrier: Unit, unit: Unit) -> None:
    if carrier.can_load(unit):
        return
    if unit.kind not in CARGO.get(carrier.kind, ()):
        raise IllegalAction(f"Your {carrier.name} is there, and can't carry the {unit.name}.")
    if unit.cargo:
        raise IllegalAction("A loaded unit can't board.")
    raise IllegalAction(
        "Cargo can't load." if carrier.aboard else f"The {carrier.name} has no room."
    )


def spend_move(unit: Unit) -> None:
    unit.moves -= 1
    if unit.fuel:
        unit.fuel -= 1


def relocate(play: Play, unit: Unit, tile: int, carrier: Unit | None = None) -> None:
    position, source = play.position, unit.tile
    position.lift(unit)
    position.put(unit, tile, carrier)
    if carrier or tile in position.cities:
        unit.fuel, unit.submerged = unit.kind.fuel, False
    else:
        fog.look(position, unit.owner, tile, unit.sight)
    play.audience.stepped(unit, source)


def crash_if_dry(play: Play, unit: Unit) -> bool:
    if unit.fuel or not play.position.is_airborne(unit):
        return False
    play.position.destroy(unit)
    play.audience.happened(Crash(unit.kind, unit.owner, unit.tile))
    return True
