"""The rule book's worked examples, in its order."""

from fractions import Fraction

import pytest

from engine.conquest import odds
from engine.conquest.kinds import Kind
from engine.conquest.ruleset import CONQUEST
from engine.conquest.settings import Settings
from engine.conquest.torus import torus_of
from tests.engine.conquest.drawn import NW, TORUS, E, Scene, W, at


def chances(scene, attacker, defender):
    pair = [scene.position.combatant(scene[number]) for number in (attacker, defender)]
    return odds.hit_chance(*pair), odds.win_chance(*pair)


def test_distance_and_neighbours_wrap():
    torus = torus_of(64, 64)
    assert torus.distance(torus.tile(1, 2), torus.tile(62, 60)) == 6
    assert torus.place(torus.neighbours[0][NW]) == (63, 63)


def test_a_destroyer_crosses_the_seam_in_five_steps():
    scene = Scene()
    ship = scene.put("destroyer", 30, 5)
    assert scene.ask("route", ship, at(3, 5))["turns"] == [0, 0, 0, 1, 1]
    scene.do("go", ship, at(3, 5))
    assert scene.place(ship) == (1, 5)
    scene.next_round()
    assert (scene.place(ship), scene[ship].moves) == ((3, 5), 1)


@pytest.mark.parametrize(("sight", "tiles"), [(2, 13), (3, 29), (4, 49)])
def test_sight_covers_a_disc(sight, tiles):
    assert TORUS.disc(0, sight).bit_count() == tiles


@pytest.mark.parametrize(("kind", "chance"), [("infantry", 1 / 2), ("tank", 3 / 4)])
def test_troops_against_an_empty_city(kind, chance):
    scene = Scene(".N")
    assert scene.offer(scene.put(kind, 0, 0), E)["odds"] == [chance, chance]


def test_a_tank_against_fortified_infantry_on_a_mountain():
    scene = Scene(".^")
    tank, infantry = scene.put("tank", 0, 0), scene.put("infantry", 1, 0, 1, fortified=True)
    assert chances(scene, tank, infantry) == (Fraction(8, 23), Fraction(304, 529))
    scene.attack(tank, E)
    assert (scene.place(tank), scene[infantry]) == ((0, 0), None)


def test_a_bomber_against_a_tank():
    scene = Scene("..")
    bomber, tank = scene.put("bomber", 0, 0), scene.put("tank", 1, 0, 1)
    assert chances(scene, bomber, tank) == (Fraction(3, 5), Fraction(2853, 3125))


def test_a_submerged_submarine_against_a_destroyer():
    scene = Scene()
    pair = scene.put("submarine", 0, 0, submerged=True), scene.put("destroyer", 1, 0, 1)
    assert chances(scene, *pair) == (Fraction(83, 133), Fraction(161815721, 312900721))


def test_a_missile_and_then_a_destroyer_against_a_transport():
    scene = Scene()
    missile, transport = scene.put("missile", 0, 0), scene.put("transport", 1, 0, 1)
    destroyer = scene.put("destroyer", 2, 0)
    scene.walk(missile, E)
    assert (scene[missile], scene[transport].health) == (None, 1)
    assert chances(scene, destroyer, transport)[1] == Fraction(7, 8)


@pytest.mark.parametrize("last_step", [W, NW])
def test_a_fighter_flies_eight_steps_out_and_eight_back(last_step):
    scene = Scene("0")
    fighter = scene.put("fighter", 0, 0)
    scene.walk(fighter, *[E] * 8)
    scene.next_round()
    scene.walk(fighter, *[W] * 7, last_step)
    if last_step == W:
        assert (scene.city(0, 0).garrison, scene[fighter].fuel) == ((fighter,), 16)
    else:
        assert scene[fighter] is None
        assert scene.events(only="crash")


def first_moves(switch_in=None):
    """For each unit that a start city builds in eleven turns: its kind, and its first turn."""
    scene, found = Scene(), {}
    scene.state = CONQUEST.set_up(Settings("32x32"), 1, people=(0, 1))
    for turn in range(1, 12):
        found = {unit.id: (unit.kind, turn) for unit in scene.position.units_of(0)} | found
        if turn == switch_in:
            scene.do("build", scene.position.cities_of(0)[0].tile, "infantry")
        scene.next_round()
    return sorted(found.values(), key=lambda each: each[1])


def test_a_start_city_delivers_on_time():
    assert first_moves() == [(Kind.TANK, 1), (Kind.TANK, 6), (Kind.TANK, 11)]
    assert first_moves(switch_in=4) == [(Kind.TANK, 1), (Kind.INFANTRY, 7), (Kind.INFANTRY, 10)]
