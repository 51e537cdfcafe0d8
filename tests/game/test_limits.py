"""Capacity, a full disk, and clearing up."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection
from django.utils import timezone

from game import cleanup, history, moves
from game.models import Game, OpenGame, Player
from game.outages import OUTAGES, refuse_for
from tests.games import finished_game, new_game, new_player, new_table_game, play

NEW_GAME = "/play/classic/grid/1/"


def test_past_its_capacity_the_site_turns_new_games_away_and_running_ones_go_on(
    db, client, settings
):
    settings.CAPACITY, game = 1, new_game()
    cache.delete("live-games")
    refusal = client.post(NEW_GAME)
    assert (refusal.status_code, "site is full" in refusal.json()["reason"]) == (503, True)
    play(game, "end")
    assert (history.load_latest(game).cursor, Game.objects.count()) == (5, 1)


def test_a_person_has_only_so_many_unfinished_games(db, client, settings):
    settings.OPEN_GAMES_A_PERSON = 2
    answers = [client.post(NEW_GAME) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert "2 unfinished games" in answers[-1].json()["reason"]


def test_a_full_disk_refuses_the_move_and_says_so(transactional_db):
    game = new_game(computers=[None] * 5)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA max_page_count = 1")
        else:
            cursor.execute("""
                CREATE FUNCTION pg_temp.fill() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE disk_full; END';
                CREATE TRIGGER fill BEFORE INSERT ON game_move FOR EACH ROW
                WHEN (NEW.number > 3) EXECUTE FUNCTION pg_temp.fill()""")
    with pytest.raises(OUTAGES) as failure:
        for made in range(500):
            moves.make_move(game, made % 5, "end", made)
    assert "disk is full" in refuse_for(failure.value).reason
    assert history.load_latest(game).cursor == made
    if connection.vendor != "sqlite":
        connection.cursor().execute("DROP TRIGGER fill ON game_move")
    connection.close()
    assert moves.make_move(game, made % 5, "end", made).after.cursor == made + 1


def test_only_what_guests_abandoned_is_cleaned_up(db):
    long_ago = timezone.now() - timedelta(days=31)
    new_game()
    kept = [
        finished_game(win=False),
        new_game(new_player("someone")),
        new_table_game([new_player(), new_player("another")]),
    ]
    OpenGame.objects.update(turn_began_at=long_ago)
    Player.objects.update(created_at=long_ago)
    kept.append(new_game())
    Session.objects.create(session_key="old", expire_date=long_ago)
    cleanup.clean_up()
    assert list(Game.objects.order_by("pk")) == kept
    assert (Player.objects.count(), Session.objects.count()) == (5, 0)
