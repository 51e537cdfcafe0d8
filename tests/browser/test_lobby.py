import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    PHONE,
    accessibility_violations,
    ask_to_resign,
    overflows_sideways,
    wait_for_board,
)
from tests.people import PASSWORD

pytestmark = pytest.mark.slow

GAME = re.compile(r"/games/\w+/$")


def click(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def fill_in_sign_up(page, name):
    page.locator("[name=username]").fill(name)
    for field in ("password1", "password2"):
        page.locator(f"[name={field}]").fill(PASSWORD)
    click(page, "Create account")


def resign(page):
    page.wait_for_load_state()
    wait_for_board(page)
    ask_to_resign(page)
    page.locator("#confirm-resign").click()


def check_layout(page):
    assert not overflows_sideways(page)
    assert accessibility_violations(page) == []


def test_friends_meet_through_a_link_that_survives_signing_up_and_then_play_a_rematch(new_page):
    host, friend = new_page(), new_page(**PHONE)
    host.goto("/accounts/signup/?next=/tables/new/")
    fill_in_sign_up(host, "Hosting")
    host.get_by_label("Seat 2").select_option("invited")
    host.get_by_label("1 day a turn").check()
    click(host, "Open the table")
    link = host.locator("#link").input_value()

    friend.goto(link)
    expect(friend.get_by_text("you need an account")).to_be_visible()
    check_layout(friend)
    friend.locator("main").get_by_role("link", name="Sign in").click()
    click(friend, "Create an account")
    fill_in_sign_up(friend, "Befriended")
    expect(friend).to_have_url(link)
    click(friend, "Join")
    expect(friend).to_have_url(GAME)
    expect(host).to_have_url(friend.url)

    first_game = host.url
    for page in (host, friend):
        resign(page)
    click(host, "Rematch")
    expect(host.get_by_text("Waiting for 1 more player")).to_be_visible()
    expect(friend).to_have_title(re.compile(r"^\(1\) "))
    click(friend, "Join the rematch")
    for page in (friend, host):
        expect(page).to_have_url(re.compile(rf"^(?!{first_game}).*/games/\w+/$"))


def test_the_lobby_and_a_table_follow_what_others_do_and_keep_what_is_being_typed(new_page):
    host, watcher = new_page(**PHONE), new_page(**PHONE)
    watcher.goto("/lobby/")
    host.goto("/tables/new/")
    host.get_by_label("Epic").check()
    host.get_by_label("Seat 6").select_option("open")
    host.get_by_label("Map number").fill("8086")
    check_layout(host)
    click(host, "Open the table")
    row = watcher.locator("#open-tables li", has_text="Epic Grid 8086")
    expect(row).to_contain_text("Chosen map: unrated")
    check_layout(watcher)

    chair = host.locator("#chair-2")
    chair.get_by_text("Change").click()
    chair.get_by_role("combobox").select_option("invited")
    chair.get_by_role("textbox").fill("half a na")
    row.get_by_role("button", name="Join").click()
    expect(host.get_by_text("Waiting for 1 more player")).to_be_visible()
    expect(chair.get_by_role("textbox")).to_have_value("half a na")
    check_layout(host)
    click(host, "Cancel")
    expect(watcher.get_by_text("The host cancelled this table.")).to_be_visible()


def test_the_count_follows_the_turns_and_a_button_leads_to_the_next_game(new_page, site):
    page, other = new_page(), new_page()
    for each in (page, other):
        each.goto("/tables/new/?computers")
        click(each, "Start the game")
        expect(each).to_have_url(GAME)
    own_games = [each.url.split("/")[-2] for each in (page, other)]
    first, second = site.run_python(f"""
from game.models import Player
from tests.games import new_table_game
people = [Player.objects.get(seats__game__public_id=own) for own in {own_games}]
print(*(new_table_game(people, turn_seconds=900).get_absolute_url() for _ in range(2)))
""").split()
    other.goto("/rules/")
    expect(other.locator("#waiting")).to_be_hidden()
    page.goto("/rules/")
    click(page, "2 waiting")
    expect(page).to_have_url(first)
    page.wait_for_load_state()
    wait_for_board(page)
    page.locator("#end-turn").click()
    expect(other).to_have_title(re.compile(r"^\(1\) "))
    expect(page).to_have_title(re.compile(r"^\(1\) "))
    click(page, "Next game (1 waiting)")
    expect(page).to_have_url(second)
