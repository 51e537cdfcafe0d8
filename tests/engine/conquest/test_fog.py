import pytest

from engine.ruleset import EVERYTHING, IllegalAction
from tests.engine.conquest.drawn import E, S, Scene, W, at


def enemies(scene, viewer=0):
    return [unit["kind"] for key, unit in scene.view(viewer)["units"].items() if key[0] == "@"]


def test_a_remembered_city_keeps_its_last_seen_owner_and_no_units():
    scene = Scene("......N. ........")
    truck, enemy = scene.put("truck", 3, 0), scene.put("tank", 5, 0, 1)
    assert enemies(scene) == ["tank"]
    scene.walk(truck, W, W)
    scene.do("end")
    scene.attack(enemy, E)
    assert scene.events() == []
    scene.do("end")
    view = scene.view()
    assert (view["cities"]["6"], view["terrain"][5:8], enemies(scene)) == (
        {"owner": None},
        "..?",
        [],
    )
    scene.walk(truck, E, E)
    assert scene.view()["cities"]["6"] == {"owner": 1}


def test_an_enemy_shows_only_its_kind_owner_and_health():
    scene = Scene("0~1")
    ship = scene.put("transport", 1, 0, 1, health=2)
    scene.put("tank", 1, 0, 1, aboard=ship)
    scene.put("tank", 2, 0, 1)
    view = scene.view()
    assert view["units"] == {"@1": {"kind": "transport", "owner": 1, "tile": 1, "health": 2}}
    assert view["cities"]["2"] == {"owner": 1}


def test_cargo_sees_nothing():
    scene = Scene()
    ship = scene.put("transport", 0, 0)
    scene.put("tank", 0, 0, aboard=ship)
    scene.put("destroyer", 4, 0, 1)
    scene.walk(ship, E)
    assert enemies(scene) == []


@pytest.mark.parametrize(
    ("picture", "kind", "gap", "is_found"),
    [
        ("", "cruiser", 1, True),
        ("", "cruiser", 2, False),
        ("", "destroyer", 3, True),
        ("", "destroyer", 4, False),
        ("0", "tank", 1, True),
        ("0", "destroyer", 2, False),
    ],
)
def test_a_submerged_submarine_shows_to_neighbours_and_destroyers(picture, kind, gap, is_found):
    scene = Scene(picture)
    scene.put(kind, 0, 0)
    scene.put("fighter", 2, 2)
    scene.put("submarine", gap, 0, 1, submerged=True)
    assert enemies(scene) == ["submarine"] * is_found


def test_an_enemy_is_seen_only_for_the_steps_that_are_in_sight():
    scene = Scene("0", people=[0])
    fighter = scene.put("fighter", 7, 0, 1)
    scene.do("end")
    scene.do(f"play move {fighter} {W}{W}{W}{S}{S};end")
    steps = [(step["source"], step["target"]) for step in scene.events(only="step")]
    assert steps == [(None, at(4, 0)), (at(4, 0), None)]


def test_spectators_see_nothing_of_a_game_with_a_person_until_it_is_over():
    scene = Scene("..", people=[0])
    scene.walk(scene.put("tank", 0, 0), E)
    view = scene.view(None)
    assert (set(view["terrain"]), view["cities"], view["units"]) == ({"?"}, {}, {})
    assert scene.events(None) == []
    scene.do("resign")
    assert scene.view(None) == scene.view(EVERYTHING)
    computers = Scene("..", people=[])
    assert computers.view(None) == computers.view(EVERYTHING)


def test_steps_that_reveal_nothing_are_undone_in_turn():
    scene = Scene("0")
    ship = scene.put("transport", 0, 0)
    before = scene.view()
    scene.walk(ship, E, E)
    scene.do("undo")
    assert (scene.place(ship), scene.options()["undo"]) == ((1, 0), True)
    scene.do("undo")
    assert (scene.view(), scene.options()["undo"]) == (before, False)
    scene.walk(ship, E, E, E)
    with pytest.raises(IllegalAction, match="no step"):
        scene.do("undo")


def test_a_step_in_an_enemys_sight_or_a_battle_is_final():
    scene = Scene("0. ..")
    infantry, tank = scene.put("infantry", 0, 0), scene.put("tank", 0, 1)
    scene.put("infantry", 1, 1, 1)
    scene.walk(infantry, E)
    assert not scene.options()["undo"]
    scene.attack(tank, E)
    assert not scene.options()["undo"]


def test_undo_neither_betrays_a_hidden_watcher_nor_shows_it_anything():
    scene = Scene("0")
    ship, _ = scene.put("transport", 0, 0), scene.put("bomber", 5, 0, 1)
    scene.walk(ship, E)
    assert scene.options()["undo"]
    assert (scene.events(1), enemies(scene, 1)) == ([], [])
    scene.do("undo")
    assert scene.events(1) == []
    scene.walk(ship, E)
    scene.do("end")
    assert (len(scene.events(1, only="step")), enemies(scene, 1)) == (1, ["transport"])


def test_a_crash_that_finds_a_submarine_is_final():
    scene = Scene("0")
    missile = scene.put("missile", 1, 0, fuel=1)
    scene.put("submarine", 3, 0, 1, submerged=True)
    scene.walk(missile, E)
    assert scene[missile] is None and not scene.options()["undo"]
