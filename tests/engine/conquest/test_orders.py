import pytest

from engine.ruleset import IllegalAction, MalformedAction
from tests.engine.conquest.contract import tiles_in
from tests.engine.conquest.drawn import E, Scene, W, at


def order_of(scene, number):
    order = scene.view()["units"][str(number)]["order"]
    return order and order["name"]


def halts(scene):
    return [event["text"] for event in scene.events(only="halt")]


def test_a_route_goes_round_visible_units_and_foreign_cities():
    scene = Scene("..N.. ..... .....", charted=True)
    truck, _ = scene.put("truck", 1, 0), scene.put("infantry", 2, 1)
    assert scene.ask("route", truck, at(3, 0))["tiles"] == [at(1, 1), at(2, 2), at(3, 1), at(3, 0)]
    assert scene.ask("route", truck, at(2, 0)) is None
    assert scene.ask("route", truck, at(9, 9)) is None
    with pytest.raises(IllegalAction, match="no route"):
        scene.do("go", truck, at(9, 9))


def test_a_route_hopes_for_the_best_in_the_fog_and_is_replanned():
    scene = Scene("~~~~~~. ~~~~~~. ~~~~~~. ~~~~~~.")
    ship = scene.put("destroyer", 0, 1)
    assert at(6, 1) in scene.ask("route", ship, at(8, 1))["tiles"]
    scene.do("go", ship, at(8, 1))
    scene.next_round(2)
    assert (scene.place(ship), order_of(scene, ship)) == ((8, 1), None)


def test_an_order_ends_when_no_route_is_left():
    scene = Scene(".....")
    tank = scene.put("tank", 0, 0)
    scene.do("go", tank, at(5, 0))
    scene.next_round()
    assert (scene.dispatch(), scene[tank].moves) == (["Tank stopped: it has no route."], 2)


def test_a_ship_is_ordered_into_port():
    scene = Scene("~~~~~0")
    ship = scene.put("cruiser", 0, 0)
    scene.do("go", ship, at(5, 0))
    scene.next_round(2)
    assert scene.city(5, 0).garrison == (ship,)


def test_a_plane_ordered_to_a_carrier_follows_it():
    scene = Scene()
    bomber, carrier = scene.put("bomber", 0, 0), scene.put("carrier", 8, 0)
    scene.do("go", bomber, at(8, 0))
    scene.walk(carrier, E, E)
    scene.next_round()
    assert scene[bomber].aboard == carrier


def test_a_patrol_shuttles_until_it_is_cancelled():
    scene, places = Scene(), []
    ship = scene.put("destroyer", 0, 0)
    scene.do("patrol", ship, at(4, 0))
    for _ in range(4):
        places.append(scene.place(ship)[0])
        scene.next_round()
    assert places == [3, 2, 1, 4]
    scene.do("cancel", ship)
    scene.next_round()
    assert scene.place(ship) == (1, 0)


def test_an_explorer_stops_when_it_can_reach_no_more_fog():
    scene = Scene("............")
    truck = scene.put("truck", 4, 0)
    scene.do("explore", truck)
    while order_of(scene, truck):
        scene.next_round()
    assert scene.view()["terrain"][:13] == "............~"
    assert "Truck stopped: it has nothing left to explore." in scene.dispatch()


def test_a_new_enemy_stops_an_order_but_one_already_seen_does_not():
    scene = Scene()
    fighter, _ = scene.put("fighter", 10, 12), scene.put("transport", 16, 12, 1)
    scene.do("go", fighter, at(17, 12))
    assert (scene.place(fighter), scene[fighter].moves) == ((12, 12), 6)
    assert halts(scene) == ["Fighter stopped: an enemy came into sight."]
    scene.do("go", fighter, at(15, 13))
    assert (scene.place(fighter), halts(scene)) == ((15, 13), [])


