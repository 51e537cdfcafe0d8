import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.playing import read, state, tap, wait_until

# On Classic Grid 4711 Red's five armies on node 13 face single armies on 14, and beyond it on 15.
STACK, NEIGHBOUR, BEYOND = 13, 14, 15
FIRST_ATTACK = f"{STACK}>{NEIGHBOUR}"


@pytest.fixture
def game(page):
    playing.open_game(page)
    return page


def test_a_whole_game_is_played_by_clicks_and_ends_with_ways_to_go_on(game, site):
    playing.play_to_the_end(game)
    final = state(game)
    expect(game.locator("#verdict")).to_have_text(
        "Victory" if final["result"]["winner"] == 0 else "Defeat"
    )
    expect(game.get_by_label("Send this map")).to_have_value(f"{site.url}/play/classic/grid/4711/")
    assert read(game, "timeline.view") == final["view"]

    expect(game.locator("#share")).to_contain_text("AB04-K7CX")

    game.reload()
    assert state(game)["view"] == final["view"]
    game.get_by_role("link", name="Next map").click()
    expect(game).to_have_url(re.compile("/play/classic/grid/4712/$"))


def test_a_game_carries_on_by_itself_through_a_server_restart(page, own_site):
    playing.open_game(page, f"{own_site.url}/play/classic/grid/4711/")
    made = playing.moves_made(page)
    playing.attack(page, STACK, NEIGHBOUR)
    page.keyboard.press("Enter")
    own_site.kill()
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")

    own_site.start()
    playing.wait_for_answer(page)
    expect(page.get_by_role("alert")).to_be_empty()
    assert made() == [FIRST_ATTACK, "end"]
    playing.skip(page)
    playing.play_turn(page)
    final = state(page)["view"]
    page.reload()
    assert state(page)["view"] == final


@pytest.mark.parametrize("lost", ["move", "answer"])
def test_a_move_is_made_once_when_the_socket_drops(page, lost):
    lines = []

    def relay(line):
        server = line.connect_to_server()
        lines.append(line)
        if len(lines) == 1 and lost == "move":
            line.on_message(lambda text: line.close() if '"move"' in text else server.send(text))
        elif len(lines) == 1:
            server.on_message(lambda text: line.close() if "battle" in text else line.send(text))

    page.route_web_socket(re.compile("."), relay)
    playing.open_game(page)
    playing.attack(page, STACK, NEIGHBOUR)
    assert (len(lines), state(page)["cursor"]) == (2, 1)
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_reload_and_a_second_tab_show_the_same_game(game):
    playing.attack(game, STACK, NEIGHBOUR)
    before = state(game)
    game.reload()
    playing.wait_for_board(game)
    assert state(game) == before

    second = game.context.new_page()
    playing.open_game(second, game.url)
    playing.click_end_turn(second)
    wait_until(game, f"store.state.cursor === {state(second)['cursor']}")
    assert state(game) == state(second)


def test_taps_made_before_the_answer_chain_and_a_double_click_attacks_once(game):
    held = []
    game.route("**/play/**", lambda route: held.append(route))
    made = playing.moves_made(game)
    tap(game, STACK, STACK, NEIGHBOUR, NEIGHBOUR, BEYOND)
    wait_until(game, "store.pending")
    assert len(held) == 1
    held[0].continue_()
    playing.wait_for_rest(game)
    wait_until(game, "!store.pending")

    captured = state(game)["view"]["owners"][NEIGHBOUR] == 0
    could_go_on = captured and read(game, "store.state.cursor") == 2
    assert made() == [FIRST_ATTACK] + [f"{NEIGHBOUR}>{BEYOND}"] * could_go_on
    # Only a repulse, or a lone survivor, may stop the chain.
    assert state(game)["view"]["armies"][NEIGHBOUR] <= 1
    assert read(game, "renderer.camera.fitted")


def test_a_second_enter_never_ends_a_second_turn(game):
    made = playing.moves_made(game)
    read(game, "timeline.speed = 1000")
    game.keyboard.down("Enter")
    wait_until(game, "timeline.view.round === 2")
    wait_until(game, "orders.canEnd")
    game.keyboard.down("Enter")  # The held key repeats.
    game.keyboard.up("Enter")
    assert read(game, "[store.pending, store.state.view.round]") == [None, 2]

    game.dblclick("#end-turn", delay=40)
    playing.wait_for_answer(game)
    assert made() == ["end", "end"]


def test_input_during_the_bots_round_never_acts_on_a_board_unseen(game):
    read(game, "timeline.paused = true")
    playing.click_end_turn(game)
    latest = state(game)
    tap(game, NEIGHBOUR)
    assert read(game, "[store.pending, timeline.view.round]") == [None, 1]

    tap(game, STACK)
    assert read(game, "timeline.view") == latest["view"]
    can_attack = str(STACK) in latest["options"]["attacks"]
    assert read(game, "orders.selected") == (STACK if can_attack else None)
    assert state(game)["cursor"] == latest["cursor"]


