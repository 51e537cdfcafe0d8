"""What the computer does in small, drawn positions."""

from itertools import product

import pytest

from engine.conquest.ai.levels import LEVELS
from engine.conquest.kinds import Kind
from engine.conquest.ruleset import CONQUEST
from tests.engine.conquest.contract import tiles_in
from tests.engine.conquest.drawn import TORUS, Scene, as_json, at

every_level = pytest.mark.parametrize("level", LEVELS)
better_levels = pytest.mark.parametrize("level", ["captain", "general"])
STRAIT = "0..~~~~~~.N. ...~~~~~~... ...~~~~~~..."


def scene_of(picture, **options):
    return Scene(picture, **{"people": [1], "homeless": [0]} | options)


def battles(scene):
    return [(each["attacker"], each["defender"]) for each in scene.events(only="battle")]


@every_level
def test_it_explores_its_island_and_takes_the_city_that_it_finds(level):
    scene = scene_of("0........N ..........")
    scene.put("tank", 0, 0)
    scene.compute(level, rounds=16)
    assert scene.city(9, 0).owner == 0


@better_levels
def test_it_sends_a_tank_to_each_city_instead_of_all_to_one(level):
    scene = scene_of("N.....0...N ...........", charted=True)
    tanks = [scene.put("tank", 6, 0) for _ in range(2)]
    scene.compute(level)
    assert sorted(scene.place(tank)[0] for tank in tanks) == [4, 8]


@every_level
def test_it_builds_a_transport_loads_it_and_invades(level):
    scene = scene_of(STRAIT, charted=True)
    for x in (1, 2):
        scene.put("tank", x, 1)
    for _ in range(LEVELS[level].guards):
        scene.put("infantry", 0, 0)
    scene.compute(level)
    assert scene.city(0, 0).builds is Kind.TRANSPORT
    scene.compute(level, rounds=22)
    assert scene.city(10, 0).owner == 0


@every_level
def test_a_warship_keeps_beside_a_loaded_transport(level):
    scene = scene_of("0", charted=True)
    ship, escort = scene.put("transport", 4, 4), scene.put("destroyer", 2, 4)
    for _ in range(6):
        scene.put("tank", 4, 4, aboard=ship)
    for _ in range(3):
        scene.compute(level)
        assert TORUS.distance(scene[ship].tile, scene[escort].tile) <= 2
    assert TORUS.distance(scene[ship].tile, at(4, 4)) == 9


@better_levels
def test_it_guards_a_threatened_city(level):
    scene = scene_of("N....0.... ..........", charted=True)
    tank = scene.put("tank", 3, 0)
    scene.put("tank", 8, 1, 1)
    scene.compute(level)
    assert (scene.city(5, 0).garrison, scene.city(5, 0).builds) == ((tank,), Kind.INFANTRY)


@pytest.mark.parametrize(("level", "guards"), [("bot", 3), ("captain", 2), ("general", 0)])
def test_the_lower_levels_dig_infantry_into_a_city_that_nothing_threatens(level, guards):
    scene = scene_of("0.. ...", charted=True)
    scene.put("tank", 1, 1)
    scene.compute(level, rounds=15)
    infantry = [unit for unit in scene.position.units_of(0) if unit.kind is Kind.INFANTRY]
    assert [(unit.tile, unit.fortified) for unit in infantry] == [(at(0, 0), True)] * guards


@every_level
def test_tanks_that_would_only_jam_a_pass_are_shipped_instead(level):
    scene = scene_of(" ".join(["0" + "." * 19 + "1", *["." * 8] * 5]), charted=True)
    ship = scene.put("transport", 0, 6)
    for x, y in product(range(8), range(1, 6)):
        scene.put("tank", x, y)
    scene.compute(level)
    assert 0 < len(scene[ship].cargo) <= 4


def test_infantry_climb_to_a_city_that_no_tank_can_reach():
    scene = scene_of("0.^^^. ..^N^. ..^^^.", charted=True)
    scene.put("tank", 1, 1)
    scene.compute(rounds=30)
    assert scene.city(3, 1).owner == 0


def test_a_helicopter_flies_a_tank_across_the_sea():
    scene = scene_of(STRAIT, charted=True)
    scene.put("helicopter", 0, 0)
    scene.put("tank", 0, 0)
    scene.compute(rounds=3)
    assert scene.city(10, 0).owner == 0


@pytest.mark.parametrize("kind", ["fighter", "bomber", "helicopter"])
def test_an_aircraft_scouts_far_and_never_runs_dry(kind):
    scene = scene_of("0")
    aircraft = scene.put(kind, 0, 0)
    scene.compute(rounds=25)
    assert scene[aircraft]
    assert scene.position.players[0].explored.bit_count() > 300


@every_level
def test_it_takes_a_good_fight_and_declines_a_hopeless_one(level):
    scene = scene_of("0")
    scene.put("destroyer", 6, 6)
    scene.put("battleship", 7, 6, 1)
    scene.compute(level)
    assert battles(scene) == []
    scene = scene_of("0")
    scene.put("destroyer", 6, 6)
    scene.put("transport", 8, 6, 1)
    scene.compute(level)
    assert [foe["kind"] for _, foe in battles(scene)] == ["transport"]


def test_it_plays_on_after_losing_the_unit_that_it_was_moving():
    lost = 0
    for dice in range(12):
        scene = scene_of("0.N ...", charted=True)
        first, _ = scene.put("tank", 1, 0, health=1), scene.put("tank", 1, 1)
        scene.compute("bot", dice)
        lost += scene[first] is None
        assert scene.position.seat == 1
    assert lost


def test_its_thinking_shows_islands_frontier_targets_and_ferries():
    scene = scene_of(STRAIT)
    scene.put("fighter", 9, 2)
    ship = scene.put("transport", 4, 0)
    for _ in range(6):
        scene.put("tank", 4, 0, aboard=ship)
    thinking = as_json(CONQUEST.thinking(scene.state, 0, "captain"))
    islands = {island["status"]: tiles_in(island["tiles"]) for island in thinking["islands"]}
    assert (min(islands["held"]), min(islands["target"])) == (at(0, 0), at(9, 0))
    assert at(13, 2) in tiles_in(thinking["frontier"])
    assert thinking["targets"] == [{"tile": at(10, 0), "purpose": "capture"}]
    (ferry,) = thinking["ferries"]
    assert (ferry["load"], ferry["tiles"][0], TORUS.place(ferry["tiles"][-1])[0]) == (6, 4, 8)
