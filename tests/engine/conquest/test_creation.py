import hashlib
import itertools

import pytest

from engine.conquest.creation import make_map
from engine.conquest.handbook import backdrop
from engine.conquest.kinds import Kind
from engine.conquest.regions import tiles_of
from engine.conquest.ruleset import CONQUEST
from engine.conquest.settings import LAYOUTS, MAX_MAP_NUMBER, SIZES, Settings, parse_settings
from engine.ruleset import EVERYTHING, BadSettings
from tests.engine.conquest.drawn import as_json


def walk(world, starts, terrains, steps=10_000):
    """A plain search, which shares nothing with the generator's."""
    reached = ring = set(starts)
    while ring and steps:
        beside = {each for tile in ring for each in world.torus.neighbours[tile]}
        ring = {tile for tile in beside - reached if world.terrain[tile] in terrains}
        reached, steps = reached | ring, steps - 1
    return reached


def find_ocean(world):
    left, seas = {tile for tile, letter in enumerate(world.terrain) if letter == "~"}, []
    while left:
        seas.append(walk(world, [min(left)], "~"))
        left -= seas[-1]
    return max(seas, key=len)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("size", "players"), list(zip(SIZES, [4, 2, 3, 4, 2], strict=True)))
def test_a_world_follows_the_recipe_and_is_fair(size, players, layout):
    world, starts = make_map(Settings(size, layout, players), MAX_MAP_NUMBER - players)
    torus, terrain, cities = world.torus, world.terrain, set(tiles_of(world.cities))
    assert 1 - terrain.count("~") / torus.size <= 0.45
    mountains = [tile for tile, letter in enumerate(terrain) if letter == "^"]
    assert mountains
    assert all(terrain[each] != "~" for tile in mountains for each in torus.neighbours[tile])
    assert len(cities) == (torus.width + torus.height) // 2
    assert {terrain[city] for city in cities} == {"."}
    assert min(torus.distance(*pair) for pair in itertools.combinations(cities, 2)) >= 3
    ocean = find_ocean(world)
    assert cities <= walk(world, ocean, ".^")
    assert len(starts) == players and set(starts) <= cities & walk(world, ocean, ".", 1)
    apart = min(torus.distance(*pair) for pair in itertools.combinations(starts, 2))
    assert apart >= min(torus.width, torus.height) // 3
    counts = [len(walk(world, [start], ".", 8) & cities) - 1 for start in starts]
    assert min(counts) >= 1 and max(counts) - min(counts) <= 1


def test_a_map_number_always_gives_the_same_world():
    world, starts = make_map(Settings(), 1)
    digest = hashlib.sha256(f"{world.terrain}{world.cities}".encode()).hexdigest()[:16]
    assert (digest, starts) == ("6cea701e3468d1e2", (3131, 2149))
    assert backdrop("64x64", "regular", 1)["terrain"] == world.terrain


def test_the_highest_bit_of_a_map_number_counts():
    assert make_map(Settings(), 1).world.terrain != make_map(Settings(), 1 + 2**127).world.terrain


def test_each_player_begins_with_a_city_that_holds_a_tank_and_builds_tanks():
    position = CONQUEST.set_up(Settings(players=4), 5, people=[0]).position
    for seat in range(4):
        (city,), (unit,) = position.cities_of(seat), position.units_of(seat)
        assert (unit.kind, city.builds, city.garrison) == (Kind.TANK, Kind.TANK, (unit.id,))


def test_no_view_holds_the_map_number():
    number = 2**127 + 12345
    state = CONQUEST.set_up(Settings("32x32"), number, people=[0])
    assert str(number) not in str(as_json(CONQUEST.view(state, EVERYTHING)))


def test_blank_settings_take_their_defaults():
    assert parse_settings({"size": "", "players": None}) == Settings(handicaps=(100, 100))
    chosen = parse_settings({"size": "128×64", "players": "3", "handicaps": "50,,200"})
    assert (chosen.size, chosen.handicaps, chosen.is_custom) == ("128x64", (50, 100, 200), True)
    assert parse_settings(as_json(chosen)) == chosen


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"size": "33x33"}, "size"),
        ({"layout": ["regular"]}, "layout"),
        ({"players": 5}, "players"),
        ({"players": "two"}, "players"),
        ({"handicaps": "100,0"}, "handicap"),
        ({"handicaps": {"a": 1}}, "handicap"),
    ],
)
def test_bad_settings_are_refused_by_name(fields, cause):
    with pytest.raises(BadSettings, match=cause):
        parse_settings(fields)


@pytest.mark.parametrize("number", [0, -1, MAX_MAP_NUMBER + 1])
def test_a_map_number_has_128_bits(number):
    with pytest.raises(BadSettings, match="map number"):
        CONQUEST.set_up(Settings(), number, people=[0])
