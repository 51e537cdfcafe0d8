import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.playing import PHONE, read, state, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def games(site):
    code = "from tests.replays.coaching.playing import print_guests_games; print_guests_games()"
    return json.loads(site.run_python(code))


@pytest.fixture
def guests_page(new_page, site, games):
    """A phone of the guest who sits in `games`."""
    page = new_page(**PHONE)
    page.context.add_cookies([{"name": "sessionid", "value": games["session"], "url": site.url}])
    return page


def open_with_assists(page, address="/play/classic/grid/4711/"):
    playing.open_game(page, address)
    page.wait_for_selector("#coach-says", state="attached")
    listen = "({type, assist, answer}) => { if (type === 'assist') answers[assist] = answer; }"
    read(page, f"void (answers = {{}}, socket.received.on({listen}))")


def wait_for(page, assist):
    wait_until(page, f"'{assist}' in answers")
    return page.evaluate("answers")[assist]


def prefer(page, **values):
    page.add_init_script(f"localStorage['netwars.preferences'] = JSON.stringify({values})")


def make_move(page, action):
    if action == "end":
        playing.click_end_turn(page)
    else:
        playing.attack(page, *map(int, action.split(">")))


def test_a_hint_works_before_the_first_move_and_goes_with_it(new_page):
    page = new_page(**PHONE)
    open_with_assists(page)
    assert [page.get_attribute(id, "aria-pressed") for id in ("#odds", "#threats")] == ["false"] * 2
    plain = playing.picture(page)
    page.keyboard.press("h")
    best = wait_for(page, "hints")[0]
    expect(page.locator("#coach-says")).to_contain_text(best["reason"])
    assert "/games/" in page.url
    assert not playing.look_alike(plain, playing.picture(page))
    assert not playing.overflows_sideways(page)
    assert playing.accessibility_violations(page) == []
    make_move(page, best["action"])
    expect(page.locator("#coach-says")).to_be_empty()
    page.reload()
    assert state(page)["coaching"]["used"] == ["hints"]


def test_a_long_press_shows_odds_and_attacks_nothing(new_page):
    page = new_page(**PHONE)
    open_with_assists(page)
    page.click("#open-menu")
    page.click("#odds")
    source, target = playing.best_attack(state(page))
    page.touchscreen.tap(*playing.places(page)[source])
    plain = playing.picture(page)
    x, y = playing.places(page)[target]
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    assert 0 < wait_for(page, "odds")[str(source)][str(target)] < 1
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert not playing.look_alike(plain, playing.picture(page))
    assert state(page)["cursor"] == 0
    open_with_assists(page, page.url)
    expect(page.locator("#odds")).to_have_attribute("aria-pressed", "true")


def test_the_threat_preference_waits_for_a_tap_and_says_what_it_costs(page):
    prefer(page, threats=1)
    open_with_assists(page)
    playing.wait_for_rest(page)
    assert state(page)["url"] is None
    playing.tap(page, playing.best_attack(state(page))[0])
    wait_for(page, "threats")
    expect(page.locator("#coach-says")).to_contain_text("marked as assisted")


def test_the_threat_preference_neither_marks_a_level_nor_breaks_a_barred_game(guests_page, games):
    page = guests_page
    prefer(page, threats=1)
    for kind, reason in {"level": "would mark this game", "barred": "coach is off"}.items():
        open_with_assists(page, games[kind])
        expect(page.locator("#coach-says")).to_contain_text(reason)
        expect(page.locator("#threats")).to_have_attribute("aria-pressed", "false")
        playing.attack(page, *playing.best_attack(state(page)))
        page.reload()
        assert (state(page)["cursor"], state(page)["coaching"]["used"]) == (1, [])


def test_the_sweep_stops_at_a_key_and_then_wins_the_game(guests_page, games):
    page = guests_page
    open_with_assists(page, games["won"])
    sweep = page.locator("#sweep")
    expect(sweep).to_be_visible()
    # The key comes straight after the first move, however quickly the server answers.
    press = (
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', bubbles: true}))"
    )
    read(page, f"void (forget = store.moved.on(() => (forget(), {press})))")
    start = state(page)["cursor"]
    sweep.click()
    wait_until(page, f"store.state.cursor > {start} && store.state.options")
    moves = playing.moves_made(page)
    playing.wait_for_rest(page)
    expect(sweep).to_have_text("Sweep")
    assert moves() == []
    page.keyboard.press("s")
    expect(page.locator("#verdict")).to_have_text("Victory", timeout=30_000)


def test_the_sweep_hands_back_a_win_that_is_no_longer_sure(guests_page, games):
    page = guests_page
    open_with_assists(page, games["slipping"])
    page.locator("#sweep").click()
    expect(page.locator("#coach-says")).to_contain_text("the game is yours again")
    expect(page.locator("#sweep")).to_be_hidden()
    assert state(page)["options"]


def test_a_review_leads_from_the_end_screen_to_a_retry(guests_page, games):
    page = guests_page
    open_with_assists(page, games["thrown"])
    page.get_by_role("button", name="Review").click()
    expect(page.locator("#review-summary")).to_contain_text("1 mistake", timeout=15_000)
    expect(page.locator("#chart .chance")).to_be_attached()
    page.get_by_role("button", name="Next mistake").click()
    expect(page.locator("#review-comment")).to_contain_text(re.compile("Blunder.*coach would"))
    assert not playing.overflows_sideways(page)
    assert playing.accessibility_violations(page) == []
    page.get_by_role("button", name="Retry my mistakes").click()
    expect(page.locator("#coach-says")).to_contain_text("Mistake 1 of 1")
    playing.wait_for_board(page)
    make_move(page, state(page)["coaching"]["retry"]["note"]["best"])
    expect(page.locator("#coach-says")).to_contain_text("That’s the coach’s move")
    page.get_by_role("link", name="Back to review").click()
    expect(page.locator("#review-comment")).to_contain_text("Blunder")


def test_a_duplicate_runs_from_the_home_page_to_two_boards_on_one_timeline(page):
    page.goto("/")
    number = read(page, "timeline.view.map.number")
    page.click("#challenge")
    expect(page.locator("h1")).to_have_text(f"Duplicate: Classic Grid {number}")
    playing.wait_for_board(page)
    playing.resign(page)
    page.get_by_role("button", name="Compare with the coach").click()
    expect(page.locator("#usual")).to_contain_text("times in 30", timeout=40_000)
    expect(page.locator("#person .verdict")).to_contain_text("Lost in 1 round")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#coach .round")).to_have_text("Round 2")
    page.keyboard.press("End")
    expect(page.locator(".turn")).to_have_text(["Game over"] * 2)
    assert playing.accessibility_violations(page) == []

    def corners():
        return [page.locator(side).bounding_box() for side in ("#person", "#coach")]

    assert len({box["y"] for box in corners()}) == 1
    page.set_viewport_size(PHONE["viewport"])
    assert len({box["x"] for box in corners()}) == 1
    assert not playing.overflows_sideways(page)
