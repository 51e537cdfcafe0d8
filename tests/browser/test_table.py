"""Two people and a spectator in Chromium."""

import pytest
from playwright.sync_api import expect

from benchmarks.client import Visitor, seat_together
from tests.browser import playing

pytestmark = pytest.mark.slow


@pytest.fixture
def site(own_site):
    return own_site


def open_as(new_page, visitor, url, **options):
    page = new_page(**options)
    cookies = visitor.http.cookies.items()
    page.context.add_cookies([{"name": n, "value": v, "url": visitor.site_url} for n, v in cookies])
    # A device whose date is years out.
    page.clock.set_system_time("2001-01-01")
    playing.open_game(page, url)
    return page


def test_two_people_and_a_spectator_play_through_a_restart(site, new_page):
    visitors = [Visitor(site.url), Visitor(site.url)]
    url = seat_together(site, visitors, turn_seconds=600, reserve_seconds=60)
    red = open_as(new_page, visitors[0], url)
    green = open_as(new_page, visitors[1], url, **playing.PHONE)
    spectator = open_as(new_page, Visitor(site.url), url)
    expect(spectator.locator(".lamp.here")).to_have_count(2)
    expect(red.locator(".clock.mine")).to_contain_text("9:")
    expect(spectator.locator("#chat")).to_have_count(0)

    red.click("#chat summary")
    red.fill("#chat-text", "<b>Good luck</b>")
    red.press("#chat-text", "Enter")
    expect(green.locator("#chat-unread")).to_have_text("1")
    green.click("#chat summary")
    expect(green.get_by_text("<b>Good luck</b>")).to_be_visible()
    assert playing.accessibility_violations(green) == []
    assert not playing.overflows_sideways(green)
    green.click("#chat .author")
    green.click("#chat-menu [value=mute]")
    expect(green.get_by_text("<b>Good luck</b>")).to_be_hidden()
    for page in (red, green):
        page.click("#chat summary")

    playing.play_attacks(red)
    red.click("#end-turn")
    playing.wait_for_answer(green)
    site.kill()
    expect(spectator.locator("#alert")).to_contain_text("Connection lost")
    site.start()
    playing.wait_until(green, "socket.status === 'open' && orders.canEnd")
    expect(green.locator(".clock.mine")).to_be_visible()
    playing.play_attacks(green)
    playing.ask_to_resign(green)
    green.click("#confirm-resign")
    playing.wait_for_answer(red)
    expect(red.locator(".lamp.left")).to_have_count(1)
    playing.resign(red)
    for page in (red, green, spectator):
        expect(page.locator("#ending")).to_be_visible(timeout=20_000)
        assert playing.state(page)["view"] == playing.state(red)["view"]
    expect(green.locator("#verdict")).to_have_text("Defeat")
