import io
import json
import zipfile

import pytest

from game import chat, history, moves
from game.lobby import waiting
from game.lobby.models import Table
from game.models import Follow, OpenGame
from tests.game.lobby.people import finish, link_of, list_seated
from tests.game.lobby.people import start_between as start
from tests.games import new_game, new_player, new_table_game, play
from tests.people import sign_up


def relate(person, action, name):
    return person.post(f"/players/{name}/relation/", action=action)


def test_people_follow_and_challenge_from_a_profile(ada, bob):
    assert "Unfollow" in relate(ada, "follow", "Bob").text
    assert "/tables/new/?invite=Bob" in ada.get("/lobby/").text
    assert 'value="Bob"' in ada.get("/tables/new/?invite=Bob").text
    assert "Unfollow" not in relate(ada, "unfollow", "Bob").text
    assert relate(ada, "follow", "Ada").status_code == 404
    assert not Follow.objects.exists()


def test_a_profile_shows_the_viewers_record_against_that_person(ada, bob, cy):
    for leavers in ((ada, bob), (bob, ada), (bob, ada)):
        finish(start(ada, bob), *leavers)
    finish(start(ada, cy), cy, ada)
    assert ada.get("/players/Bob/").context["record"] == {"ahead": 2, "level": 0, "behind": 1}
    assert "<b>1</b> ahead" in bob.get("/players/Ada/").text
    assert "Your record" not in cy.get("/players/Bob/").text


@pytest.mark.parametrize("blocker", ["Ada", "Bob"])
def test_people_who_block_each_other_are_never_brought_together(ada, bob, cy, blocker):
    over = finish(start(ada, bob), ada, bob)
    relate(ada, "follow", "Bob")
    relate(*((ada, "block", "Bob") if blocker == "Ada" else (bob, "block", "Ada")))
    assert not Follow.objects.exists()
    assert "can’t follow" in relate(bob, "follow", "Ada").text
    assert "can’t be invited" in ada.ask_for_table("invited Bob").text
    assert "can’t be invited" in cy.ask_for_table("invited Ada", "invited Bob").text
    assert ada.post(f"/games/{over.public_id}/rematch/").status_code == 403
    table = cy.host("open", "open", pace="slow")
    ada.act(table, "join")
    assert table.public_id not in bob.get("/lobby/").text
    assert "can’t join" in bob.act(link_of(table), "join").text
    ada.post("/lobby/quick/"), bob.post("/lobby/quick/")
    assert [list_seated(each) for each in Table.objects.order_by("pk")] == [
        ["Cy", "Ada"],
        ["Ada"],
        ["Bob"],
    ]


def test_blocking_parts_people_who_already_share_a_table(ada, bob):
    adas, bobs = ada.host("open", "open"), bob.host("open", "open")
    bob.act(adas, "join"), ada.act(bobs, "join")
    relate(ada, "block", "Bob")
    assert (list_seated(adas), list_seated(bobs)) == (["Ada"], ["Bob"])


def test_a_blocked_guest_stays_blocked_on_signing_up_until_the_block_is_lifted(ada, guest):
    chat.block(ada.player, guest.host("invited").host)
    sign_up(guest.client, "Dee")
    table = ada.host("open", "open")
    assert "can’t join" in guest.act(table, "join").text
    lift = f"/blocks/{ada.player.blocks.get().pk}/lift/"
    assert lift in ada.get("/accounts/").text
    assert guest.post(lift).status_code == 404
    ada.post(lift), guest.act(table, "join")
    assert list_seated(table) == ["Ada", "Dee"]


def test_the_count_is_of_turns_against_people_and_of_invitations(ada, bob):
    new_game(ada.player)
    game = new_table_game([ada.player, bob.player])
    bob.host("invited Ada")
    assert "<title>(2) " in ada.get("/rules/").text
    assert "<title>(" not in bob.get("/rules/").text
    play(game, "end")
    assert ["<title>(1) " in person.get("/rules/").text for person in (ada, bob)] == [True, True]


def test_a_seat_that_a_computer_took_waits_on_nobody(ada, bob):
    game = new_table_game([ada.player, bob.player, new_player()])
    play(game, "resign", seat=1)
    moves.make_move(game, 0, "end", history.load_latest(game).cursor)
    assert (OpenGame.objects.get().seat_to_move, waiting.list_waiting(bob.player)) == (
        1,
        [],
    )
    assert bob.get("/rules/").context["waiting_count"] == 0


def test_the_count_costs_one_query_and_visitors_without_a_record_nothing(
    ada, guest, django_assert_num_queries
):
    with django_assert_num_queries(0):
        assert "waiting" not in guest.get("/rules/").text
    guest.host("invited")
    for person in (ada, guest):
        request = person.get("/rules/").wsgi_request
        with django_assert_num_queries(1):
            assert waiting.count_waiting(request) == 0


def test_home_and_the_next_button_put_the_most_urgent_game_first(ada, bob):
    theirs = new_table_game([bob.player, ada.player], turn_seconds=60)
    soon, later = (new_table_game([ada.player, bob.player], turn_seconds=s) for s in (60, 9000))
    alone = new_game(ada.player)
    urls = [game.get_absolute_url() for game in (soon, later, alone, theirs)]
    assert sorted(urls, key=ada.get("/").text.index) == urls
    hops = [ada.client.get("/lobby/next/", {"after": url}).url for url in ("/", *urls[:2])]
    assert hops == [urls[0], urls[1], urls[0]]


def test_the_data_download_holds_tables_and_mail_choices(ada):
    ada.host("invited dee@example.org")
    ada.post("/mail/", topics=["invitation", "turn", "low-time"])
    archive = zipfile.ZipFile(io.BytesIO(ada.post("/accounts/download/").content))
    held = json.loads(archive.read("lobby.json"))
    assert (held["invited_addresses"], held["mail_turned_off"]) == (["dee@example.org"], ["result"])
    assert held["tables"][0]["people"] == ["Ada"]
