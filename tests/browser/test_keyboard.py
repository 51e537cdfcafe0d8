import re

from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.playing import read, wait_until


def hear(page):
    """The last thing announced, once the board is still."""
    wait_until(page, "!store.pending && !timeline.busy && (orders.isMyTurn || store.state.result)")
    return page.locator("#announcements p").last.text_content()


def play_attacks_by_ear(page):
    """Take each stack in turn, and attack whenever a target sounds weaker."""
    passed = set()
    while not re.match("No attacks|Game over", heard := hear(page)):
        if selection := re.match(r"Node (\d+) is selected, with (\d+)", heard):
            targets = re.findall(r"Key (\d): node \d+, \w+, (\d+)", heard)
            key, defenders = min(targets, key=lambda target: int(target[1]))
            if int(defenders) < int(selection[2]):
                page.keyboard.press(key)
                continue
            if selection[1] in passed:
                return
            passed.add(selection[1])
        page.keyboard.press("n")


def test_a_whole_game_is_played_by_keys_from_what_is_announced(new_page):
    page = new_page(reduced_motion="reduce", viewport={"width": 400, "height": 500})
    playing.open_game(page, "/play/classic/grid/4711/?short=1")
    read(page, "timeline.speed = 1000")
    made = playing.moves_made(page)
    play_attacks_by_ear(page)
    while not hear(page).startswith("Game over"):
        wait_until(page, "orders.canEnd")
        if read(page, "timeline.view.round") > 12:  # The dice can drag a game out.
            page.locator("#open-menu").press("Enter")
            page.locator("#resign").press("Enter")
            page.locator("#confirm-resign").press("Enter")
        else:
            page.keyboard.press("e")
        play_attacks_by_ear(page)
    expect(page.locator("#ending")).to_be_focused()
    assert any(">" in action for action in made())
    view = playing.state(page)["view"]
    lines = page.locator("#nodes li").all_text_contents()
    assert [int(re.search(r"(\d+) arm", line)[1]) for line in lines] == view["armies"]
    assert [", yours," in line for line in lines] == [owner == 0 for owner in view["owners"]]


def test_the_twins_buttons_keep_the_focus_and_the_arrows_move_it(page):
    playing.open_tutorial(page, dice=1)
    focused, log = page.locator(":focus"), page.locator("#announcements")
    expect(page.locator("#nodes li").nth(10)).to_have_text(
        "node 10, yours, 8 armies, in your largest group, to receive 1. Linked to 8, 9, 11."
    )
    page.keyboard.press("ArrowUp")
    for label in ("Select node 10, yours, 8 armies", "Attack node 8, Green, 1 army"):
        expect(focused).to_have_accessible_name(label)
        page.keyboard.press("Enter")
    expect(focused).to_have_accessible_name("Attack node 6, Green, 1 army")
    expect(log).to_contain_text("You took node 8 from Green")
    page.keyboard.press("ArrowDown")
    expect(focused).to_have_accessible_name(re.compile("Deselect node 8"))


def test_the_question_mark_lists_every_key_and_none_fires_in_a_field(page):
    playing.open_game(page)
    page.evaluate("document.body.append(document.createElement('textarea'))")
    page.locator("textarea").press_sequentially("ne?1 \n")
    expect(page.locator("textarea")).to_have_value("ne?1 \n")
    assert read(page, "[orders.selected, store.pending, store.state.cursor]") == [None, None, 0]

    page.locator("textarea").blur()
    page.keyboard.press("N")
    assert read(page, "orders.selected") is not None
    page.keyboard.press("?")
    keys = page.get_by_role("dialog", name="Keys")
    for description in ("End your turn", "next stack", "Zoom in", "Mute", "coach", "last round"):
        expect(keys).to_contain_text(description)
    assert playing.accessibility_violations(page) == []
