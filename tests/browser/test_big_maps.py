import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.playing import read, tap, wait_until

pytestmark = pytest.mark.slow

# On the tutorial's board, with dice that win the first two battles, or lose the first.
STACK, FIRST, SECOND = 10, 8, 6
LUCKY, UNLUCKY = 1, 2786


def test_a_dragged_path_attacks_along_it_and_never_pans(page):
    playing.open_tutorial(page, LUCKY)
    made = playing.moves_made(page)
    expect(page.locator("#end-turn")).to_have_text("End turn +3")
    playing.drag(page, STACK, FIRST, SECOND, 7, SECOND)  # Going back shortens it.
    assert read(page, "[renderer.camera.fitted, store.pending]") == [True, None]
    page.mouse.up()
    expect(page.locator("#end-turn")).to_have_text("End turn +7")
    assert made() == ["10>8", "8>6"]

    forecast = playing.picture(page)
    page.click("#open-menu")
    page.get_by_label("largest group").uncheck()
    assert not playing.look_alike(forecast, playing.picture(page))


def test_a_path_stops_at_a_repulse_and_a_setting_asks_for_a_second_tap(page):
    playing.open_tutorial(page, UNLUCKY)
    made = playing.moves_made(page)
    page.click("#open-menu")
    page.get_by_label("second tap").check()
    page.keyboard.press("Escape")
    tap(page, STACK, FIRST)
    expect(page.locator("#advice")).to_contain_text("again")
    playing.drag(page, STACK, FIRST, SECOND)
    page.mouse.up()
    assert read(page, "[orders.aimed, store.pending, store.state.cursor]") == [[10, 8, 6], None, 0]
    tap(page, SECOND)
    expect(page.locator("#lesson")).to_contain_text("Repulsed")
    assert made() == ["10>8"]


@pytest.mark.parametrize("dice", [LUCKY, UNLUCKY])
def test_the_tutorial_teaches_and_reaches_an_end_whatever_the_dice(page, dice):
    playing.open_tutorial(page, dice)
    lesson = page.locator("#lesson")
    read(page, "timeline.speed = 50")
    expect(lesson).to_contain_text("Attack")
    playing.attack(page, STACK, FIRST)
    if dice == LUCKY:
        expect(lesson).to_contain_text("Chain")
        tap(page, SECOND)
    expect(lesson).to_contain_text("largest group")
    playing.click_end_turn(page)
    playing.play_to_the_end(page, most_rounds=4)
    expect(lesson).to_contain_text("Victory" if dice == LUCKY else "another go")
    expect(page.get_by_role("link", name="Play a real game")).to_be_focused()


def test_the_camera_follows_the_others_until_a_hand_moves_it(page):
    playing.open_game(page, "/play/epic/grid/4711/")
    minimap, middle = page.locator(".minimap"), "renderer.camera.toMap(renderer.camera.middle)"
    expect(minimap).to_be_hidden()
    read(page, "renderer.camera.zoomBy(9)")
    minimap.click(position={"x": 2, "y": 2})
    corner = read(page, middle)
    assert corner == pytest.approx(read(page, "renderer.board.map.bounds")[:2], abs=40)

    playing.click_end_turn(page)
    wait_until(page, f"Math.hypot({middle}[0] - {corner[0]}, {middle}[1] - {corner[1]}) > 200")
    playing.skip(page)
    wait_until(page, f"Math.abs({middle}[0] - {corner[0]}) < 0.01")
    page.locator(".report button").last.click()
    wait_until(
        page, f"Math.abs({middle}[0] - {corner[0]}) + Math.abs({middle}[1] - {corner[1]}) > 50"
    )

    read(page, "timeline.paused = true")
    playing.click_end_turn(page)
    minimap.click(position={"x": 2, "y": 2})
    read(page, "void (moved = 0, renderer.camera.changed.on(() => moved++))")
    read(page, "(timeline.speed = 8, timeline.paused = false)")
    playing.wait_for_rest(page)
    assert page.evaluate("moved") == 0
    page.keyboard.press("f")
    expect(minimap).to_be_hidden()
