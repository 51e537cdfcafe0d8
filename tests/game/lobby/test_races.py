"""Real threads, each with its own connection, on whichever database the tests use."""

import threading

import pytest

from engine.network.ruleset import NETWORK
from game.lobby import hosting, quick, rematch, seating
from game.lobby.models import Table
from game.models import Game
from tests.game.lobby.people import finish, list_seated, start_between
from tests.game.racing import in_threads

pytestmark = pytest.mark.django_db(transaction=True)

ROUNDS = 3


def race(*calls):
    gate = threading.Barrier(len(calls))
    return in_threads(lambda call: (gate.wait(), call())[1], calls)


def test_two_people_racing_for_the_last_seat_get_one_seat_and_one_clear_message(ada, bob, cy):
    for played in range(1, ROUNDS + 1):
        table = ada.host("open")
        pages = race(*(lambda p=person, t=table: p.act(t, "join") for person in (bob, cy)))
        loser, winner = sorted(pages, key=lambda page: -page.status_code)
        assert winner.context["opening"]["seat"] is not None
        assert "Someone else took the last seat." in loser.text
        assert (Game.objects.count(), len(list_seated(table))) == (played, 2)


def test_joining_as_the_host_cancels_has_one_outcome(ada, bob):
    for _ in range(ROUNDS):
        table = ada.host("open")
        joined, cancelled = race(
            lambda t=table: seating.sit(t, bob.player),
            lambda t=table: hosting.cancel(t, ada.player),
        )
        table.refresh_from_db()
        assert (joined, cancelled) == ((None, "stale") if table.game else ("stale", None))


def test_quick_play_clicks_at_once_make_one_table_with_one_chair_each(ada, bob):
    for _ in range(ROUNDS):
        clicks = (ada.player, ada.player, bob.player, bob.player)
        found = race(*(lambda p=player: quick.find_table(NETWORK, p) for player in clicks))
        table = Table.objects.get()
        assert found == [table] * 4
        assert sorted(list_seated(table)) == ["Ada", "Bob"]
        table.delete()


def test_two_quick_play_clicks_make_one_game_when_the_first_fills_a_table(ada, bob):
    table = ada.host("open")
    assert race(*[lambda: quick.find_table(NETWORK, bob.player)] * 2) == [table] * 2
    assert Table.objects.get().game


def test_rematch_clicks_at_once_make_one_game(ada, bob):
    game = start_between(ada, bob)
    for played in range(2, ROUNDS + 2):
        finish(game, ada, bob)
        clicks = (ada.player, ada.player, bob.player, bob.player)
        found = race(*(lambda p=each, g=game: rematch.offer_or_accept(g, p) for each in clicks))
        assert found == [Table.objects.get()] * 4
        assert Game.objects.count() == played
        game = Game.objects.latest("pk")
