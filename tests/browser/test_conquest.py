"""Conquest in Chromium, by real clicks and keys."""

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.conquering import (
    end_turn,
    place_of,
    press,
    read,
    start,
    tap,
    wait_for_picture,
    wait_until,
    wait_until_ready,
)

pytestmark = pytest.mark.slow

CALM = {"viewport": {"width": 900, "height": 640}, "reduced_motion": "reduce"}


def stage(site, page, code):
    """Open the game that `code` starts for the page's `player`. It returns what else it prints."""
    start(page, size="32x32")
    address, *rest = site.run_python(f"""
from benchmarks.conquest_games import *
from tests.scenarios import conquest_scenes
player = Player.objects.get(seats__game__public_id={page.url.split("/")[-2]!r})
{code}
""").split()
    page.goto(address)
    wait_until_ready(page)
    return map(int, rest)


def owner_of(page, city):
    return read(page, f"store.state.view.cities[{city}]?.owner")


def test_a_tank_sails_by_transport_and_takes_a_city_overseas(site, new_page):
    page = new_page(**CALM)
    shore, city = stage(site, page, "conquest_scenes.stage_invasion(player)")
    expect(page.locator("#tip")).to_contain_text("Tap an arrow")
    page.click("#tips-off")
    page.keyboard.press("b")
    page.click("#production button[value=transport]")
    wait_until_ready(page)
    for _ in range(6):
        end_turn(page)
    expect(page.locator("#dispatch")).to_contain_text("Transport built")
    press(page, "Enter")
    expect(page.locator("#dispatch")).to_be_hidden()

    press(page, "1")
    page.click("#panel >> text=Board Transport")
    wait_until_ready(page)
    expect(page.locator("#panel h2")).to_have_text("Transport")
    expect(page.locator("#panel .gauges")).to_contain_text("Cargo 1/6")
    tap(page, shore)
    expect(page.locator("#advice")).to_contain_text("Tap again to go")
    tap(page, shore)
    wait_until_ready(page)
    while read(page, "Object.values(store.state.view.units).some((unit) => unit.order)"):
        end_turn(page)

    wait_for_picture(page)
    tap(page, shore)
    press(page, "1")
    expect(page.locator("#panel .summary p")).to_contain_text("Aboard a Transport")
    expect(page.locator("#panel .ways")).to_contain_text("attack, 75% to win")
    assert owner_of(page, city) is None
    tap(page, city)
    wait_until_ready(page)
    assert owner_of(page, city) == 0
    expect(page.locator(".standings li b").first).to_have_text("2")
    picture = read(
        page, "[timeline.view.units, timeline.view.cities, [...timeline.view.tiles.sight]]"
    )
    page.reload()
    assert picture == read(
        page, "[timeline.view.units, timeline.view.cities, [...timeline.view.tiles.sight]]"
    )


def order_of(page, kind):
    units = "Object.values(store.state.view.units)"
    return read(page, f"{units}.find((unit) => unit.kind === {kind!r}).order?.name")


def select_from_city(page, place):
    page.keyboard.press("l")
    page.click("#cities td button")
    press(page, str(place))


