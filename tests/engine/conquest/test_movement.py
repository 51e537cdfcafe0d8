import pytest

from engine.conquest.actions import parse_action
from engine.conquest.handbook import handbook
from engine.conquest.kinds import Kind
from engine.ruleset import IllegalAction, MalformedAction
from tests.engine.conquest.drawn import SE, E, S, Scene, W, at

RULE_BOOK = """
infantry 1 1 2 - 3 plain,mountain 0 -
tank 2 2 3 - 5 plain 0 -
truck 1 3 3 - 5 plain 2 infantry
fighter 2 8 4 16 8 sea,plain,mountain 0 -
helicopter 2 5 4 20 10 sea,plain,mountain 1 infantry,tank
bomber 4 6 4 24 12 sea,plain,mountain 0 -
missile 1 8 2 8 6 sea,plain,mountain 0 -
destroyer 3 3 3 - 12 sea 0 -
submarine 2 2 3 - 12 sea 0 -
transport 3 3 2 - 12 sea 6 infantry,tank,truck
cruiser 5 2 3 - 18 sea 0 -
carrier 6 3 3 - 21 sea 8 fighter,bomber
battleship 8 2 3 - 24 sea 0 -
"""


def refused(scene, reason, *words):
    with pytest.raises(IllegalAction, match=reason):
        scene.do(*words)


def test_the_unit_figures_are_the_rule_books():
    def cell(value):
        return (",".join(value) or "-") if isinstance(value, list) else str(value)

    names = ("kind", "health", "moves", "sight", "fuel", "cost", "terrain", "room", "carries")
    rows = [" ".join(cell(kind[name]) for name in names) for kind in handbook()["kinds"]]
    assert "\n".join(rows).replace("None", "-") == RULE_BOOK.strip()


@pytest.mark.parametrize("kind", Kind)
def test_a_unit_leaves_and_enters_its_city_by_its_own_terrain(kind):
    scene = Scene("0. ~^")
    unit = scene.put(kind, 0, 0, moves=2)
    for direction, letter in ((E, "."), (SE, "^"), (S, "~")):
        assert bool(scene.offer(unit, direction)) == (letter in kind.terrain)
    direction = S if "~" in kind.terrain else E
    scene.walk(unit, direction, (direction + 4) % 8)
    assert (scene.city(0, 0).garrison, scene[unit].moves) == ((unit,), 0)


def test_unused_moves_lapse():
    scene = Scene("....")
    tank = scene.put("tank", 0, 0)
    scene.next_round()
    scene.walk(tank, E, E)
    refused(scene, "no moves left", "move", tank, E)


def test_nothing_passes_over_another_unit():
    scene = Scene("..")
    fighter, _ = scene.put("fighter", 0, 0), scene.put("tank", 1, 0)
    refused(scene, "Your Tank is there", "move", fighter, E)


def test_a_garrison_holds_eight_and_cargo_does_not_count():
    scene = Scene("~0.")
    ship, tank = scene.put("transport", 0, 0), scene.put("tank", 2, 0)
    cargo = scene.put("tank", 0, 0, aboard=ship)
    for _ in range(7):
        scene.put("infantry", 1, 0)
    scene.walk(ship, E)
    refused(scene, "garrison is full", "move", tank, W)
    refused(scene, "garrison is full", "leave", cargo)


def test_cargo_boards_travels_free_transfers_and_steps_off():
    scene = Scene(".~~~.")
    tank = scene.put("tank", 0, 0, moves=3)
    first, second = scene.put("transport", 1, 0), scene.put("transport", 3, 0)
    scene.walk(tank, E)
    scene.walk(first, E)
    assert (scene.place(tank), scene[tank].moves) == ((2, 0), 2)
    scene.walk(tank, E)
    assert (scene[first].cargo, scene[second].cargo) == ((), (tank,))
    scene.walk(tank, E)
    assert scene.position.unit_at(at(4, 0)).id == tank


