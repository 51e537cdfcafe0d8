"""Giving and running standing orders."""

from msgspec import structs

from engine.conquest import alerts, steps
from engine.conquest.movement import Effect, judge_step
from engine.conquest.pieces import Order, Unit
from engine.conquest.play import Play
from engine.conquest.position import Position
from engine.conquest.routes import Chart
from engine.ruleset import IllegalAction


def assign(position: Position, unit: Unit, name: str, goal: int | None = None) -> None:
    order = Order(name, goal, noticed=alerts.enemies_near(position, unit))
    if name == "patrol":
        order = structs.replace(order, home=unit.tile)
    elif goal is not None and (other := position.unit_at(goal)):
        is_berth = other.owner == unit.owner and other.can_load(unit)
        order = structs.replace(order, carrier=other.id if is_berth else None)
    position.orders[unit.id] = order


def plan(position: Position, chart: Chart, order: Order) -> list[int] | None:
    if order.name == "explore":
        return chart.route_to_frontier()
    goal = position.goal_of(order)
    return None if goal is None else chart.route_to(goal)


def run_all(play: Play, seat: int) -> None:
    for unit in play.position.units_of(seat) if play.position.orders else ():
        run(play, unit)


def run(play: Play, unit: Unit) -> None:
    if not (order := play.position.orders.get(unit.id)) or order.name in ("sentry", "fill"):
        return
    if order.name == "await":
        steps.catch_transport(play, unit)
        return
    while unit.moves and unit.id in play.position.orders:
        _travel(play, unit)


def _travel(play: Play, unit: Unit) -> None:
    """Follow a route until it ends, or until something is seen that might change it."""
    position = play.position
    order, player = position.orders[unit.id], position.players[unit.owner]
    chart, explored = Chart(position, unit), player.explored
    if (route := plan(position, chart, order)) is None:
        is_done = order.name == "explore"
        alerts.halt(play, unit, "it has nothing left to explore" if is_done else "it has no route")
        return
    for taken, tile in enumerate(route):
        if not _is_open(position, unit, tile):
            if not taken:
                alerts.halt(play, unit, "its way is blocked")
            return
        if chart.strands(tile, unit.fuel - 1):
            alerts.halt(play, unit, "it needs its fuel to land")
            return
        steps.take_step(play, unit, tile)
        is_outdated = player.explored != explored or not unit.moves
        if unit.id not in position.orders or (is_outdated and tile != route[-1]):
            return
    _arrive(position, unit)


def _is_open(position: Position, unit: Unit, tile: int) -> bool:
    try:
        return judge_step(position, unit, tile) is not Effect.ATTACK
    except IllegalAction:
        return False


def _arrive(position: Position, unit: Unit) -> None:
    order = position.orders[unit.id]
    if order.name == "patrol":
        position.orders[unit.id] = structs.replace(order, goal=order.home, home=order.goal)
    elif order.name == "go":
        del position.orders[unit.id]
