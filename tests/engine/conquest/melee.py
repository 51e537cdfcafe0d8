"""Seeded random play in crowded worlds, where every rule soon comes up."""

import functools
import random
from contextlib import suppress

import pytest

from engine.conquest import fog
from engine.conquest.kinds import Kind
from engine.conquest.legality import buildable
from engine.conquest.ruleset import CONQUEST
from engine.conquest.settings import LAYOUTS, Settings
from engine.conquest.turns import fresh_moves
from engine.ruleset import IllegalAction
from tests.engine.conquest.contract import list_card
from tests.engine.conquest.drawn import as_json

SEEDS = [4, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (0, 1, 2, 3, 5))]
UNITS_A_PLAYER = 26
# Each player's units start this near one spot, so that they meet.
BATTLEFIELD = 7


def crowded(seed):
    chance, players = random.Random(seed), 2 + seed % 3
    settings = Settings("32x32", list(LAYOUTS)[seed // 3 % 3], players)
    state = CONQUEST.set_up(settings, 1 + seed, people=range(players))
    position, torus = state.position, state.position.world.torus
    neutrals = [tile for tile, city in position.cities.items() if city.owner is None]
    centre = chance.choice(neutrals)
    # Short-sighted units far behind the lines, whose steps can be undone.
    for seat in list(range(players)) * 3:
        scatter(position, seat, Kind.INFANTRY, [position.cities_of(seat)[0].tile], chance)
    neutrals.sort(key=lambda tile: torus.distance(tile, centre))
    for index, tile in enumerate(neutrals[: 2 * players]):
        fog.change_owner(position, tile, index % players)
    field = [tile for tile in range(torus.size) if torus.distance(tile, centre) <= BATTLEFIELD]
    field += neutrals[: 2 * players] * 4
    for seat in range(players):
        for kind in chance.choices(list(Kind), k=UNITS_A_PLAYER):
            unit = scatter(position, seat, kind, field, chance)
            if unit and position.is_on_map(unit):
                fog.look(position, seat, unit.tile, unit.sight)
    return state


def scatter(position, seat, kind, tiles, chance):
    """Put a new unit, perhaps with cargo, on one of the tiles. None if it finds no room."""
    for tile in chance.choices(tiles, k=20 if tiles else 0):
        if city := position.cities.get(tile):
            fits = city.owner == seat and len(city.garrison) < 7
        else:
            fits = tile not in position.standing and position.world.terrain[tile] in kind.terrain
        if fits:
            unit = position.create(seat, kind, tile)
            unit.moves = fresh_moves(unit) * (seat == position.seat)
            unit.submerged = kind is Kind.SUBMARINE and not city and chance.random() < 0.7
            for _ in range(chance.randint(0, kind.room)):
                load(position, unit, chance)
            return unit
    return None


def load(position, carrier, chance):
    home = next((city for city in position.cities_of(carrier.owner)), None)
    if home:
        kinds = [Kind.FIGHTER] if carrier.kind is Kind.CARRIER else [Kind.INFANTRY, Kind.TANK]
        kind = Kind.INFANTRY if carrier.kind is Kind.TRUCK else chance.choice(kinds)
        unit = position.create(carrier.owner, kind, home.tile)
        position.lift(unit)
        position.put(unit, carrier.tile, carrier)


def invent(state, chance):
    """An action of any sort. Most are legal."""
    position, torus = state.position, state.position.world.torus
    units, cities = position.units_of(position.seat), position.cities_of(position.seat)
    ready, roll = [unit for unit in units if unit.moves], chance.random()
    if roll < 0.04 or not units:
        return chance.choice(["end", "end", "timeout"])
    if roll < 0.06 or (state.undoable and roll > 0.6):
        return "undo" if state.undoable else "ack"
    unit = chance.choice(ready if ready and chance.random() < 0.9 else units)
    x, y = torus.place(unit.tile)
    goal = torus.tile(x + chance.randint(-6, 6), y + chance.randint(-6, 6))
    if roll < 0.16 and cities:
        city = chance.choice(cities)
        kind = chance.choice(buildable(position, city))
        return chance.choice([f"build {city.tile} {kind}", f"rally {city.tile} {goal}"])
    if roll < 0.28:
        return f"{chance.choice(['go', 'patrol'])} {unit.id} {goal}"
    card = as_json(CONQUEST.answer(state, unit.owner, f"unit {unit.id}"))
    if unit.aboard and unit.tile in position.cities and chance.random() < 0.5:
        return f"leave {unit.id}"
    if chance.random() < 0.4:
        card["steps"] = [step for step in card["steps"] if step["effect"] != "move"]
    return chance.choice(list_card(card) or ["end"])


@functools.cache
def melee(seed, length=300):
    """A list of `Move`s."""
    state, chance, played = crowded(seed), random.Random(seed), []
    while len(played) < length and (seat := state.position.seat) is not None:
        action = CONQUEST.parse_action(invent(state, chance))
        with suppress(IllegalAction):
            state, moves = CONQUEST.apply(state, seat, action, chance.getrandbits(64))
            played += moves
    return played


def handed_over(state):
    """With a computer in the seat to move."""
    seat = state.position.seat
    return CONQUEST.apply(state, seat, CONQUEST.parse_action(CONQUEST.hand_over_action), 0)[0]
