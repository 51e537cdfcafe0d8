import hashlib
import hmac
from datetime import timedelta

import pytest
from django.utils import timezone

from game import dice, history, moves, results, tasks
from game.models import Game, Move, OpenGame, Result, SetAsideResult
from game.refusals import Refusal
from tests.game.racing import in_threads
from tests.games import choose_greedily, finished_game, new_game, play, play_to_end


def test_a_moves_dice_come_from_the_secret_in_force():
    secrets = [{"first_move": 1, "key": "01" * 32}, {"first_move": 4, "key": "02" * 32}]
    for number, key in [(1, b"\1"), (3, b"\1"), (4, b"\2")]:
        digest = hmac.new(key * 32, bytes(7) + bytes([number]), hashlib.sha256).hexdigest()
        assert dice.seed_for(secrets, number) == int(digest[:16], 16)
    assert dice.commit_to(secrets[0]) == hashlib.sha256(b"\1" * 32).hexdigest()


def test_an_attack_is_one_query(db, django_assert_num_queries):
    game = new_game()
    start = history.first_moment(game)
    with django_assert_num_queries(1):
        moves.make_move(game, 0, choose_greedily(start.state), 0, known=start)


def test_catching_up_from_any_cursor_gives_the_moves_since_in_open_and_finished_games(db):
    game = new_game()
    for _ in range(14):
        play(game, choose_greedily(history.load_latest(game).state))
    for _ in ("open", "finished"):
        everything, latest = history.load_since(game, 0)
        for cursor in range(latest.cursor + 2):
            news, moment = history.load_since(game, cursor)
            assert [move[:3] for move in news] == [move[:3] for move in everything[cursor:]]
            assert game.rules.dump(moment.state) == game.rules.dump(latest.state)
        play_to_end(game)


def test_loading_replays_no_more_than_the_current_turn(db, monkeypatch):
    game = new_game()
    play(game, "end")
    play(game, choose_greedily(history.load_latest(game).state))
    applied, apply = [], game.rules.apply
    monkeypatch.setattr(game.rules, "apply", lambda *move: applied.append(move) or apply(*move))
    assert (history.load_latest(game).cursor, len(applied)) == (6, 1)


def test_of_moves_that_race_exactly_one_is_stored(transactional_db):
    game = new_game()
    start = history.first_moment(game)
    actions = [choose_greedily(start.state), "end"] * 3
    answers = in_threads(lambda action: moves.make_move(game, 0, action, 0, start), actions)
    assert answers.count("stale") == 5
    assert Move.objects.count() == 1


def test_a_repeated_bot_task_plays_the_round_once(transactional_db):
    game = new_game()
    moves.make_move(game, 0, "end", 0)
    in_threads(tasks.play_computer_turns, [game.pk] * 3)
    assert list(Move.objects.order_by("number").values_list("seat", flat=True)) == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("ends_turn", [False, True])
def test_a_finished_game_is_packed_and_refuses_a_late_move(transactional_db, ends_turn):
    game = new_game()
    behind, start = Game.objects.get(), history.first_moment(game)
    play(game, "resign")
    with pytest.raises(Refusal, match="moved on"):
        moves.make_move(behind, 0, "end" if ends_turn else choose_greedily(start.state), 0, start)
    assert (Move.objects.count(), OpenGame.objects.count()) == (0, 0)
    assert history.unpack_moves(Game.objects.get()) == [(0, "resign")]
    assert history.load_latest(behind).cursor == 1


def test_resigning_needs_no_current_cursor(db):
    game = new_game()
    play(game, "end")
    assert moves.make_move(game, 0, "resign", after=0).after.cursor == 6


def test_the_sweep_restarts_only_overdue_computers(request, transactional_db):
    overdue, waiting = new_game(), new_game()
    for game in (overdue, waiting):
        moves.make_move(game, 0, "end", 0)
    OpenGame.objects.update(computer_due_at=timezone.now() + timedelta(hours=1))
    OpenGame.objects.filter(game=overdue).update(computer_due_at=timezone.now())
    request.getfixturevalue("inline_tasks")
    tasks.restart_overdue_computers()
    assert [history.load_latest(game).cursor for game in (overdue, waiting)] == [5, 1]


def test_games_that_end_together_get_consecutive_results(transactional_db):
    games = [new_game() for _ in range(4)]
    in_threads(lambda game: moves.make_move(game, 0, "resign", 0), games)
    assert sorted(Result.objects.values_list("number", flat=True)) == [1, 2, 3, 4]


def test_listeners_hear_each_result_once_in_order(db, monkeypatch):
    heard = []
    monkeypatch.setattr(results, "_listeners", {"ear": heard.append})
    games = [finished_game(win=False), finished_game(win=True)]
    results.deliver()
    results.deliver()
    assert heard == games


def test_a_result_that_always_fails_is_reported_and_holds_up_no_other(db, monkeypatch, caplog):
    heard = []
    poison, later = finished_game(win=False), finished_game(win=False)
    fussy = {"fussy": lambda game: 1 / 0 if game == poison else heard.append(game)}
    monkeypatch.setattr(results, "_listeners", fussy)
    results.deliver()
    results.retry_set_aside()
    assert heard == [later]
    assert "ZeroDivisionError" in SetAsideResult.objects.get().error
    assert "The fussy listener failed on result 1" in caplog.text
    results.listener("fussy")(heard.append)
    results.retry_set_aside()
    assert (heard, SetAsideResult.objects.count()) == ([later, poison], 0)