def test_enter_during_the_bots_round_ends_nothing_and_shows_what_happened(game):
    read(game, "timeline.paused = true")
    playing.click_end_turn(game)
    game.wait_for_timeout(700)  # No longer a bounce of the click.
    for _ in range(2):
        game.keyboard.press("Enter")
    rounds = read(game, "[store.pending, timeline.view.round, store.state.view.round]")
    assert rounds == [None, 2, 2]

    view = state(game)["view"]
    kept = view["owners"].count(0)
    losses = re.findall(r"(\d+) of yours", game.text_content("#reports"))
    assert sum(map(int, losses)) == 6 - kept
    mine = game.locator(".standings li").first
    expect(mine.locator(".nodes")).to_have_text(str(kept))
    expect(mine.locator(".income")).to_have_text(f"+{view['incomes'][0]}")


def test_playing_leaves_the_picture_that_a_reload_draws_and_then_nothing_is_drawn(game):
    opening = playing.picture(game)
    game.click("#open-menu")
    game.dblclick("#speed")
    game.keyboard.press("Escape")
    playing.play_attacks(game)
    playing.click_end_turn(game)
    game.mouse.move(3, 100)
    played = playing.picture(game)
    read(game, "void (drawings = 0, renderer.drawn.on(() => drawings++))")
    game.wait_for_timeout(400)
    assert game.evaluate("drawings") == 0

    game.reload()
    playing.wait_for_board(game)
    assert playing.look_alike(played, playing.picture(game))
    assert not playing.look_alike(played, opening)
    expect(game.locator("#speed")).to_have_text("Speed 4×")


def test_resigning_asks_first_and_enter_there_keeps_playing(game):
    playing.ask_to_resign(game)
    game.keyboard.press("Enter")
    expect(game.get_by_role("dialog")).to_be_hidden()
    assert read(game, "[store.pending, store.state.url]") == [None, None]
    playing.resign(game)
    expect(game.locator("#verdict")).to_have_text("Defeat")


def test_a_refused_game_says_why_and_can_be_tried_again(game):
    refusal = {"reason": "That's too many new games for now."}
    game.route("**/play/**", lambda route: route.fulfill(status=429, json=refusal), times=1)
    playing.attack(game, STACK, NEIGHBOUR)
    expect(game.get_by_role("alert")).to_have_text(refusal["reason"])
    playing.attack(game, STACK, NEIGHBOUR)
    assert state(game)["cursor"] == 1


def test_the_board_pans_and_zooms_without_selecting(game):
    x, y = playing.places(game)[NEIGHBOUR]
    game.mouse.move(x, y)
    game.mouse.down()
    game.mouse.move(x + 90, y - 60, steps=5)
    game.mouse.up()
    assert playing.places(game)[NEIGHBOUR] == pytest.approx([x + 90, y - 60], abs=1)
    assert read(game, "orders.selected") is None
    panned = playing.picture(game)
    read(game, "renderer.refresh()")
    assert playing.look_alike(panned, playing.picture(game))

    zoom = read(game, "renderer.camera.zoom")
    game.keyboard.down("Control")
    game.mouse.wheel(0, -100)
    game.keyboard.up("Control")
    wait_until(game, f"renderer.camera.zoom > {zoom * 1.2}")
    assert playing.places(game)[NEIGHBOUR] == pytest.approx([x + 90, y - 60], abs=1)
    game.click("#zoom-fit")
    game.dblclick("canvas", position=playing.BARE_GROUND)
    wait_until(game, f"renderer.camera.zoom > {zoom * 1.99}")


def test_on_a_phone_a_tap_selects_and_a_pinch_zooms_without_attacking(new_page):
    page = new_page(**playing.PHONE, reduced_motion="reduce")
    playing.open_game(page)
    assert read(page, "renderer.canvas.width") == 720
    assert not playing.overflows_sideways(page)
    spots = playing.places(page)
    page.touchscreen.tap(*spots[STACK])
    zoom = read(page, "renderer.camera.zoom")

    x, y = spots[NEIGHBOUR]
    touch = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": x, "y": y, "id": 0}, {"x": x, "y": y + gap, "id": 1}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert read(page, "renderer.camera.zoom") == pytest.approx(2 * zoom, rel=0.05)
    assert read(page, "[orders.selected, store.pending, store.state.cursor]") == [STACK, None, 0]

    # A path that has begun is dropped when a second finger joins it.
    page.click("#zoom-fit")
    first, second = (
        {"x": spots[node][0], "y": spots[node][1], "id": 0} for node in (STACK, NEIGHBOUR)
    )
    for kind, fingers in (
        ("touchStart", [first]),
        ("touchMove", [second]),
        ("touchStart", [second, first | {"id": 1}]),
        ("touchEnd", []),
    ):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert read(page, "[store.pending, store.state.cursor]") == [None, 0]
    playing.attack(page, STACK, NEIGHBOUR)
    playing.wait_for_rest(page)


def test_an_accounts_preferences_win_and_changes_are_posted(page):
    account = json.dumps({"url": "/saved/", "values": {"speed": 2, "style": "withdrawn"}})
    script = f'<script id="account-preferences" type="application/json">{account}</script>'

    def sign_in(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("</main>", f"{script}</main>"))

    page.add_init_script("""localStorage.setItem("netwars.preferences", '{"speed": 0.5}')""")
    page.route("**/play/**", sign_in)
    page.route("**/saved/", lambda route: route.fulfill(status=204))
    playing.open_game(page)
    page.click("#open-menu")
    with page.expect_request("**/saved/") as posted:
        page.click("#speed")
    assert posted.value.post_data_json == {"speed": 4}
    assert posted.value.headers["x-csrftoken"]
