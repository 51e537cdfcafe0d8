import pytest

from engine.conquest.ruleset import CONQUEST
from engine.ruleset import IllegalAction, Outcome
from tests.engine.conquest.drawn import E, Scene, at


def test_choosing_the_same_kind_keeps_progress_and_another_loses_it():
    scene = Scene("0")
    scene.next_round(2)
    scene.do("build", 0, "tank")
    assert scene.city(0, 0).progress == 2
    scene.do("build", 0, "carrier")
    assert scene.city(0, 0).progress == 0


def test_only_ports_build_ships_and_a_lake_makes_a_port():
    scene = Scene("....... .0..0~. .......")
    with pytest.raises(IllegalAction, match="Only ports"):
        scene.do("build", at(1, 1), "destroyer")
    assert [len(scene.ask("city", at(x, 1))["builds"]) for x in (1, 4)] == [7, 13]


def test_a_full_city_waits_for_room_and_a_neutral_one_builds_nothing():
    scene = Scene("0.~N", homeless=[0])
    first, *_ = (scene.put("tank", 0, 0) for _ in range(8))
    scene.next_round(7)
    assert (scene.city(0, 0).progress, scene.city(3, 0).progress) == (5, 0)
    assert scene.dispatch() == ["Tank is waiting for room in the garrison."]
    scene.walk(first, E)
    scene.next_round()
    assert (scene.dispatch(), scene.city(0, 0).progress) == (["Tank built."], 0)


def test_a_handicap_changes_only_its_own_seats_costs():
    scene = Scene(handicaps=(50, 200))
    scene.next_round(10)
    assert [len(scene.position.units_of(seat)) for seat in (0, 1)] == [1, 3]


def test_units_and_cargo_heal_in_cities_before_they_get_their_moves():
    scene = Scene("0")
    inside, outside = (scene.put("carrier", x, 0, health=1) for x in (0, 1))
    cargo = scene.put("fighter", 0, 0, aboard=inside, health=1)
    scene.next_round()
    assert [(scene[n].health, scene[n].moves) for n in (inside, outside)] == [(2, 3), (1, 1)]
    scene.next_round()
    assert scene[cargo].health == 2


def test_the_dispatch_stays_until_it_is_acknowledged_even_past_a_timeout():
    scene = Scene(".0", homeless=[0])
    enemy, _ = scene.put("tank", 0, 0, 1), scene.put("tank", 1, 0)
    scene.do("end")
    scene.attack(enemy, E, wins=False)
    assert scene.dispatch() == []
    scene.do("end")
    scene.do("timeout")
    scene.do("end")
    line = {"topic": "attacked", "tile": 1, "text": "Tank survived an attack by Green's Tank."}
    assert scene.view()["dispatch"] == [line]
    scene.do("ack")
    assert scene.dispatch() == []


def test_a_player_with_nothing_left_is_out_at_once():
    scene = Scene(".1", homeless=[1])
    scene.attack(scene.put("tank", 0, 0), E)
    assert CONQUEST.outcome(scene.state) == Outcome(winner=0, ranks=(1, 2), rounds=1)


def test_a_player_without_a_city_has_ten_turns():
    scene = Scene(".", homeless=[0])
    scene.put("tank", 0, 0)
    scene.next_round(9)
    assert (scene.view()["countdown"], scene.dispatch()) == (
        1,
        ["Take a city this turn, or you are out."],
    )
    scene.do("end")
    assert CONQUEST.outcome(scene.state) == Outcome(winner=1, ranks=(2, 1), rounds=10)


def test_a_capture_clears_the_count():
    scene = Scene(".N", homeless=[0])
    tank = scene.put("tank", 0, 0)
    scene.next_round(9)
    scene.attack(tank, E)
    scene.next_round()
    assert (scene.view()["countdown"], scene.position.players[0].turns_to_take_city) == (None, 10)


def test_a_surrender_frees_cities_removes_units_and_skips_the_seat():
    scene = Scene("0.1", players=3)
    ship = scene.put("transport", 2, 0, 1)
    scene.put("tank", 2, 0, 1, aboard=ship)
    scene.do("resign", seat=1)
    assert (scene.position.units, scene.view()["cities"]["2"]) == ({}, {"owner": None})
    scene.do("end")
    assert (scene.position.seat, scene.dispatch(2)) == (2, ["Green surrendered."])
    scene.do("resign")
    assert CONQUEST.outcome(scene.state) == Outcome(winner=0, ranks=(1, 3, 2), rounds=1)


def test_after_turn_1000_nobody_wins_and_cities_rank_the_players():
    scene = Scene("0~~2", players=3)
    scene.position.round = 1000
    scene.next_round()
    assert CONQUEST.outcome(scene.state) == Outcome(winner=None, ranks=(1, 3, 1), rounds=1000)


def test_computers_play_on_once_the_last_person_is_out():
    scene = Scene(players=3, people=[0])
    scene.do("resign")
    assert (CONQUEST.outcome(scene.state), CONQUEST.seat_to_move(scene.state)) == (None, 1)


def test_handing_a_seat_over_keeps_its_units_but_not_their_orders():
    scene = Scene(".")
    tank = scene.put("tank", 0, 0)
    scene.do("sentry", tank)
    scene.do("handover")
    assert CONQUEST.is_computer(scene.state, 0)
    assert scene[tank] and not scene.position.orders
