"""Against a real SMTP server on loopback."""

import re
import sys

import pytest
from allauth.account.models import EmailAddress
from django.db import transaction
from django.test import Client

from benchmarks.site import free_port
from game import chat, moves, presence, results, signals, timeouts
from game.lobby import invitations
from game.lobby.mail import courier, letters
from game.lobby.models import Letter, OptOut
from game.models import Game, OpenGame, Outage
from tests.game.lobby.people import Person, finish, list_seated, start_between
from tests.game.racing import in_threads
from tests.games import new_table_game, play
from tests.netwars_site.accounts.test_mail import deliver_to, mail_server  # noqa: F401

SITE = "https://netwars.example"
DAY = 86400


@pytest.fixture
def post(settings, mail_server, clock):  # noqa: F811
    """Lets time pass, sends what is due, and gives the mail that arrived."""
    settings.SITE_URL = SITE
    deliver_to(settings, mail_server.port)

    def collect(after=1):
        clock.advance(after)
        courier.send_due_letters()
        return [mail_server.inbox.get() for _ in range(mail_server.inbox.qsize())]

    collect.server = mail_server
    return collect


@pytest.fixture
def game(post, ada, bob):
    """By correspondence, and it has just become Bob's turn."""
    game = new_table_game([ada.player, bob.player], turn_seconds=DAY)
    play(game, "end")
    return game


def summarise(mails):
    return [(mail["To"].partition("@")[0], mail["Subject"]) for mail in mails]


def find_path(mail):
    return re.search(rf"{SITE}(\S+)", mail.get_body(["plain"]).get_content())[1]


def find_stop_path(mail):
    return re.fullmatch(rf"<{SITE}(\S+)>", mail["List-Unsubscribe"].strip())[1]


def test_an_invited_address_gets_text_and_html_with_a_link_that_seats_it_once(post, ada, guest):
    table = ada.host("invited Dee <Dee@example.org>", "invited")
    [mail] = post()
    assert (mail["To"], mail["Subject"]) == ("Dee@example.org", "Ada invites you to a game")
    link = find_path(mail)
    assert f'href="{SITE}{link}"' in mail.get_body(["html"]).get_content()
    assert "example.org" not in guest.get(link).text
    guest.act(link, "join")
    assert len(list_seated(table)) == 2
    assert Person().act(link, "join").status_code == 404
    assert post(DAY) == []


def test_an_invited_address_can_decline_without_an_account(post, ada, guest):
    table = ada.host("invited dee@example.org")
    guest.act(find_path(post()[0]), "leave")
    assert "was declined" in ada.get(table.get_absolute_url()).text


def test_an_invitation_that_was_withdrawn_in_time_is_never_sent(post, ada, bob):
    ada.act(ada.host("invited Bob"), "cancel")
    ada.act(ada.host("invited dee@example.org", "open"), "seat1", **{"seat1-who": "bot"})
    assert post() == []


def test_a_turn_brings_one_mail_and_then_one_warning(post, game):
    signals.turn_passed.send(Game, game=game, turn=OpenGame.objects.get())
    assert post() == []
    [mail] = post(10)
    assert summarise([mail]) == [("bob", "Your turn against Ada")]
    assert find_path(mail) == game.get_absolute_url()
    assert post(0.7 * DAY) == []
    [warning] = post(0.06 * DAY)
    assert warning["Subject"] == "Time is running out against Ada"
    assert "You have 6 hours left" in warning.get_body(["plain"]).get_content()
    assert post(0.2 * DAY) == []


def test_a_games_first_turn_is_mailed_too(post, ada, bob):
    game = start_between(ada, bob, pace="daily")
    while OpenGame.objects.get().computer_due_at:
        moves.play_computers(game)
    first = "ada" if ada.seat_in(game) < bob.seat_in(game) else "bob"
    assert [to for to, _ in summarise(post(11))] == [first]


def test_a_turn_that_is_over_brings_no_mail(post, game):
    play(game, "end", seat=1)
    assert [to for to, _ in summarise(post(0.9 * DAY))] == ["ada", "ada"]


def test_an_outage_puts_the_warning_off(post, game, clock):
    began = clock.now
    post(0.5 * DAY)
    Outage.objects.create(began_at=began, ended_at=clock.now)
    assert post(0.3 * DAY) == []
    assert len(post(0.5 * DAY)) == 1


@pytest.mark.parametrize(("is_looking", "mails"), [(True, 0), (False, 1)])
def test_nobody_is_mailed_while_looking_at_the_game(post, game, is_looking, mails):
    presence.mark(game, 1, "tab", is_looking=is_looking)
    assert len(post(11)) == mails


def test_results_go_once_to_those_who_are_away(post, game, ada, bob):
    presence.mark(game, 1, "tab", is_looking=True)
    finish(game, ada, bob)
    letters.record_ending(game), results.deliver()
    bob.post(f"/games/{game.public_id}/rematch/")
    assert summarise(post(DAY)) == [
        ("ada", "You came 5th against Bob"),
        ("ada", "Bob invites you to a rematch"),
    ]


def test_someone_looking_at_the_old_game_gets_no_mail_of_its_rematch(post, game, ada, bob):
    finish(game, ada, bob), post()
    presence.mark(game, 0, "tab", is_looking=True)
    bob.post(f"/games/{game.public_id}/rematch/")
    assert post() == []


