import json
from datetime import timedelta

import pytest

from game import clocks, history, moves, tasks, timeouts, uptime
from game.access import visible_games
from game.models import Move, OpenGame, Outage, Result
from tests.clock import FakeClock
from tests.game.racing import in_threads
from tests.games import choose_greedily, new_player, new_table_game, play


@pytest.fixture
def clock(monkeypatch):
    return FakeClock(monkeypatch)


@pytest.fixture
def game(db, clock):
    return new_table_game([new_player() for _ in range(5)], turn_seconds=30, reserve_seconds=60)


def shown():
    return json.loads(clocks.encode_clock(OpenGame.objects.get()))


def actions():
    return list(Move.objects.order_by("number").values_list("seat", "action"))


def expire_clocks():
    for game_id in timeouts.list_overdue():
        tasks.expire_clock(game_id)


def run_out(clock):
    clock.advance(shown()["left"])
    expire_clocks()


def test_only_time_past_the_turns_own_comes_off_the_reserve(game, clock):
    assert shown() == {"type": "clock", "seat": 0, "left": 90, "reserves": [60] * 5}
    clock.advance(42)
    play(game, "end")
    clock.advance(30)
    play(game, "end", seat=1)
    assert shown()["reserves"] == [48, 60, 60, 60, 60]


def test_watching_the_bots_is_allowed_for_up_to_a_cap(db, clock, monkeypatch):
    game = new_table_game([new_player()], turn_seconds=30)
    play(game, "end")
    events = sum(len(move.events) for move in history.load_since(game, 1)[0])
    assert shown()["left"] == pytest.approx(30 + 0.15 * events)
    monkeypatch.setattr(clocks, "MAX_ALLOWANCE", 0.5)
    play(game, "end")
    assert shown()["left"] == 30.5


def test_the_turn_ends_when_time_runs_out_and_not_before(game, clock):
    attack = choose_greedily(history.load_latest(game).state)
    play(game, attack)
    clock.advance(89.9)
    expire_clocks()
    assert actions() == [(0, attack)]
    run_out(clock)
    assert actions() == [(0, attack), (0, "timeout")]
    assert (shown()["seat"], shown()["reserves"][0]) == (1, 0)


def test_a_computer_takes_the_seat_at_the_third_miss_in_a_row(game, clock):
    for misses_turn in (False, True, True, False, True, True, True):
        run_out(clock) if misses_turn else play(game, "end")
        while (seat := history.load_latest(game).state.seat) != 0:
            play(game, "end", seat)
    moves.play_computers(game)
    own = [action for seat, action in actions() if seat == 0]
    assert own == ["end", "timeout", "timeout", "end", "timeout", "timeout", "resign", "bot"]
    assert shown()["seat"] == 1


def test_resigning_out_of_turn_leaves_the_running_clock_alone(game, clock):
    clock.advance(50)
    play(game, "resign", seat=3)
    assert (shown()["seat"], shown()["left"]) == (0, 40)


def test_a_game_that_someone_never_began_is_called_off_without_a_result(game, clock, client):
    play(game, "end")
    run_out(clock)
    assert not (OpenGame.objects.exists() or Result.objects.exists() or visible_games(None))
    page = client.get(game.get_absolute_url())
    assert (page.status_code, "called off" in page.text) == (410, True)


@pytest.mark.parametrize("still_beating", [(), (uptime.WEB,), (uptime.WORKER,)])
def test_an_outage_of_either_part_is_not_charged(game, clock, still_beating):
    clock.run_site(20)
    clock.run_site(600, still_beating)
    expire_clocks()
    clock.run_site(10)
    assert 60 - uptime.SILENCE.seconds <= shown()["left"] <= 60
    assert Outage.objects.count() == 1
    assert actions() == []


def test_an_outage_before_the_turn_gives_nothing(clock, db):
    clock.run_site(2)
    clock.advance(600)
    clock.run_site(2)
    assert uptime.time_lost_since(clock.now - timedelta(seconds=5)) == timedelta(seconds=3)
    assert uptime.time_lost_since(clock.now) == timedelta()


@pytest.mark.parametrize("has_begun", [True, False])
def test_a_move_racing_the_clock_has_exactly_one_outcome(transactional_db, clock, has_begun):
    for _ in range(5):
        game = new_table_game([new_player(), new_player()], turn_seconds=30)
        if has_begun:
            play(game, choose_greedily(history.load_latest(game).state))
        known = history.load_latest(game)
        clock.advance(30)
        racers = [
            expire_clocks,
            lambda g=game, k=known: moves.make_move(g, 0, "end", k.cursor, k),
        ]
        _, answer = in_threads(lambda racer: racer(), racers)
        game.refresh_from_db()
        lost_on_time = [(0, "timeout")] if has_begun else []
        assert actions()[has_begun:] == (lost_on_time if answer == "stale" else [(0, "end")])
        assert game.is_called_off == (answer == "stale" and not has_begun)
        game.delete()
