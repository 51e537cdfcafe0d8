import pytest
from playwright.sync_api import expect

from tests.browser import playing

pytestmark = pytest.mark.slow

# {replay} and {game} are those of a finished game of the visitor's.
GUESTS_PAGES = """
    /  /play/classic/grid/4711/  /tutorial/  /rules/  /accounts/login/  /accounts/signup/
    /accounts/password/reset/  /play/classic/grid/0/  /nowhere/
"""
MEMBERS_PAGES = """
    {game}  {replay}  /replays/  /replays/upload/  /players/Inspector/
    /ladder/classic/  /ladder/classic/levels/1/  /ladder/classic/rated/  /ladder/classic/people/
    /daily/  /lobby/  /tables/new/
    /accounts/  /accounts/email/  /accounts/password/change/  /accounts/delete/
"""
ERROR_PAGES = {"/play/classic/grid/0/": 400, "/nowhere/": 404}


def test_every_page_fits_a_phone_and_passes_axe(new_page):
    page = new_page(viewport=playing.PHONE["viewport"], has_touch=True, reduced_motion="reduce")
    faults = {}

    def inspect(name):
        sideways = ["overflows sideways"] * playing.overflows_sideways(page)
        if found := playing.accessibility_violations(page) + sideways:
            faults[name, page.viewport_size["width"]] = found

    def visit(addresses):
        for address in addresses.split():
            assert page.goto(address).status == ERROR_PAGES.get(address, 200), address
            expect(page.locator(".stage:not([data-style])")).to_have_count(0)
            inspect(address)

    visit(GUESTS_PAGES)
    playing.sign_up(page, "Inspector")
    playing.open_game(page)
    playing.click_end_turn(page)
    playing.skip(page)
    page.click("#open-menu")
    inspect("a game's menu and summaries")
    page.keyboard.press("Escape")
    playing.resign(page)
    game, replay = page.url, playing.state(page)["links"]["replay"]
    visit(MEMBERS_PAGES.format(game=game, replay=replay))
    page.set_viewport_size({"width": 1280, "height": 720})
    visit(f"/ {game} {replay}")  # These lay themselves out anew.
    assert faults == {}