def test_a_sentry_wakes_for_an_enemy_or_an_attack_but_a_fortified_unit_does_not():
    scene = Scene("...... ......")
    sentry, dug_in = scene.put("tank", 0, 0), scene.put("tank", 0, 1, fortified=True)
    enemy = scene.put("truck", 4, 0, 1)
    scene.do("sentry", sentry)
    scene.do("end")
    scene.walk(enemy, W, W, W)
    scene.do("end")
    assert scene.dispatch() == ["Tank stopped: an enemy came into sight."]
    assert scene[dug_in].fortified
    scene.do("sentry", sentry)
    scene.do("end")
    scene.attack(enemy, W, wins=False)
    assert halts(scene) == ["Tank stopped: it was attacked."]


def test_an_aircraft_under_orders_keeps_the_fuel_to_land():
    scene = Scene("0", homeless=[0])
    fighter = scene.put("fighter", 0, 0)
    assert scene.ask("route", fighter, at(12, 0))["safe"] == 8
    scene.do("go", fighter, at(12, 0))
    scene.next_round()
    assert (scene.place(fighter), scene[fighter].moves) == ((8, 0), 8)
    assert scene.dispatch() == ["Fighter stopped: it needs its fuel to land."]
    assert [scene.offer(fighter, way).get("strands") for way in (E, W)] == [True, None]
    with pytest.raises(IllegalAction, match="in the air"):
        scene.do("sentry", fighter)


def test_a_full_city_is_no_place_to_land():
    scene = Scene("0", homeless=[0])
    for _ in range(8):
        scene.put("infantry", 0, 0)
    fighter = scene.put("fighter", 1, 0)
    scene.do("go", fighter, at(2, 0))
    assert halts(scene) == ["Fighter stopped: it needs its fuel to land."]


def test_orders_run_oldest_unit_first():
    scene = Scene("..... ~~.~~")
    older, newer = scene.put("tank", 0, 0, moves=0), scene.put("tank", 4, 0, moves=0)
    scene.do("go", newer, at(2, 1))
    scene.do("go", older, at(2, 1))
    scene.next_round()
    assert (scene.place(older), scene.place(newer)) == ((2, 1), (3, 0))


def test_a_rally_point_sends_off_each_new_unit():
    scene = Scene("0....", homeless=[0])
    scene.do("rally", 0, at(4, 0))
    scene.next_round(6)
    assert [scene.place(unit.id) for unit in scene.position.units_of(0)] == [(4, 0)]
    scene.do("rally", 0)
    scene.next_round(4)
    assert len(scene.city(0, 0).garrison) == 1


def test_waiting_troops_board_a_transport_that_waits_until_it_is_full():
    scene = Scene(". . .")
    ship = scene.put("transport", 2, 1)
    for _ in range(4):
        scene.put("infantry", 2, 1, aboard=ship)
    first, second = scene.put("tank", 0, 0), scene.put("tank", 0, 2)
    scene.do("await", first)
    scene.walk(ship, W)
    scene.do("fill", ship)
    assert (scene[first].aboard, order_of(scene, ship)) == (ship, "fill")
    scene.do("await", second)
    assert (scene[second].aboard, order_of(scene, ship)) == (ship, None)


def test_the_next_unit_has_moves_and_no_order_and_is_not_cargo():
    scene = Scene("0...")
    ship = scene.put("transport", 0, 1)
    scene.put("tank", 0, 1, aboard=ship)
    sentry, infantry, tank = (scene.put(kind, 0, 0) for kind in ("tank", "infantry", "tank"))
    scene.do("sentry", sentry)
    assert (scene.options()["unit"]["id"], scene.options()["ready"]) == (infantry, 3)
    scene.walk(infantry, E)
    assert (scene.options()["unit"]["id"], scene.options()["unit"]["next"]) == (tank, ship)


def test_reach_and_fuel_range():
    scene = Scene("0", homeless=[0])
    answer = scene.ask("reach", scene.put("fighter", 0, 0, fuel=6, moves=2))
    sides = {name: (len(tiles_in(runs)) + 1) ** 0.5 for name, runs in answer.items()}
    assert sides == {"reach": 5, "range": 13, "radius": 7}


@pytest.mark.parametrize("question", ["", "unit", "unit 4 5", "route x", "city -1"])
def test_a_malformed_question_is_refused(question):
    with pytest.raises(MalformedAction):
        Scene().ask(question)
