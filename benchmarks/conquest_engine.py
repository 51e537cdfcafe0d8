"""How fast Conquest's engine is on 128×128, in CPU time on one core.

Run with `uv run python -m benchmarks.conquest_engine`.
"""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

import click
import msgspec

from engine.conquest.actions import Command
from engine.conquest.cards import card_of
from engine.conquest.creation import make_map
from engine.conquest.ruleset import CONQUEST
from engine.conquest.settings import LAYOUTS, Settings
from engine.conquest.state import State

SIZE: Final = "128x128"
WORLDS: Final = 50
ROUTES: Final = 1000
STEPS: Final = 300
# Turns count if the computer begins them with this many units.
ARMIES: Final = range(180, 221)
UNITS_IN_GAME: Final = 400


def milliseconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def report(name: str, times: list[float], target: str) -> None:
    median, p95 = (
        statistics.median(times),
        statistics.quantiles(times, n=20, method="inclusive")[-1],
    )
    figures = f"median {median:.2f} ms, p95 {p95:.2f}, worst {max(times):.2f}, of {len(times)}"
    click.echo(f"{name}: {figures} (target: {target})")


def play(layout: str, level: str) -> Iterator[State]:
    """Each turn's start in a game between two computers, until one has outgrown ARMIES."""
    state, dice = CONQUEST.set_up(Settings(SIZE, layout), 1, people=()), random.Random(1)
    while (seat := state.position.seat) is not None:
        yield state
        if len(state.position.units) >= UNITS_IN_GAME and count_army(state) > ARMIES[-1]:
            return
        seed = dice.getrandbits(64)
        state, _ = CONQUEST.apply(state, seat, CONQUEST.computer_action(state, level, seed), seed)


def count_army(state: State) -> int:
    return len(state.position.units_of(state.position.seat or 0))


def with_person(state: State, seat: int) -> State:
    position = state.position.copy()
    position.players[seat].is_person = position.has_people = True
    return State(position, position)


def take_turn(state: State, level: str) -> None:
    """All that the site asks of the engine for a computer's turn against a person."""
    seat = state.position.seat or 0
    action = CONQUEST.parse_action(str(CONQUEST.computer_action(state, level, 1)))
    after, events = CONQUEST.apply(state, seat, action, 1)
    msgspec.json.encode([CONQUEST.view_events(events, viewer) for viewer in (1 - seat, None)])
    CONQUEST.dump(after)


def take_step(state: State, seat: int, step: Command) -> None:
    """The same for a person's step."""
    after, events = CONQUEST.apply(state, seat, step, 1)
    seen = [CONQUEST.view_events(events, viewer) for viewer in (seat, None)]
    msgspec.json.encode([seen, CONQUEST.options(after, seat)])


def time_routes(states: list[State], chance: random.Random) -> None:
    """From any unit to any tile that its kind could stand on, asked as a page asks."""
    times: dict[bool, list[float]] = {True: [], False: []}
    for state in states:
        position = state.position
        terrain, units = position.world.terrain, list(position.units.values())
        for unit in chance.choices(units, k=ROUTES):
            while terrain[goal := chance.randrange(len(terrain))] not in unit.kind.terrain:
                pass
            ask = partial(CONQUEST.answer, state, unit.owner, f"route {unit.id} {goal}")
            taken = milliseconds(ask)
            times[ask() is not None].append(taken)
    report("A route", times[True], "median under 1")
    report("Finding that there is none", times[False], "under 5")


def time_steps(states: list[State], chance: random.Random) -> None:
    times = []
    for state in states:
        seat = state.position.seat or 0
        playing = with_person(state, seat)
        for unit in chance.choices(state.position.units_of(seat), k=STEPS):
            if offers := card_of(state.position, unit).steps:
                step = Command("move", unit.id, str(chance.choice(offers).direction))
                times.append(milliseconds(partial(take_step, playing, seat, step)))
    report("The engine's share of a step", times, "p95 under 20 with the site's")


@click.command()
def main() -> None:
    CONQUEST.warm_up()
    for layout in LAYOUTS:
        make = partial(make_map, Settings(SIZE, layout))
        times = [milliseconds(partial(make, number)) for number in range(1, WORLDS + 1)]
        report(f"Making a world, {layout}", times, "median under 10")
    crowded = []
    for layout, level in zip(LAYOUTS, reversed(CONQUEST.computer_levels), strict=True):
        states = list(play(layout, level))
        crowded.append(min(states, key=lambda s: abs(len(s.position.units) - UNITS_IN_GAME)))
        turns = [
            partial(take_turn, with_person(state, 1 - (state.position.seat or 0)), level)
            for state in states
            if count_army(state) in ARMIES
        ]
        report(f"A turn of {level}, {layout}", list(map(milliseconds, turns)), "under 250")
    click.echo(f"Units in the next positions: {[len(each.position.units) for each in crowded]}")
    time_routes(crowded, random.Random(1))
    time_steps(crowded, random.Random(1))


if __name__ == "__main__":
    main()
