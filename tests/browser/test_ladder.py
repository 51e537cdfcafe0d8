import re

import pytest
from playwright.sync_api import expect

from benchmarks.site import running_site
from tests.browser.playing import (
    PHONE,
    accessibility_violations,
    overflows_sideways,
    play_to_the_end,
    read,
    resign,
    sign_up,
    state,
    wait_for_board,
)

pytestmark = pytest.mark.slow

_MOST_TRIES = 8


@pytest.fixture(scope="module")
def site():
    """Only the first few accounts from an address enter a site's standings."""
    with running_site() as fresh:
        yield fresh


def start_with(page, button):
    with page.expect_navigation(url="**/games/*/"):
        page.get_by_role("button", name=button).first.click()
    wait_for_board(page)


def check_page(page):
    assert accessibility_violations(page) == []
    assert not overflows_sideways(page)


def test_a_guest_wins_a_level_goes_on_and_keeps_it_at_sign_up(page):
    page.goto("/ladder/classic/")
    start_with(page, "Play level 1")
    expect(page.locator("h1")).to_contain_text("First Spark")
    for _ in range(_MOST_TRIES):
        play_to_the_end(page)
        if state(page)["result"]["winner"] == 0:
            break
        start_with(page, "Try again")
    expect(page.locator("#ending .stars")).to_have_accessible_name(re.compile("[123] of 3 stars"))
    start_with(page, "Next level")
    expect(page.locator("h1")).to_contain_text("Level 2: Dial Tone")
    sign_up(page, "climber")
    page.set_viewport_size(PHONE["viewport"])
    page.goto("/ladder/classic/")
    expect(page.locator(".path .done")).to_have_count(1)
    expect(page.locator("tr.own")).to_contain_text("climber")
    check_page(page)


def test_a_rated_game_refuses_hints_and_shows_the_new_rating(new_page):
    page = new_page(**PHONE)
    sign_up(page, "rater")
    page.goto("/ladder/classic/rated/")
    start_with(page, "Deal me a map")
    answer = read(
        page,
        """new Promise((resolve) => {
            socket.received.on((message) => message.type === "declined" && resolve(message.reason));
            const ask = () => socket.send({ type: "assist", assist: "hints", after: 0 });
            const retry = () => ask() || setTimeout(retry, 10);
            retry();
        })""",
    )
    assert answer == "That assist isn't allowed in this game."
    resign(page)
    expect(page.locator("#ending .award")).to_contain_text(re.compile(r"1\d{3}\? -\d+"))
    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".line-chart")).to_be_visible()
    check_page(page)
    page.goto("/players/rater/")
    expect(page.locator(".stats")).to_contain_text("1 game · 0% won")
    check_page(page)


def test_the_daily_counts_down_in_local_time_and_gives_a_result_to_paste(new_page):
    page = new_page(
        **PHONE,
        timezone_id="Asia/Kolkata",
        locale="en-GB",
        permissions=["clipboard-read", "clipboard-write"],
    )
    sign_up(page, "regular")
    page.goto("/daily/")
    expect(page.locator("#countdown")).to_contain_text(re.compile(r"(\d\d:?){3} at 0?5:30 your"))
    start_with(page, "Play")
    resign(page)
    page.get_by_role("button", name="Copy result").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "Classic: lasted 1 round\n" in page.evaluate("navigator.clipboard.readText()")
    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".histogram .own")).to_contain_text("You")
    check_page(page)
