"""Playing Network as a person does: reading the page, and acting only by real clicks and keys."""

import re
from urllib.request import urlopen

import numpy as np
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops
from playwright.sync_api import Position, expect

from tests.people import PASSWORD

BARE_GROUND = Position(x=3, y=3)
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "device_scale_factor": 2}

_GAME = "(await import(document.querySelector('script[src$=\"/play.js\"]').src)).game"
_STAGE = "(await import(document.querySelector('script[src$=\"/demo.js\"]').src)).stage"


def read(page, expression):
    """Evaluate an expression that may use `game`, `store`, `timeline`, `renderer` and `orders`."""
    return page.evaluate(f"async () => {{ {_unpack(page)} return {expression}; }}")


def wait_until(page, condition, seconds=20):
    page.evaluate(f"""async () => {{
        {_unpack(page)}
        const deadline = performance.now() + {seconds * 1000};
        while (!({condition})) {{
            if (performance.now() > deadline) throw new Error("Gave up waiting");
            await new Promise((resolve) => setTimeout(resolve, 4));
        }}
    }}""")


def _unpack(page):
    return f"""const game = document.getElementById("demo") ? {_STAGE} : {_GAME};
        const {{ store, timeline, renderer, orders, socket }} = game;"""


def open_game(page, address="/play/classic/grid/4711/"):
    page.goto(address)
    wait_for_board(page)


def wait_for_board(page):
    read(page, "await (game.ready ?? game.shown)")


def wait_for_rest(page):
    """Wait until every effect has faded, and the last frame is drawn."""
    wait_until(page, "!store?.pending && !timeline.busy && !timeline.fading.length")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def state(page):
    """The server's latest word: the opening's fields, kept up to date."""
    return read(page, "store.state")


def places(page):
    """Where each node is in the window."""
    return read(
        page,
        """renderer.board.nodes.map((node) => {
            const { left, top } = renderer.canvas.getBoundingClientRect();
            const [x, y] = renderer.camera.toScreen(node);
            return [left + x, top + y];
        })""",
    )


def tap(page, *nodes):
    spots = places(page)
    for node in nodes:
        page.mouse.click(*spots[node])


def best_attack(now):
    """The attack with the largest lead in armies, or None if no stack has a lead."""
    armies = now["view"]["armies"]
    attacks = [(int(s), t) for s, targets in now["options"]["attacks"].items() for t in targets]
    leading = [(source, target) for source, target in attacks if armies[source] > armies[target]]
    return max(leading, key=lambda pair: armies[pair[0]] - armies[pair[1]], default=None)


def attack(page, source, target):
    tap(page, source, target)
    wait_until(page, "!store.pending")


def click_end_turn(page):
    """End the turn, and wait for the bots' round to arrive, though not for it to be shown."""
    wait_until(page, "orders.canEnd")
    page.click("#end-turn")
    wait_for_answer(page)


def wait_for_answer(page):
    wait_until(page, "!store.pending && (store.state.options || store.state.result)", seconds=40)


def skip(page):
    page.keyboard.press("Space")


def play_attacks(page):
    while not (now := state(page))["result"] and (choice := best_attack(now)):
        attack(page, *choice)


def play_turn(page):
    play_attacks(page)
    if not state(page)["result"]:
        click_end_turn(page)
    skip(page)


def play_to_the_end(page, most_rounds=15):
    """Play greedily. A game that the dice drag out past `most_rounds` is resigned."""
    while not (now := state(page))["result"]:
        if now["view"]["round"] > most_rounds:
            resign(page)
        else:
            play_turn(page)
    expect(page.locator("#ending")).to_be_visible()


def ask_to_resign(page):
    page.click("#open-menu")
    page.click("#resign")


def resign(page):
    ask_to_resign(page)
    page.click("#confirm-resign")
    wait_until(page, "store.state.result")


def moves_made(page):
    """The viewer's actions as the server confirms them, from now until the page is left."""
    listener = """({ moves }) => actions.push(
        ...moves.filter((move) => move.seat === store.state.seat).map((move) => move.action))"""
    read(page, f"void (actions = [], store.moved.on({listener}))")
    return lambda: page.evaluate("actions")


def picture(page):
    """The canvas's pixels, once nothing moves."""
    wait_for_rest(page)
    with urlopen(read(page, "renderer.canvas.toDataURL()")) as png:
        return Image.open(png).convert("RGB")


def look_alike(one, other):
    """Clipping shifts the antialiasing of an edge slightly; anything more is a difference."""
    differences = np.asarray(ImageChops.difference(one, other))
    return one.size == other.size and differences.max() < 128 and (differences > 16).mean() < 0.002


def accessibility_violations(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]


def overflows_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def drag(page, *nodes):
    """Press on the first node and pass over the others. The button is still down afterwards."""
    spots = places(page)
    page.mouse.move(*spots[nodes[0]])
    page.mouse.down()
    for node in nodes[1:]:
        page.mouse.move(*spots[node])


def open_tutorial(page, dice):
    """The one game whose dice a page may choose."""
    page.route(
        "**/tutorial/moves/*",
        lambda route: route.continue_(url=re.sub(r"dice=\d+", f"dice={dice}", route.request.url)),
    )
    open_game(page, "/tutorial/")


def sign_up(page, name):
    page.goto("/accounts/signup/?next=/rules/")
    page.fill("[name=username]", name)
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page).to_have_url("/rules/")


def store_replay(page):
    """Resign a new game, and give its replay's address."""
    open_game(page)
    resign(page)
    return state(page)["links"]["replay"]
