from datetime import timedelta

import pytest
from django.contrib.auth import get_user_model
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from engine.ruleset import RESIGN
from game import assists, moves, results, uptime
from game.models import Game, Heartbeat, Outage
from game.refusals import Refusal
from ladder import admission, dailies, levels, rated, settling, standings, tasks
from ladder.models import GradedMap, Record, Standing
from netwars_site.accounts.deletion import delete_account
from replays.files import dump_replay
from tests.game.racing import in_threads
from tests.games import new_player
from tests.ladder.climbing import (
    easy_map,
    finish_table,
    lose,
    new_account,
    read_rows,
    set_dailies,
    start_by_post,
    start_level,
    win,
)
from tests.people import sign_up

pytestmark = pytest.mark.django_db

LEVELS = levels.table_of("classic")


def start_rated(player, size="classic"):
    rated.add_to_pool(easy_map(18, size))
    return rated.start_rated(size, player)


def is_forfeited(game):
    tasks.forfeit_overdue_games()
    game.refresh_from_db()
    return game.finished_at is not None


def test_a_result_counts_once_however_often_it_is_delivered(ada):
    games = [
        win(start_level(ada)),
        win(start_rated(ada)),
        win(dailies.start_daily(set_dailies(), ada)),
        finish_table([ada, new_account("bob")], [0, 1]),
    ]

    def read_all():
        return [
            list(model.objects.order_by("pk").values()) for model in (Standing, Record, GradedMap)
        ]

    once = read_all()
    results.deliver()
    for game in games:
        settling.settle(Game.objects.get(pk=game.pk))
    assert read_all() == once
    assert len(once[1]) == 5


def test_games_that_end_together_all_count(inline_tasks):
    ada, bob = new_account("ada"), new_account("bob")
    tables = [finish_table([ada, bob], [1]) for _ in range(3)]
    games = [*tables, start_rated(ada), start_rated(ada, "large"), start_level(ada)]
    in_threads(lambda game: moves.make_move(game, 0, RESIGN, after=0), games)
    assert ada.records.count() == 6
    assert standings.find("people:classic", ada).figures["games"] == 3


@pytest.mark.parametrize("start", [start_rated, start_level])
def test_walking_away_loses_the_game_after_a_day(ada, clock, start):
    game = start(ada)
    clock.now += timedelta(hours=23, minutes=59)
    assert not is_forfeited(game)
    clock.advance(60)
    assert is_forfeited(game)
    results.deliver()
    assert ada.records.get().is_won is False


@pytest.mark.parametrize(("hours_left", "allowed"), [(20, 20), (0.5, 2)])
def test_a_daily_is_forfeited_at_midnight_but_never_within_two_hours(
    ada, clock, hours_left, allowed
):
    daily = set_dailies()
    clock.now = dailies.end_of(daily.day) - timedelta(hours=hours_left)
    game, practice = (dailies.start_daily(daily, each) for each in (ada, new_player()))
    clock.now += timedelta(hours=allowed, seconds=-1)
    assert not is_forfeited(game)
    clock.advance(1)
    assert (is_forfeited(game), is_forfeited(practice)) == (True, False)


def test_time_that_the_site_was_down_is_given_back(ada, clock):
    game = start_rated(ada)
    clock.run_site(2)
    clock.now += timedelta(days=3)
    assert not is_forfeited(game)
    clock.run_site(2)
    assert Outage.objects.count() == 1
    for hours, is_lost in ((23, False), (1, True)):
        clock.now += timedelta(hours=hours)
        Heartbeat.objects.update(at=clock.now)
        assert uptime.is_beating(uptime.WEB)
        assert is_forfeited(game) == is_lost


def test_nobody_is_forfeited_while_the_bots_are_stuck_or_just_after(ada, clock):
    game = start_rated(ada)
    moves.make_move(game, 0, "end", after=0)
    clock.now += timedelta(days=2)
    assert not is_forfeited(game)
    moves.play_computers(game)
    assert not is_forfeited(game)
    clock.advance(600)
    assert is_forfeited(game)