def test_a_game_that_was_called_off_is_reported(post, game, clock):
    clock.advance(2 * DAY)
    timeouts.expire_clock(game)
    assert summarise(post()) == [
        ("ada", "Your game against Bob was called off"),
        ("bob", "Your game against Ada was called off"),
    ]


def test_an_unconfirmed_address_gets_nothing_and_invites_nobody_by_email(post, game, ada, bob):
    EmailAddress.objects.filter(email=bob.address).update(verified=False)
    ada.host("invited Bob")
    assert "Confirm your own email" in bob.ask_for_table("invited dee@example.org").text
    assert "Sign in to invite" in Person().ask_for_table("invited dee@example.org").text
    assert post(11) == []


def test_an_address_whose_owner_blocks_the_host_gets_nothing_and_is_not_given_away(post, ada, bob):
    chat.block(bob.player, ada.player)
    ada.host("invited BOB@example.org")
    assert post() == []


@pytest.mark.parametrize("invitee", ["Bob", "bob@example.org", "dee@example.org"])
def test_one_click_unsubscribes_without_signing_in_and_a_get_does_not(post, ada, bob, invitee):
    ada.host(f"invited {invitee}")
    [mail] = post()
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    stop, mail_program = find_stop_path(mail), Client(enforce_csrf_checks=True)
    assert all(stop in mail.get_body([kind]).get_content() for kind in ("plain", "html"))
    assert "Stop this mail?" in mail_program.get(stop).text
    assert mail_program.post(stop[:-2] + "/").status_code == 400
    assert not OptOut.objects.exists()
    for _ in range(2):
        assert mail_program.post(stop, {"List-Unsubscribe": "One-Click"}).status_code == 200
    ada.host(f"invited {invitee}")
    assert post() == []


def test_unsubscribing_stops_one_topic_and_the_settings_bring_it_back(post, game, ada, bob):
    Client().post(find_stop_path(post(11)[0]))
    assert [wanted for *_, wanted in bob.get("/accounts/").context["topics"]] == [1, 0, 1, 1]
    bob.post("/mail/", topics=["turn"])
    play(game, "end", seat=1), post(), play(game, "end")
    assert summarise(post(0.9 * DAY)) == [("bob", "Your turn against Ada")]


def test_a_failing_server_is_retried_until_it_takes_the_letter_once(post, game, settings):
    deliver_to(settings, free_port())
    assert post(11) == []
    deliver_to(settings, post.server.port)
    post.server.refusals = ["451 Try later"]
    assert (post(1), post(2), post(3), len(post(1)), post(600)) == ([], [], [], 1, [])


def test_an_address_refused_for_good_holds_up_no_other_letter(post, ada):
    post.server.refusals = ["550 No such mailbox"]
    ada.host("invited dee@example.org", "invited eve@example.org")
    assert [mail["To"] for mail in post() + post(600)] == ["eve@example.org"]


def test_a_letter_outlives_a_courier_that_dies_but_not_an_event_that_is_undone(
    post, game, monkeypatch
):
    with transaction.atomic():
        letters.record_ending(game)
        transaction.set_rollback(True)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(courier, "deliver_mail", lambda _: sys.exit())
        post(11)
    assert post() == []
    assert summarise(post(courier.LEASE.seconds)) == [("bob", "Your turn against Ada")]


@pytest.mark.django_db(transaction=True)
def test_couriers_racing_for_a_letter_send_it_once(post, ada, bob):
    ada.host("invited Bob")
    Letter.objects.update(due_at="2000-01-01T00:00Z")
    in_threads(courier.send_letter, [Letter.objects.get() for _ in range(4)])
    assert len(post()) == 1


def test_names_stay_text_in_headers_and_bodies(post, game, ada):
    ada.player.user.username = "<b>Zoë\r\nBcc: x@y.z"
    ada.player.user.save()
    [mail] = post(11)
    assert (mail["Subject"], mail["Bcc"]) == ("Your turn against <b>Zoë Bcc: x@y.z", None)
    assert "&lt;b&gt;Zoë" in mail.get_body(["html"]).get_content()
    assert "<b>Zoë" in mail.get_body(["plain"]).get_content()


def test_one_address_can_be_invited_only_so_often_by_anyone(ada, bob):
    for host in (ada, bob, ada):
        host.host("invited dee@example.org")
    assert (
        "too many invitations to that address" in bob.ask_for_table("invited DEE@example.org").text
    )
    assert Letter.objects.count() == 3


@pytest.mark.parametrize(
    ("limit", "invitees"),
    [
        ("HOST_MAIL_LIMIT", ["dee@example.org", "eve@example.org"]),
        ("PAIR_LIMIT", ["Bob", "Bob"]),
        ("HOST_LIMIT", ["Bob", "eve@example.org"]),
    ],
)
def test_a_host_can_send_only_so_many_invitations(ada, bob, monkeypatch, limit, invitees):
    monkeypatch.setattr(invitations, limit, "1/hour")
    ada.host(f"invited {invitees[0]}")
    assert "too many invitations" in ada.ask_for_table(f"invited {invitees[1]}").text
    assert Letter.objects.count() == 1
