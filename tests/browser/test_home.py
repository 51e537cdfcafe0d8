import re

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.playing import read, wait_until


@pytest.fixture
def home(page):
    playing.open_game(page, "/")
    return page


def test_the_bots_fight_the_winner_is_announced_and_another_map_is_dealt(home):
    wait_until(home, "timeline.view.seat === 1")
    first = read(home, "timeline.view.map.number")
    read(home, "timeline.skip()")
    expect(home.locator(".banner")).to_have_text(re.compile(r"^\w+ wins$|^No winner$"))
    wait_until(home, f"timeline.view.map.number !== {first} && timeline.busy")


def test_play_takes_red_on_the_map_on_show_and_the_game_is_listed_afterwards(home):
    home.click("#pause")
    field, title = home.get_by_label("Map number"), home.locator("#demo-title")
    field.fill("ab04-k7cy")
    expect(home.get_by_role("alert")).to_contain_text("typo")
    field.fill(" gn00 z9yr ")
    expect(title).to_have_text("Epic Ring 1001, 7 factions, short")
    expect(home.get_by_role("alert")).to_be_empty()
    expect(home.locator("#code")).to_have_text("GN00-Z9YR")
    for choice in ("Large", "Organic", "4"):
        home.get_by_label(choice, exact=True).check()
    expect(title).to_have_text("Large Organic 1001, 4 factions, short")
    shown = read(home, "timeline.view.map")
    home.click("#play")
    home.wait_for_url("**/play/**")
    playing.wait_for_board(home)
    assert playing.state(home)["view"]["map"] == shown

    playing.click_end_turn(home)
    address = home.url
    home.goto("/")
    home.get_by_role("link", name="Large Organic 1001").click()
    expect(home).to_have_url(address)


def test_skipping_a_whole_game_reaches_the_picture_that_playing_it_does(home):
    home.click("#pause")
    home.get_by_label("Map number").fill("4711")
    expect(home.locator("#demo-title")).to_contain_text("4711")
    read(home, "void (start = timeline.view, events = timeline.queue.map((step) => step.event))")
    read(home, "timeline.skip()")
    skipped = playing.picture(home)

    read(home, "(timeline.reset(start), timeline.push(events), timeline.speed = 15)")
    home.click("#pause")
    assert playing.look_alike(skipped, playing.picture(home))


def test_a_style_is_swapped_and_a_mark_comes_and_goes_without_a_trace(home):
    daylight = """import neon from "./neon.js";
        const ground = (ctx, [left, top, right, bottom]) => {
            ctx.fillStyle = "#fff";
            ctx.fillRect(left, top, right - left, bottom - top);
        };
        const painter = (board, scale) => ({ ...neon.painter(board, scale), ground });
        export default { ...neon, hud: { "--ground": "#fff" }, painter };"""
    home.route(
        "**/daylight.js", lambda route: route.fulfill(body=daylight, content_type="text/javascript")
    )
    home.click("#pause")
    read(home, "timeline.reset(timeline.view)")
    preferences = "new URL('../preferences.js', document.querySelector('[src$=\"/demo.js\"]').src)"
    home.evaluate(f"import({preferences}).then((it) => it.setPreference('style', 'daylight'))")
    expect(home.locator(".stage")).to_have_css("background-color", "rgb(255, 255, 255)")
    plain = playing.picture(home)
    assert plain.getpixel((1, 1)) == (255, 255, 255)

    mark = "{ node: 7, draw: (ctx, board) => ctx.fillRect(...board.nodes[7], 60, 60) }"
    read(home, f"renderer.setMarks('test', [{mark}])")
    assert not playing.look_alike(plain, playing.picture(home))
    read(home, "renderer.setMarks('test', [])")
    assert playing.picture(home) == plain


def test_with_reduced_motion_the_demo_waits_to_be_started(new_page):
    page = new_page(reduced_motion="reduce")
    playing.open_game(page, "/")
    page.wait_for_timeout(200)
    assert read(page, "timeline.queue[0].progress") == 0
    page.get_by_role("button", name="Watch").click()
    wait_until(page, "timeline.view.seat === 1")


def test_the_form_works_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/")
    page.get_by_label("Epic").check()
    page.get_by_label("Map number").fill("12")
    page.click("#play")
    expect(page).to_have_url(re.compile("/play/epic/grid/12/$"))
