import pytest

from game.lobby import hosting, tables
from game.lobby.models import Table
from game.models import Game
from tests.game.lobby.people import Person, finish, game_of, link_of, list_seated, start_between
from tests.people import PASSWORD, sign_in, sign_up


def test_a_full_table_starts_the_game_that_the_host_chose(ada, bob):
    table = ada.host("open", "captain", size="large", layout="ring", pace="daily", rated="on")
    assert table.get_absolute_url() in bob.get("/lobby/").text
    page = bob.act(table, "join")
    game = game_of(table)
    assert page.wsgi_request.path == game.get_absolute_url()
    assert ada.get(table.get_absolute_url()).wsgi_request.path == game.get_absolute_url()
    assert game.title.startswith("Large Ring")
    assert sorted(game.computers, key=str) == [None, None, "bot", "bot", "captain"]
    assert (game.kind, game.turn_seconds, game.counts_for_ladder) == ("table", 86400, True)
    lobby = Person().get("/lobby/").text
    assert game.get_absolute_url() in lobby
    assert table.get_absolute_url() not in lobby


def test_the_seat_order_and_the_map_are_drawn_at_the_start(ada):
    games = [game_of(ada.host()) for _ in range(14)]
    assert len({ada.seat_in(game) for game in games}) > 1
    assert len({game.map_number for game in games}) > 10


def test_a_table_of_computers_starts_at_once_with_no_clock_and_no_rating(guest, ada):
    for person in (guest, ada):
        page = person.ask_for_table("recruit", "general", size="epic", rated="on")
        game = Game.objects.latest("pk")
        assert page.wsgi_request.path == game.get_absolute_url()
        assert sorted(filter(None, game.computers)) == ["bot", "bot", "bot", "general", "recruit"]
        assert (game.turn_seconds, game.counts_for_ladder) == (0, False)
    assert [game.visibility for game in Game.objects.order_by("pk")] == ["unlisted", "public"]


def test_a_chosen_map_is_unrated_and_everyone_is_told(ada, bob):
    table = ada.host("open", map_number=" 4711 ", rated="on")
    assert "Chosen map: unrated" in bob.get("/lobby/").text
    assert "The host chose map 4711" in bob.get(table.get_absolute_url()).text
    assert "The host chose map 4711" in bob.act(table, "join").context["notice"]
    assert (game_of(table).map_number, game_of(table).counts_for_ladder) == ("4711", False)


@pytest.mark.parametrize("custom", [{"factions": "4"}, {"short": "1"}])
def test_custom_settings_are_unrated(ada, bob, custom):
    assert not start_between(ada, bob, rated="on", **custom).counts_for_ladder


@pytest.mark.parametrize(
    ("seats", "fields", "reason"),
    [
        ([], {"map_number": "abc"}, "map number must be a whole number"),
        ([], {"size": "huge"}, "valid choice"),
        ([], {"pace": ""}, "required"),
        (["emperor"], {}, "valid choice"),
        (["open", "invited Nobody"], {}, "Nobody here is called “Nobody”"),
        (["invited ada"], {}, "Ada already has a seat"),
        (["invited a@b, c@d"], {}, "isn’t one email address"),
        (["invited a\0b"], {}, "Null characters"),
        (["invited x@example.org", "invited X@example.org"], {}, "already invited"),
    ],
)
def test_a_bad_table_is_refused_with_the_reason_and_nothing_is_stored(ada, seats, fields, reason):
    page = ada.ask_for_table(*seats, **fields)
    assert page.status_code == 400
    assert reason in page.text
    assert not Table.objects.exists()


def test_a_named_seat_is_held_for_that_person_alone(ada, bob, cy):
    table = ada.host("invited @bOb")
    assert cy.get(table.get_absolute_url()).status_code == 404
    assert table.get_absolute_url() not in cy.get("/lobby/").text
    for link in (link_of(table), f"/join/{table.chairs.get(number=1).key}/"):
        assert "held for others" in cy.act(link, "join").text
    assert "Accept" in bob.get("/lobby/").text
    bob.act(table, "join")
    assert list_seated(table) == ["Ada", "Bob"]


def test_a_guest_joins_an_unrated_table_from_its_link_but_not_a_rated_one(ada, guest):
    rated, unrated = ada.host("invited", rated="on"), ada.host("invited")
    assert "need an account" in guest.act(link_of(rated), "join").text
    assert guest.act(link_of(unrated), "join").context["opening"]["seat"] is not None
    assert list_seated(rated) == ["Ada"]


def test_an_account_made_on_the_way_to_a_rated_table_is_offered_its_seat(ada, guest):
    link = link_of(ada.host("invited", rated="on"))
    fields = {"username": "Dee", "password1": PASSWORD, "password2": PASSWORD}
    page = guest.post(f"/accounts/signup/?next={link}", **fields)
    assert (page.wsgi_request.path, 'value="join"' in page.text) == (link, True)


