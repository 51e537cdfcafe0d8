from game.lobby import tables
from game.lobby.models import Table
from game.models import Game
from tests.game.lobby.people import finish, game_of, list_seated, start_between
from tests.people import sign_up


def quick(person):
    return person.post("/lobby/quick/")


def rematch(person, game):
    return person.post(f"/games/{game.public_id}/rematch/")


def wait_out_quick_play(clock):
    clock.advance(tables.QUICK_WAIT.seconds - 1)
    tables.settle_due_tables()
    assert not Game.objects.exists()
    clock.advance(1)
    tables.settle_due_tables()
    return Game.objects.get()


def test_quick_play_gathers_people_and_computers_fill_the_rest(ada, bob, clock):
    quick(ada), quick(bob), quick(ada)
    game = wait_out_quick_play(clock)
    assert game.computers.count(None) == 2
    assert (game.counts_for_ladder, game.visibility, game.turn_seconds) == (True, "public", 45)


def test_a_quick_game_with_a_guest_is_unrated_and_unlisted(ada, guest, clock):
    quick(ada), quick(guest)
    game = wait_out_quick_play(clock)
    assert (game.seats.count(), game.counts_for_ladder, game.visibility) == (2, False, "unlisted")


def test_a_quick_table_that_everyone_left_starts_nothing(ada, clock):
    ada.act(quick(ada).wsgi_request.path, "leave")
    clock.advance(60)
    tables.settle_due_tables()
    assert not Game.objects.exists()


def test_quick_play_takes_the_last_seat_of_a_usual_table_and_no_other(ada, bob):
    ada.host("open", size="epic"), ada.host("open", pace="slow"), ada.host("invited")
    ada.host("open", map_number="7"), ada.host("open", "open")
    usual = ada.host("open")
    assert quick(bob).wsgi_request.path == game_of(usual).get_absolute_url()


def test_a_rematch_is_one_click_each_and_rotates_the_seats(ada, bob):
    table = ada.host("open", "recruit", layout="ring", pace="slow", rated="on")
    bob.act(table, "join")
    old = game_of(table)
    assert "isn’t over" in rematch(ada, old).json()["reason"]
    finish(old, ada, bob)
    url = rematch(bob, old).json()["url"]
    assert ada.get("/lobby/next/").wsgi_request.path == url
    assert rematch(ada, old).json()["url"] == url
    new = Game.objects.latest("pk")
    assert new.computers == old.computers[1:] + old.computers[:1]
    assert [person.seat_in(new) for person in (ada, bob)] == [
        (person.seat_in(old) - 1) % 5 for person in (ada, bob)
    ]
    assert (new.settings, new.turn_seconds, new.counts_for_ladder) == (old.settings, 259200, True)


def test_a_rematch_can_be_offered_again_after_it_was_cancelled(ada, bob):
    game = finish(start_between(ada, bob), ada, bob)
    first = rematch(ada, game).json()["url"]
    ada.act(first, "cancel")
    assert rematch(bob, game).json()["url"] != first


def test_only_its_players_ask_for_a_games_rematch(ada, bob, cy, guest):
    game = finish(start_between(ada, bob), ada, bob)
    assert [rematch(person, game).status_code for person in (cy, guest)] == [403, 404]
    assert not Table.objects.exists()


def test_guests_and_people_alone_with_computers_get_rematches_too(ada, guest):
    shared = start_between(ada, guest)
    guest.player = shared.seats.get(player__user=None).player
    finish(shared, ada, guest)
    rematch(guest, shared), rematch(ada, shared)
    assert list_seated(Table.objects.get(game__isnull=False)).count("Ada") == 1
    alone = finish(game_of(ada.host("recruit")), ada)
    assert "recruit" in ada.get(rematch(ada, alone).json()["url"]).context["game"].computers


def test_a_guest_who_signs_up_is_still_invited_to_the_rematch(ada, guest):
    game = start_between(ada, guest)
    guest.player = game.seats.get(player__user=None).player
    url = rematch(ada, finish(game, ada, guest)).json()["url"]
    sign_up(guest.client, "Dee")
    assert guest.get("/lobby/next/").wsgi_request.path == url
