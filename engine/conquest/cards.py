"""What a player may do now, and with each unit."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from msgspec import Struct

from engine.conquest import fog, legality, odds
from engine.conquest.actions import Command
from engine.conquest.kinds import Kind
from engine.conquest.movement import Effect, judge_step
from engine.conquest.pieces import Unit
from engine.conquest.position import Position
from engine.conquest.routes import Chart
from engine.conquest.state import State
from engine.ruleset import IllegalAction

_VERBS: Final = (
    *("leave", "fortify", "wake", "dive", "surface"),
    *("go", "patrol", "explore", "sentry", "await", "fill", "cancel"),
)


class StepOffer(Struct, omit_defaults=True):
    direction: int
    tile: int
    effect: Effect
    strands: bool = False
    odds: tuple[float, float] | None = None
    blind: bool = False


class Card(Struct):
    id: int
    next: int | None
    steps: list[StepOffer]
    commands: list[str]


class Options(Struct):
    unit: Card | None
    ready: int
    undo: bool


def options(state: State, seat: int) -> Options:
    position = state.position
    ready = _list_ready(position, seat)
    number = state.active if state.active in ready else _following(ready, state.active)
    card = card_of(position, position.units[number]) if number else None
    return Options(card, len(ready), bool(state.undoable))


def card_of(position: Position, unit: Unit) -> Card:
    if position.seat != unit.owner:
        return Card(unit.id, None, [], [])
    following = _following(_list_ready(position, unit.owner), unit.id)
    steps, commands = _offer_steps(position, unit), _offer_commands(position, unit)
    return Card(unit.id, following, list(steps), list(commands))


def _list_ready(position: Position, seat: int) -> list[int]:
    return [
        unit.id
        for unit in position.units_of(seat)
        if unit.moves and not unit.aboard and unit.id not in position.orders
    ]


def _following(ready: list[int], number: int) -> int | None:
    return next((each for each in ready if each > number), ready[0] if ready else None)


def _offer_steps(position: Position, unit: Unit) -> Iterator[StepOffer]:
    chart = Chart(position, unit) if unit.fuel and unit.moves else None
    for direction, tile in enumerate(position.world.torus.neighbours[unit.tile]):
        with suppress(IllegalAction):
            offer = StepOffer(direction, tile, judge_step(position, unit, tile))
            is_attack = offer.effect is Effect.ATTACK
            if is_attack:
                _add_odds(position, unit, offer)
            if chart and not (is_attack and unit.kind is Kind.MISSILE):
                offer.strands = chart.strands(tile, unit.fuel - 1)
            yield offer


def _add_odds(position: Position, unit: Unit, offer: StepOffer) -> None:
    if city := position.cities.get(offer.tile):
        foes, offer.blind = [odds.MILITIA], city.owner is not None
    else:
        (enemy,) = fog.sightings(position, unit.owner, 1 << offer.tile)
        foes = fog.guesses(enemy, position.world.terrain[offer.tile])
    chances = [round(float(odds.win_chance(position.combatant(unit), foe)), 4) for foe in foes]
    offer.odds = min(chances), max(chances)


def _offer_commands(position: Position, unit: Unit) -> Iterator[str]:
    berths = [("board", each.id) for each in position.units_at(unit.tile) if each.kind.room]
    for verb, target in (*berths, *((verb, None) for verb in _VERBS)):
        with suppress(IllegalAction):
            legality.check_command(position, unit, verb, target)
            yield str(Command(verb, unit.id, str(target) if target else None))