def test_boarding_and_leaving_within_a_city_each_cost_a_move():
    scene = Scene("0")
    tank, ship = scene.put("tank", 0, 0), scene.put("transport", 0, 0)
    scene.do("board", tank, ship)
    assert (scene.city(0, 0).garrison, scene[tank].moves) == ((ship,), 1)
    scene.do("leave", tank)
    assert (scene.city(0, 0).garrison, scene[tank].moves) == ((ship, tank), 0)


def test_loaded_units_cannot_board_and_cargo_cannot_load():
    scene = Scene("0")
    ship, loaded = scene.put("transport", 0, 0), scene.put("truck", 0, 0)
    scene.put("infantry", 0, 0, aboard=loaded)
    carried, infantry = scene.put("truck", 0, 0, aboard=ship), scene.put("infantry", 0, 0)
    refused(scene, "loaded unit", "board", loaded, ship)
    refused(scene, "Cargo can't load", "board", infantry, carried)
    scene.do("board", infantry, loaded)
    refused(scene, "no room", "board", scene.put("infantry", 0, 0), loaded)


def test_a_carrier_refuels_a_plane_which_keeps_its_moves():
    scene = Scene()
    fighter, _ = scene.put("fighter", 0, 0, fuel=1), scene.put("carrier", 1, 0)
    scene.walk(fighter, E)
    assert (scene[fighter].fuel, scene[fighter].moves) == (16, 7)
    scene.next_round()
    assert scene[fighter].fuel == 16


def test_an_aircraft_burns_fuel_when_idle_only_if_it_has_burnt_none():
    scene = Scene()
    bomber = scene.put("bomber", 0, 0, fuel=3)
    scene.walk(bomber, E)
    scene.next_round()
    assert scene[bomber].fuel == 2
    scene.next_round(2)
    assert scene[bomber] is None
    assert scene.dispatch() == ["Bomber ran out of fuel and crashed."]


def test_a_helicopter_that_crashes_takes_its_cargo_with_it():
    scene = Scene()
    helicopter = scene.put("helicopter", 0, 0, fuel=1)
    tank = scene.put("tank", 0, 0, aboard=helicopter)
    scene.walk(helicopter, E)
    assert scene[helicopter] is scene[tank] is None


def test_a_fortified_unit_sees_further_and_moves_the_turn_after_it_is_woken():
    scene = Scene("..")
    tank = scene.put("tank", 0, 0)
    scene.do("fortify", tank)
    assert scene.view()["terrain"][at(4, 0)] == "~"
    scene.next_round()
    refused(scene, "Wake it first", "move", tank, E)
    scene.do("wake", tank)
    assert (scene[tank].moves, scene[tank].sight) == (0, 3)
    refused(scene, "no moves", "fortify", tank)
    scene.next_round()
    assert scene[tank].moves == 2


def test_only_troops_on_their_own_feet_fortify():
    scene = Scene(".")
    truck = scene.put("truck", 0, 0)
    refused(scene, "Only Infantry and Tanks", "fortify", truck)
    refused(scene, "aboard", "fortify", scene.put("infantry", 0, 0, aboard=truck))


def test_diving_costs_a_move_and_a_city_surfaces_a_submarine():
    scene = Scene("~0")
    submarine = scene.put("submarine", 0, 0)
    scene.do("dive", submarine)
    assert (scene[submarine].moves, scene[submarine].sight) == (1, 2)
    scene.walk(submarine, E)
    assert not scene[submarine].submerged
    scene.next_round()
    refused(scene, "only at sea", "dive", submarine)


def test_nobody_commands_another_players_unit_or_city():
    scene = Scene(".1")
    refused(scene, "no unit", "move", scene.put("tank", 0, 0, 1), S)
    refused(scene, "no city", "build", at(1, 0), "infantry")
    refused(scene, "A computer can't", "play end")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "move 4",
        "move 4 8",
        "move 4 22",
        "move ٤ 2",
        "go 4 -1",
        "build 3 castle",
        "end ",
        "play ",
        "play undo",
        "play play end",
        "move 04 2",
        "end\n",
    ],
)
def test_malformed_actions_are_told_from_illegal_ones(text):
    with pytest.raises(MalformedAction):
        parse_action(text)
