"""One step and all that follows from it, whoever ordered it."""

from engine.conquest import alerts, combat
from engine.conquest.kinds import Kind
from engine.conquest.movement import Effect, crash_if_dry, judge_step, relocate, spend_move
from engine.conquest.pieces import Unit
from engine.conquest.play import Play


def take_step(play: Play, unit: Unit, tile: int) -> None:
    """Raises IllegalAction, having changed nothing."""
    position = play.position
    effect = judge_step(position, unit, tile)
    spend_move(unit)
    if effect is Effect.ATTACK:
        combat.attack(play, unit, tile)
    else:
        relocate(play, unit, tile, position.unit_at(tile))
    if not unit.fuel:
        crash_if_dry(play, unit)
    if position.orders:
        if unit.aboard:
            _check_filled(play, position.units[unit.aboard])
        alerts.raise_alarm(play, tile)
        if unit.kind is Kind.TRANSPORT and unit.health:
            _call_passengers(play, unit)


def shift_in_city(play: Play, unit: Unit, carrier: Unit | None) -> None:
    """Board a unit of the garrison, or leave one."""
    unit.moves -= 1
    relocate(play, unit, unit.tile, carrier)
    if carrier:
        _check_filled(play, carrier)


def catch_transport(play: Play, unit: Unit) -> None:
    """Board the oldest Transport with room that is beside the unit, or in its city."""
    position = play.position
    nearby = [position.unit_at(tile) for tile in position.world.torus.neighbours[unit.tile]]
    if unit.tile in position.cities:
        nearby += position.units_at(unit.tile)
    transports = [
        each
        for each in nearby
        if each and each.owner == unit.owner and each.kind is Kind.TRANSPORT and each.can_load(unit)
    ]
    if unit.moves and transports:
        transport = min(transports, key=lambda each: each.id)
        del position.orders[unit.id]
        if transport.tile == unit.tile:
            shift_in_city(play, unit, transport)
        else:
            take_step(play, unit, transport.tile)


def _call_passengers(play: Play, transport: Unit) -> None:
    position = play.position
    for number in sorted(position.orders):
        order, unit = position.orders.get(number), position.units[number]
        if order and order.name == "await" and unit.owner == transport.owner:
            catch_transport(play, unit)


def _check_filled(play: Play, carrier: Unit) -> None:
    order = play.position.orders.get(carrier.id)
    if order and order.name == "fill" and not carrier.has_room:
        del play.position.orders[carrier.id]
