import math
from fractions import Fraction

import pytest

from engine.conquest import odds
from engine.conquest.kinds import Kind
from engine.conquest.odds import MILITIA, Combatant
from engine.ruleset import IllegalAction
from tests.engine.conquest.drawn import E, Scene, W


def fighter(text):
    """Such as `tank in_city`."""
    name, *states = text.split()
    health = 1 if "crippled" in states else Kind(name).health
    return Combatant(Kind(name), health, **{each: True for each in states if each != "crippled"})


@pytest.mark.parametrize(
    ("own", "foe", "strength"),
    [
        ("infantry", "tank", "1"),
        ("infantry in_city", "tank", "1.5"),
        ("infantry on_mountain fortified", "bomber", "1.875"),
        ("tank fortified", "tank", "1"),
        ("tank in_city", "tank", "1.4"),
        ("truck in_city", "tank", "1.4"),
        ("fighter", "truck", "1.25"),
        ("fighter", "bomber", "1"),
        ("bomber", "infantry", "1.5"),
        ("cruiser", "tank", "1.5"),
        ("battleship", "tank", "1.5"),
        ("carrier", "tank", "1"),
        ("fighter", "submarine submerged", "1.66"),
        ("bomber", "submarine submerged", "1.66"),
        ("bomber", "submarine", "1"),
        ("helicopter loaded", "fighter", "0.75"),
        ("transport loaded", "fighter", "1"),
        ("submarine submerged", "transport", "1.66"),
        ("submarine submerged", "fighter", "1"),
        ("submarine", "transport", "1"),
        ("cruiser", "fighter", "1.25"),
        ("cruiser", "helicopter", "1"),
        ("carrier", "bomber", "1.33"),
        ("battleship crippled", "fighter", "0.665"),
        ("cruiser crippled", "destroyer", "0.5"),
        ("destroyer crippled", "destroyer", "1"),
    ],
)
def test_modifiers_multiply(own, foe, strength):
    assert odds.strength(fighter(own), fighter(foe)) == Fraction(strength)


def test_a_battle_always_ends_one_way_or_another():
    sides = [MILITIA, *(fighter(kind) for kind in Kind)]
    assert {sum(odds.endings(own, foe).values()) for own in sides[1:] for foe in sides} == {1}


def test_the_dice_agree_with_the_exact_odds():
    scene, tries, wins = Scene(".^"), 3000, 0
    tank, _ = scene.put("tank", 0, 0), scene.put("infantry", 1, 0, 1, fortified=True)
    before, chance = scene.state, 304 / 529
    for dice in range(tries):
        scene.state = before
        scene.do("move", tank, E, dice=dice)
        wins += scene[tank] is not None
    assert abs(wins / tries - chance) < 3 * math.sqrt(chance * (1 - chance) / tries)


def test_a_winner_advances_free_only_where_the_terrain_suits_it():
    scene = Scene("..~")
    tank = scene.put("tank", 0, 0, health=2)
    scene.put("truck", 1, 0, 1)
    scene.put("transport", 2, 0, 1, health=1)
    scene.attack(tank, E)
    assert (scene.place(tank), scene[tank].moves) == ((1, 0), 1)
    scene.attack(tank, E)
    assert (scene.place(tank), scene[tank].moves) == ((1, 0), 0)


def test_cargo_attacks_from_its_carrier_and_dies_with_it():
    scene = Scene("~.")
    ship, enemy = scene.put("transport", 0, 0), scene.put("tank", 1, 0, 1)
    first, second = (scene.put("tank", 0, 0, aboard=ship) for _ in range(2))
    scene.attack(first, E, wins=False)
    assert scene[ship].cargo == (second,)
    scene.do("end")
    scene.attack(enemy, W)
    assert scene[ship] is scene[second] is None
    scene.do("end")
    assert scene.dispatch() == ["Transport lost to Green's Tank, with 1 aboard."]


def test_the_earliest_arrival_defends_a_city_and_then_militia_do():
    scene = Scene(".1")
    ship, infantry = scene.put("transport", 1, 0, 1), scene.put("infantry", 1, 0, 1)
    cargo, tank = scene.put("tank", 1, 0, 1, aboard=ship), scene.put("tank", 0, 0, moves=3)
    scene.city(1, 0).builds, scene.city(1, 0).progress = Kind.BOMBER, 7
    scene.attack(tank, E)
    assert (scene[ship], scene[cargo], scene.city(1, 0).garrison) == (None, None, (infantry,))
    scene.attack(tank, E)
    assert (scene.place(tank), scene.city(1, 0).owner) == ((0, 0), 1)
    scene.attack(tank, E)
    city = scene.city(1, 0)
    assert (city.owner, city.garrison, city.builds, city.progress) == (0, (tank,), Kind.TANK, 0)


@pytest.mark.parametrize("kind", ["truck", "fighter", "helicopter", "bomber"])
def test_only_troops_and_missiles_attack_cities(kind):
    scene = Scene(".N")
    with pytest.raises(IllegalAction, match="Only Infantry, Tanks and Missiles"):
        scene.walk(scene.put(kind, 0, 0), E)


def test_a_missile_hurts_a_garrison_but_is_wasted_on_an_empty_city():
    scene = Scene(".1")
    tank = scene.put("tank", 1, 0, 1)
    for _ in range(2):
        missile = scene.put("missile", 0, 0)
        scene.walk(missile, E)
        assert (scene[missile], scene[tank], scene.city(1, 0).owner) == (None, None, 1)


def test_an_aircraft_that_wins_on_its_last_fuel_crashes():
    scene = Scene()
    bomber, missile = scene.put("bomber", 0, 0, fuel=1), scene.put("missile", 1, 0, 1)
    assert scene.offer(bomber, E)["strands"]
    scene.walk(bomber, E)
    assert scene[bomber] is scene[missile] is None
    assert scene.events(only="crash")


def test_the_odds_shown_cover_whatever_the_enemy_could_be_hiding():
    scene = Scene("^.1")
    tank, _ = scene.put("tank", 1, 0), scene.put("infantry", 0, 0, 1)
    assert scene.offer(tank, W)["odds"] == [round(304 / 529, 4), 0.64]
    assert scene.offer(tank, E)["blind"]