def test_a_withdrawn_link_stops_working_and_a_new_one_works(ada, bob):
    table = ada.host("invited")
    old = link_of(table)
    ada.act(table, "withdraw-link")
    assert "This invitation is over" in bob.act(old, "join").text
    ada.act(table, "renew-link")
    assert bob.act(old, "join").status_code == 404
    bob.act(link_of(table), "join")
    assert list_seated(table) == ["Ada", "Bob"]


def test_a_guests_chair_and_table_follow_them_into_their_account(ada, guest):
    theirs, adas = guest.host("invited"), ada.host("open", "open")
    guest.act(adas, "join")
    sign_up(guest.client, "Dee")
    assert (list_seated(theirs), list_seated(adas)) == (["Dee"], ["Ada", "Dee"])
    assert guest.get(theirs.get_absolute_url()).context["is_host"]


def test_signing_in_never_gives_one_person_two_chairs(guest):
    other_device = Person()
    sign_up(other_device.client, "Dee")
    table = other_device.host("open", "open")
    guest.act(table, "join")
    sign_in(guest.client, "Dee")
    assert list_seated(table) == ["Dee"]
    assert guest.get(table.get_absolute_url()).context["is_host"]


def test_people_decline_and_leave_and_the_host_fills_their_seats(ada, bob, cy):
    table = ada.host("invited Bob", "open")
    cy.act(table, "join")
    bob.act(table, "leave")
    cy.act(table, "leave")
    assert "was declined" in ada.get(table.get_absolute_url()).text
    ada.act(table, "seat1", **{"seat1-who": "invited", "seat1-invitee": "Cy"})
    cy.act(table, "join")
    ada.act(table, "seat2", **{"seat2-who": "colonel"})
    assert "colonel" in game_of(table).computers
    assert list_seated(table) == ["Ada", "Cy"]


def test_the_host_can_start_without_the_rest(ada, bob, cy):
    table = ada.host("open", "invited Cy", "open", rated="on")
    bob.act(table, "join")
    ada.act(table, "start")
    assert (game_of(table).computers.count("bot"), game_of(table).counts_for_ladder) == (3, True)
    assert cy.get("/rules/").context["waiting_count"] == 0


@pytest.mark.parametrize("action", ["start", "cancel", "withdraw-link", "renew-link", "seat2"])
def test_only_the_host_changes_the_table(ada, bob, guest, action):
    table = ada.host("open", "open")
    bob.act(table, "join")
    for person in (bob, guest):
        assert "Only the host" in person.act(table, action).text
    assert link_of(table) == f"/join/{table.link_key}/"
    assert sum(chair.is_vacant for chair in table.chairs.all()) == 1


def test_a_cancelled_table_says_so_and_takes_nobody(ada, bob):
    table = ada.host("open")
    ada.act(table, "cancel")
    assert "The host cancelled" in bob.act(table, "join").text
    assert not Game.objects.exists()


def test_an_invited_person_is_told_what_became_of_the_table(ada, bob):
    table = ada.host("invited Bob")
    ada.act(table, "cancel")
    assert "The host cancelled" in bob.get(table.get_absolute_url()).text


def test_stale_tables_expire_and_are_later_deleted(ada, clock):
    live, slow = ada.host("open"), ada.host("open", pace="slow")
    clock.advance(3601)
    tables.settle_due_tables()
    assert "expired" in ada.get(live.get_absolute_url()).text
    clock.advance(7 * 86400)
    tables.delete_old_tables()
    assert list(Table.objects.all()) == [slow]
    tables.settle_due_tables()
    assert "expired" in ada.get(slow.get_absolute_url()).text


def test_a_host_has_only_so_many_tables_waiting(ada, monkeypatch):
    monkeypatch.setattr(hosting, "MOST_TABLES", 1)
    ada.host("open")
    assert "Cancel one first" in ada.ask_for_table("open").text
    assert ada.host().game


def test_deleting_an_account_frees_its_chairs_and_cancels_its_tables(ada, bob):
    adas, bobs = ada.host("open"), bob.host("open", "open")
    ada.act(bobs, "join")
    ada.player.user.delete()
    assert list_seated(bobs) == ["Bob"]
    assert "cancelled" in bob.get(adas.get_absolute_url()).text


def test_the_lobby_shows_only_public_games_that_are_still_on(ada, bob, guest):
    games = [start_between(ada, bob, visibility=each) for each in Game.Visibility.values]
    over = finish(start_between(ada, bob), ada, bob)
    lobby = guest.get("/lobby/").text
    assert [game.public_id in lobby for game in [*games, over]] == [True, False, False, False]


def test_the_lobby_takes_the_same_queries_however_full_it_is(
    ada, bob, cy, django_assert_max_num_queries
):
    for _ in range(4):
        start_between(ada, bob), ada.host("open"), bob.host("invited Cy")
    with django_assert_max_num_queries(14):
        cy.get("/lobby/")
