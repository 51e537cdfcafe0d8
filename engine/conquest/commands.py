"""Carrying out a player's command."""

from engine.conquest import alerts, fog, legality, orders, steps, turns
from engine.conquest.actions import HANDOVER, Action, Command, Script
from engine.conquest.pieces import City, Unit
from engine.conquest.play import Play
from engine.conquest.position import Position
from engine.ruleset import RESIGN, TIMEOUT, IllegalAction


def perform(play: Play, seat: int, action: Action) -> None:
    """Raises IllegalAction."""
    if isinstance(action, Script):
        for command in action.commands:
            perform(play, seat, command)
        return
    position = play.position
    require_turn(position, seat, action.verb)
    if action.verb == "move":
        for direction in action.detail or "":
            move(play, legality.own_unit(position, seat, action.subject), int(direction))
    elif action.subject is None:
        _command_player(play, seat, action.verb)
    elif action.verb in ("build", "rally"):
        _command_city(position, legality.own_city(position, seat, action.subject), action)
    else:
        _command_unit(play, legality.own_unit(position, seat, action.subject), action)


def require_turn(position: Position, seat: int, verb: str) -> None:
    if position.seat is None:
        raise IllegalAction("The game is over.")
    if verb in (RESIGN, HANDOVER):
        if seat not in position.seats_in_play or not position.players[seat].is_person:
            raise IllegalAction("You are no longer in this game.")
    elif seat != position.seat:
        raise IllegalAction("It isn't your turn.")


def move(play: Play, unit: Unit, direction: int) -> None:
    position = play.position
    if position.seat is None:
        raise IllegalAction("The game is over.")
    position.orders.pop(unit.id, None)
    count = len(position.units)
    tile = position.world.torus.neighbours[unit.tile][direction]
    steps.take_step(play, unit, tile)
    if len(position.units) < count or tile in position.cities:
        turns.remove_beaten(play)


def _command_player(play: Play, seat: int, verb: str) -> None:
    position, player = play.position, play.position.players[seat]
    if verb == RESIGN:
        turns.eliminate(play, [seat], resigned=True)
    elif verb == HANDOVER:
        player.is_person, player.news, player.dispatch = False, (), ()
        for unit in position.units_of(seat):
            position.orders.pop(unit.id, None)
        for city in position.cities_of(seat):
            city.rally = None
    elif verb == "ack":
        if not player.dispatch:
            raise IllegalAction("There is no dispatch to acknowledge.")
        player.dispatch = ()
    else:
        if verb != TIMEOUT:
            player.dispatch = ()
        turns.end_turn(play, seat)


def _command_city(position: Position, city: City, command: Command) -> None:
    if command.verb == "rally":
        tile = None if command.detail is None else int(command.detail)
        legality.require_tile(position, tile or 0)
        city.rally = None if tile == city.tile else tile
        return
    kind = next(
        (each for each in legality.buildable(position, city) if each == command.detail), None
    )
    if not kind:
        raise IllegalAction("Only ports build ships.")
    if kind is not city.builds:
        city.builds, city.progress = kind, 0


def _command_unit(play: Play, unit: Unit, command: Command) -> None:
    position, verb = play.position, command.verb
    target = None if command.detail is None else int(command.detail)
    legality.check_command(position, unit, verb, target)
    position.orders.pop(unit.id, None)
    match verb:
        case "cancel":
            return
        case "board" | "leave":
            steps.shift_in_city(play, unit, position.units[target] if target else None)
            return
        case "fortify" | "wake":
            unit.fortified, unit.moves = verb == "fortify", 0
        case "dive" | "surface":
            unit.submerged, unit.moves = verb == "dive", unit.moves - 1
        case _:
            orders.assign(position, unit, verb, target)
            orders.run(play, unit)
            return
    if position.is_on_map(unit):
        fog.look(position, unit.owner, unit.tile, unit.sight)
        alerts.raise_alarm(play, unit.tile)