def test_every_key_with_undo_and_both_warnings(site, new_page):
    page = new_page(**CALM)
    [home] = stage(site, page, "conquest_scenes.stage_arsenal(player)")
    page.click("#tips-off")
    page.evaluate("void (GainNode = class extends GainNode { heard = (window.isHeard = true) })")
    around = [[x, y] for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
    arrows = {"ArrowUp": [0, -1], "ArrowLeft": [-1, 0], "ArrowDown": [0, 1]}
    for key, gap in (dict(zip("qweadzxc", around, strict=True)) | arrows).items():
        press(page, key)
        assert read(page, f"renderer.torus.gap({home}, commander.unit.tile)") == gap, key
        press(page, "u")
        assert read(page, "commander.unit.tile") == home
    page.evaluate("window.isHeard = false")
    press(page, *["ArrowRight"] * 5)
    assert page.evaluate("isHeard")
    expect(page.locator("#confirm h2")).to_have_text("Strand the Missile?")
    press(page, "Enter")
    assert read(page, "[commander.unit.fuel, store.state.options.undo]") == [4, False]

    press(page, " ")
    expect(page.locator("#panel h2")).to_have_text("Tank")
    for key, order in (("n", "sentry"), ("t", "await"), ("Escape", None)):
        select_from_city(page, 1)
        press(page, key)
        assert order_of(page, "tank") == order
    select_from_city(page, 1)
    press(page, "s")
    assert read(page, "Object.values(store.state.view.units).some((unit) => unit.fortified)")

    select_from_city(page, 2)
    seaward = "wedcxzaq"[read(page, "commander.card.steps[0].direction")]
    press(page, "g", seaward, "Enter", "s")
    assert read(page, "Object.values(store.state.view.units).some((unit) => unit.submerged)")
    page.keyboard.press("l")
    page.click("#cities td button")
    press(page, "r", "d", "d", "Enter", "m")
    assert read(page, f"renderer.torus.gap({home}, commander.city.rally)") == [2, 0]
    expect(page.locator("[name=muted]")).to_be_checked()

    press(page, "Enter")
    expect(page.locator("#confirm")).to_contain_text("1 unit can still move")
    page.keyboard.press("Enter")
    wait_until(page, "store.state.view.round === 2")
    wait_until_ready(page)
    submarine = "Object.values(store.state.view.units).find((unit) => unit.submerged).tile"
    wait_for_picture(page)
    tap(page, read(page, submarine))
    wait_until_ready(page)
    press(page, "p")
    tap(page, home)
    wait_until_ready(page)
    assert order_of(page, "submarine") == "patrol"


def test_conquests_pages_fit_a_phone_and_pass_axe_from_the_form_to_practice(new_page):
    page = new_page(viewport=playing.PHONE["viewport"], has_touch=True, reduced_motion="reduce")

    def inspect():
        assert playing.accessibility_violations(page) == [], page.url
        assert not playing.overflows_sideways(page), page.url

    page.goto("/")
    page.click(".games >> text=Conquest")
    expect(page.locator("#backdrop")).to_have_class("shown")
    inspect()
    for address in ("/conquest/rules/", "/ladder/conquest-64x64/", "/tables/new/?game=conquest"):
        page.goto(address)
        inspect()
    start(page, size="32x32", who2="captain", handicaps1=200)
    wait_until_ready(page)
    inspect()
    for _ in range(3):
        end_turn(page)
    expect(page.locator("#dispatch")).to_be_visible()
    page.keyboard.press("b")
    expect(page.locator("#production")).to_be_visible()
    inspect()
    page.keyboard.press("Escape")
    page.click("#open-menu")
    page.click("#resign")
    page.click("#confirm [value=yes]")
    expect(page.locator("#verdict")).to_have_text("Defeat")
    inspect()

    page.click("#replay")
    page.wait_for_url("**/replays/*/")
    unexplored = "timeline.view.tiles.terrain.includes(0)"
    assert not read(page, unexplored)
    page.select_option("#viewer", "1")
    wait_until(page, unexplored)
    page.keyboard.press("ArrowDown")
    wait_until(page, "timeline.view.round === 2")
    page.select_option("#thinking", "1")
    expect(page.locator("#legend")).to_be_visible()
    inspect()
    page.click("#practice")
    page.wait_for_url("**/games/*/")
    wait_until_ready(page)
    end_turn(page)
    expect(page.locator(".round")).to_have_text("Turn 3")


def test_computers_play_each_other_while_someone_watches(new_page):
    page = new_page(**CALM)
    start(page, size="32x32", who1="general")
    page.select_option("#thinking", "0")
    expect(page.locator("#legend")).to_be_visible()
    wait_until(page, "timeline.view.round >= 3")
    page.click("#pause")
    assert playing.accessibility_violations(page) == []


def test_two_people_play_by_touch_while_a_spectator_sees_nothing(new_page):
    phone = {"viewport": playing.PHONE["viewport"], "has_touch": True, "reduced_motion": "reduce"}
    host, friend, spectator = (new_page(**phone) for _ in range(3))
    host.goto("/tables/new/")
    host.click("text=Switch to Conquest")
    host.check("[name=size][value='32x32']")
    host.fill("[name=map_number]", "7")
    host.click("#open-table")
    host.wait_for_url("**/tables/*/")
    friend.goto(host.url)
    friend.click("main button.primary")
    for page in (host, friend):
        assert "The host chose map 7" in page.locator("#notice").text_content()
    # The table's script is held back until the first sync has been answered.
    held = []
    spectator.route("**/js/table/table.js", lambda route: held.append(route))
    spectator.goto(host.url, wait_until="commit")
    spectator.wait_for_selector("#sealed")
    wait_until(spectator, "socket.early.some((message) => message.type === 'presence')")
    held[0].continue_()
    expect(spectator.locator(".clock")).to_be_visible()

    first, second = sorted((host, friend), key=lambda page: read(page, "store.state.seat"))
    for page in (first, second):
        wait_until_ready(page)
        page.tap("#tips-off")
        wait_for_picture(page)
        target = read(page, "commander.card.steps[0].tile")
        page.touchscreen.tap(*place_of(page, target))
        wait_until(page, f"commander.unit?.tile === {target}")
        wait_until_ready(page)
        page.tap("#panel >> text=Sentry")
        expect(page.locator("#advice")).to_contain_text("All have moved")
        page.tap("#end-turn")
    expect(spectator.locator(".round")).to_have_text("Turn 2")
    assert not read(spectator, "store.state.view.tiles.terrain.some(Boolean)")
    for page in (first, spectator):
        assert playing.accessibility_violations(page) == []
        assert not playing.overflows_sideways(page)

    second.tap("#open-menu")
    second.tap("#resign")
    second.tap("#confirm [value=yes]")
    expect(first.locator("#verdict")).to_have_text("Victory")
    expect(spectator.locator("#sealed")).to_be_hidden()
    wait_until(spectator, "timeline.view.tiles.terrain.every(Boolean)")
