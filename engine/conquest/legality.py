"""Checking commands to units and cities. Each check raises IllegalAction."""

from engine.conquest.kinds import GROUND, SHIPS, TROOPS, Kind
from engine.conquest.movement import require_berth, require_move
from engine.conquest.pieces import City, Unit
from engine.conquest.position import Position
from engine.conquest.routes import Chart
from engine.ruleset import IllegalAction


def own_unit(position: Position, seat: int | None, number: int | None) -> Unit:
    unit = position.units.get(number or 0)
    if not unit or unit.owner != seat:
        raise IllegalAction(f"You have no unit {number}.")
    return unit


def own_city(position: Position, seat: int | None, tile: int | None) -> City:
    city = None if tile is None else position.cities.get(tile)
    if not city or seat is None or city.owner != seat:
        raise IllegalAction(f"You have no city on tile {tile}.")
    return city


def require_tile(position: Position, tile: int) -> None:
    _require(tile < position.world.torus.size, f"There is no tile {tile}.")


def buildable(position: Position, city: City) -> list[Kind]:
    is_port = position.world.is_port(city.tile)
    return [kind for kind in Kind if is_port or kind not in SHIPS]


def check_command(position: Position, unit: Unit, verb: str, target: int | None) -> None:
    """Any but a step. Without a target, `go` and `patrol` are checked as far as they can be."""
    match verb:
        case "wake":
            _require(unit.fortified, f"The {unit.name} isn't fortified.")
        case "cancel":
            _require(unit.id in position.orders, f"The {unit.name} has no order.")
        case "board" | "leave" | "fortify" | "dive" | "surface":
            _check_action(position, unit, verb, target)
            require_move(unit)
        case _:
            _require(not unit.fortified, f"The {unit.name} is fortified. Wake it first.")
            _check_order(position, unit, verb, target)


def _check_action(position: Position, unit: Unit, verb: str, target: int | None) -> None:
    city = position.cities.get(unit.tile)
    match verb:
        case "board":
            carrier = own_unit(position, unit.owner, target)
            _require(bool(city) and carrier.tile == unit.tile, "Both must be in the same city.")
            _require(carrier.id != unit.aboard, f"The {unit.name} is already aboard.")
            require_berth(carrier, unit)
        case "leave":
            _require(bool(city and unit.aboard), f"The {unit.name} isn't aboard in a city.")
            _require(bool(city and city.has_room), "That city's garrison is full.")
        case "fortify":
            _require(unit.kind in TROOPS, "Only Infantry and Tanks fortify.")
            _require(not unit.aboard, "A unit can't fortify while it is aboard.")
        case _:
            _require(unit.kind is Kind.SUBMARINE, "Only Submarines dive and surface.")
            _require(not city, "A Submarine dives and surfaces only at sea.")
            where = "submerged" if unit.submerged else "on the surface"
            _require(unit.submerged == (verb == "surface"), f"The Submarine is already {where}.")


def _check_order(position: Position, unit: Unit, verb: str, target: int | None) -> None:
    match verb:
        case "sentry":
            _require(not position.is_airborne(unit), "An aircraft can't wait in the air.")
        case "await":
            _require(unit.kind in GROUND, "Only ground units wait for a transport.")
            _require(not unit.aboard, f"The {unit.name} is already aboard.")
            _require(not unit.cargo, "A loaded unit can't board.")
        case "fill":
            _require(unit.kind is Kind.TRANSPORT, "Only a Transport waits until it is full.")
            _require(unit.has_room, "The Transport is already full.")
        case "go" | "patrol" if target is not None:
            require_tile(position, target)
            _require(target != unit.tile, f"The {unit.name} is already there.")
            route = Chart(position, unit).route_to(target)
            _require(route is not None, f"The {unit.name} has no route there.")


def _require(holds: bool, refusal: str) -> None:
    if not holds:
        raise IllegalAction(refusal)
