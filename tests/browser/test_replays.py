import io
import json
import re
from pathlib import Path
from urllib.request import urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import playing

pytestmark = pytest.mark.slow

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
_REPLAY = "(await import(document.querySelector('script[src$=\"/replay.js\"]').src)).replay"

_MAKE_GAMES = f"""
import json, sys
sys.path.append({str(Path(__file__).parents[2])!r})
from game import results
from tests.games import finished_game, new_player
player = new_player("Replayer")
won = finished_game(player, visibility="public")
lost = finished_game(player, win=False, settings=dict(layout="ring"), visibility="public")
results.deliver()
print(json.dumps([won.public_id, lost.public_id]))
"""


@pytest.fixture(scope="module")
def games(site):
    """The addresses of a win and a loss."""
    return [f"/replays/{each}/" for each in json.loads(site.run_python(_MAKE_GAMES))]


def read(page, expression):
    unpack = f"const {{ playback, recording, timeline, renderer, data }} = {_REPLAY};"
    return page.evaluate(f"async () => {{ {unpack} return {expression}; }}")


def wait_until(page, condition):
    poll = f"const poll = () => ({condition}) ? done() : setTimeout(poll, 5); poll();"
    read(page, f"new Promise((done, fail) => {{ setTimeout(fail, 30000); {poll} }})")


def open_replay(page, address):
    page.goto(address)
    wait_until(page, "renderer.style && renderer.camera.width")


def picture(page):
    wait_until(page, "!timeline.busy && !timeline.fading.length")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    with urlopen(read(page, "renderer.canvas.toDataURL()")) as png:
        return Image.open(io.BytesIO(png.read())).convert("RGB")


def test_seeking_to_any_point_gives_the_picture_that_playing_up_to_it_does(page, games):
    open_replay(page, games[0])
    end = read(page, "recording.end")
    read(
        page,
        "void (timeline.speed = 60, seen = [], timeline.played.on(() => seen.push(timeline.view)))",
    )
    played = {}
    for point in (end // 5, end // 2, end):
        read(page, f"playback.playTo({point})")
        played[point] = picture(page)
    differs = "(playback.seek(i + 1), JSON.stringify(timeline.view) !== JSON.stringify(view))"
    assert read(page, f"[seen.length, seen.findLastIndex((view, i) => {differs})]") == [end, -1]
    for point in (end, end // 5, end // 2):
        read(page, f"playback.seek({point})")
        assert playing.look_alike(picture(page), played[point])
    assert not playing.look_alike(played[end], played[end // 2])


def test_keys_step_both_ways_and_the_address_holds_the_moment(page, games):
    open_replay(page, games[0])
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".turn")).to_have_text("Green’s turn")
    expect(page).to_have_url(re.compile(r"#\d+\.1$"))
    expect(page.locator("#moves [aria-current]")).to_contain_text("Green took")
    point = read(page, "playback.point")
    page.reload()
    assert read(page, "playback.point") == point
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowUp")
    assert read(page, "playback.point") == 0

    read(page, "void (timeline.speed = 200)")
    page.keyboard.press("Space")
    expect(page.locator(".turn")).to_have_text("Game over", timeout=30_000)
    expect(page.locator("#play")).to_have_attribute("aria-label", "Play")
    page.click("#moves a >> nth=2")
    assert read(page, "recording.nameOf(playback.point)") == "3"


def test_a_phone_drags_without_a_request_and_branches_from_there(new_page, games):
    page = new_page(**PHONE)
    open_replay(page, games[0])
    page.wait_for_load_state("networkidle")
    assert playing.accessibility_violations(page) == []
    assert not playing.overflows_sideways(page)
    expect(page.locator("#chart .out")).to_have_count(
        read(page, "recording.events.filter((event) => event.type === 'out').length")
    )
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    box = page.locator("#chart").bounding_box()
    touch = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0.1), ("touchMove", 0.9), ("touchMove", 0.5)):
        spot = {"x": box["x"] + share * box["width"], "y": box["y"] + 2}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [spot]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_until(page, "Math.abs(playback.point - recording.end / 2) <= 1")
    while read(page, "timeline.view.seat") != 0:
        page.tap("#turn-on")
    # A first touch may load sounds, and Chromium asks for the icon whenever the address changes.
    assert [url for url in requests if "/static/" not in url] == []

    there = read(page, "timeline.view")
    page.tap("#practice")
    page.wait_for_url("/games/*/")
    playing.wait_for_board(page)
    assert playing.state(page)["view"] == there
    page.tap("text=an earlier game")
    expect(page.locator("#chart")).to_be_visible()
    assert read(page, "timeline.view") == there


def test_a_live_game_rewatches_a_round_and_ends_with_what_decided_it(page):
    playing.open_game(page)
    expect(page.locator("#rewatch")).to_be_hidden()
    # The bots may leave Red alone for a round or two.
    while True:
        playing.click_end_turn(page)
        playing.skip(page)
        if (
            playing.state(page)["view"]["incomes"][0]
            < max(playing.state(page)["view"]["incomes"]) - 2
        ):
            break
    page.reload()
    playing.wait_for_board(page)
    before = playing.picture(page)
    page.keyboard.press("r")
    expect(page.locator("canvas.rewatching")).to_be_visible()
    expect(page.locator("canvas.rewatching")).to_have_count(0, timeout=30_000)
    assert playing.look_alike(playing.picture(page), before)

    playing.resign(page)
    expect(page.locator("#decisive a.playing")).to_be_visible(timeout=30_000)
    page.click("#decisive a >> nth=0")
    expect(page.locator("#chart")).to_be_visible()
    assert read(page, "playback.point - 1 === data.highlights.decisive[0]")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_filters_live_in_the_address_and_back_works(new_page, games, has_scripts):
    page = new_page(java_script_enabled=has_scripts, **PHONE)
    page.goto("/replays/?player=replayer")
    cards = page.locator(".replay-cards a")
    expect(cards).to_have_count(2)
    if has_scripts:
        assert playing.accessibility_violations(page) == []
        assert not playing.overflows_sideways(page)
        page.evaluate("window.isSamePage = true")
    page.select_option("[name=result]", "lost")
    if not has_scripts:
        page.click("text=Search")
    expect(cards).to_have_count(1)
    expect(cards).to_have_attribute("href", games[1])
    expect(page).to_have_url(re.compile("player=replayer.*result=lost"))
    if has_scripts:
        assert page.evaluate("window.isSamePage")
    page.go_back()
    expect(cards).to_have_count(2)
    expect(page.locator("[name=result]")).to_have_value("")