def test_the_coach_is_refused_on_every_copy_of_a_map_while_it_counts(ada, client):
    graded = levels.list_levels("classic")[0].map
    address = f"/play/classic/{graded.layout}/{graded.number}/"

    def start_at(path):
        return Game.objects.get(public_id=client.post(path).json()["url"].split("/")[-2])

    def branch(game):
        answer = client.post(f"/replays/{game.public_id}/practice/", {"cursor": 0})
        return Game.objects.get(public_id=answer.url.split("/")[-2])

    earlier, duplicate = lose(start_at(address)), lose(start_at(f"/duplicate{address}"))
    client.post("/replays/upload/", {"file": SimpleUploadedFile("a.json", dump_replay(earlier))})
    upload = Game.objects.get(kind=Game.Kind.UPLOADED)
    copies = [start_at(address), start_at(f"{address}?short=1"), branch(earlier), branch(upload)]
    pages = [f"/replays/{game.public_id}/reviews/0/" for game in (earlier, upload)]
    pages.append(f"/replays/{duplicate.public_id}/duplicate/data/")

    def is_helped(game, assist):
        try:
            assists.ask(game, 0, ada, assist, after=0)
        except Refusal:
            return False
        return True

    def list_help():
        asked = [is_helped(game, assist) for game in copies for assist in ("hints", "threats")]
        return {*asked, *(client.get(page).status_code == 200 for page in pages)}

    counted = start_level(ada)
    assert list_help() == {False}
    assert [is_helped(counted, each) for each in ("hints", "threats", "sweep")] == [0, 0, 1]
    lose(counted)
    assert list_help() == {True}


def test_deleted_and_banned_accounts_leave_the_standings(client):
    players = [new_account(name) for name in ("deleted", "banned", "bulk", "stays")]
    for player in players:
        win(start_level(player))
    delete_account(players[0].user)
    players[1].user.is_active = False
    players[1].user.save()
    assert read_rows(LEVELS) == [(1, "bulk"), (2, "stays")]
    get_user_model().objects.filter(username="bulk").update(is_active=False)
    for path in ("/ladder/classic/", "/ladder/classic/levels/1/"):
        assert [name in client.get(path).text for name in ("bulk", "stays")] == [False, True]
    tasks.relist_players()
    assert read_rows(LEVELS) == [(1, "stays")]
    get_user_model().objects.update(is_active=True)
    tasks.relist_players()
    assert read_rows(LEVELS) == [(1, "banned"), (2, "bulk"), (3, "stays")]


def test_new_accounts_from_one_address_enter_the_standings_only_so_fast(monkeypatch):
    monkeypatch.setattr(admission, "FROM_ONE_ADDRESS", "1/day")
    visitors = {}
    for name, address in (("one", "127.0.0.2"), ("two", "127.0.0.2"), ("three", "127.0.0.3")):
        visitors[name] = Client(REMOTE_ADDR=address)
        sign_up(visitors[name], name)
        win(start_by_post(visitors[name], "/ladder/classic/levels/1/"))
    tasks.relist_players()
    assert read_rows(LEVELS) == [(1, "one"), (2, "three")]
    assert "Your games count" in visitors["two"].get("/ladder/classic/").text
    get_user_model().objects.update(date_joined=timezone.now() - admission.NEW_FOR)
    tasks.relist_players()
    assert read_rows(LEVELS) == [(1, "one"), (2, "two"), (3, "three")]


def test_a_games_result_is_told_only_to_its_player_and_only_once_counted(ada, client):
    game = start_level(ada)
    path = f"/ladder/results/{game.public_id}/"
    assert client.get(path).status_code == 202
    moves.make_move(game, 0, RESIGN, after=0)
    assert client.get(path).status_code == 202
    results.deliver()
    assert "Try again" in client.get(path).text
    assert Client().get(path).status_code == 404
