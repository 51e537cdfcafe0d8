"""Answering a player's questions about their units and cities."""

import re
from typing import Final

from msgspec import Struct

from engine.conquest import cards, legality, orders, turns
from engine.conquest.kinds import Kind
from engine.conquest.pieces import Unit
from engine.conquest.position import Position
from engine.conquest.regions import runs_of
from engine.conquest.routes import Chart
from engine.ruleset import MalformedAction

_QUESTION: Final = re.compile("(unit|reach|city|route) ([0-9]{1,9})(?: ([0-9]{1,9}))?")


class Reach(Struct):
    reach: list[int]
    range: list[int]
    radius: list[int]


class Route(Struct):
    tiles: list[int]
    turns: list[int]
    goal: int
    safe: int


class Build(Struct):
    kind: Kind
    cost: int


class Builds(Struct):
    builds: list[Build]


Answer = cards.Card | Reach | Route | Builds | None


def answer(position: Position, viewer: int | None, question: str) -> Answer:
    """Raises MalformedAction or IllegalAction."""
    match = _QUESTION.fullmatch(question)
    if not match or (match[3] and match[1] != "route"):
        raise MalformedAction("That isn't a question about Conquest, such as “unit 4”.")
    if match[1] == "city":
        city = legality.own_city(position, viewer, int(match[2]))
        kinds = legality.buildable(position, city)
        return Builds([Build(kind, position.cost(viewer or 0, kind)) for kind in kinds])
    unit = legality.own_unit(position, viewer, int(match[2]))
    if match[1] == "unit":
        return cards.card_of(position, unit)
    if match[1] == "reach":
        return _reach(position, unit)
    return _route(position, unit, int(match[3]) if match[3] else None)


def _reach(position: Position, unit: Unit) -> Reach:
    chart = Chart(position, unit)
    radius = 0
    for steps in range(1, unit.fuel + 1):
        radius |= chart.reach(steps) & chart.landings.within(unit.fuel - steps)
    # An aircraft that can't refuel on the way crashes when its fuel runs out.
    is_dry = 0 < unit.fuel < unit.moves and not radius
    reach = chart.reach(unit.fuel if is_dry else unit.moves)
    return Reach(runs_of(reach), runs_of(chart.reach(unit.fuel)), runs_of(radius))


def _route(position: Position, unit: Unit, goal: int | None) -> Route | None:
    chart = Chart(position, unit)
    if goal is None:
        order = position.orders.get(unit.id)
        tiles = orders.plan(position, chart, order) if order else None
    else:
        legality.require_tile(position, goal)
        tiles = chart.route_beside(goal) if chart.hostile >> goal & 1 else chart.route_to(goal)
    if not tiles:
        return None
    pace = turns.fresh_moves(unit) or unit.kind.moves
    arrivals = [max(0, (steps - unit.moves) // pace + 1) for steps in range(len(tiles))]
    return Route(tiles, arrivals, tiles[-1], chart.count_safe_steps(tiles))
