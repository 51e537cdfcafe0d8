"""Playing Conquest as a person does: reading the page, and acting only by real clicks and keys."""

_GAME = "(await import(document.querySelector('script[src$=\"/play.js\"]').src)).game"
_REPLAY = "(await import(document.querySelector('script[src$=\"/replay.js\"]').src)).replay"
_UNPACK = f"""const game = document.getElementById("opening") ? {_GAME} : {_REPLAY};
    const {{ store, timeline, renderer, commander, socket, playback }} = game;"""
# Nothing is in flight, and the selection's card has come.
_IS_READY = "commander.canAct && !timeline.busy && (!commander.unit || commander.card)"


def read(page, expression):
    """Evaluate an expression that may use the parts of `game`, or of `replay`."""
    return page.evaluate(f"async () => {{ {_UNPACK} return {expression}; }}")


def wait_until(page, condition, seconds=30):
    page.evaluate(f"""async () => {{
        {_UNPACK}
        const deadline = performance.now() + {seconds * 1000};
        while (!({condition})) {{
            if (performance.now() > deadline) throw new Error("Gave up waiting");
            await new Promise((resolve) => setTimeout(resolve, 5));
        }}
    }}""")


def wait_until_ready(page):
    wait_until(page, f"socket.status === 'open' && {_IS_READY}")


def wait_for_picture(page):
    wait_until(page, "!timeline.busy && !timeline.fading.length && renderer.isSettled")


def start(page, **fields):
    """Fill in the front page's form, and start the game."""
    page.goto("/conquest/")
    for name, value in fields.items():
        if name == "map_number":
            page.click("text=Choose the map")
            page.fill("[name=map_number]", str(value))
        elif name in ("size", "layout", "players"):
            page.check(f"[name={name}][value='{value}']")
        else:
            page.select_option(f"[name={name}]", str(value))
    page.click("#play")
    page.wait_for_url("**/games/*/")


def place_of(page, tile):
    """Where a tile is in the window."""
    return read(
        page,
        f"""(({{ left, top }}, [x, y]) => [left + x, top + y])(
            renderer.canvas.getBoundingClientRect(),
            renderer.camera.toScreen(renderer.camera.pointOf({tile})))""",
    )


def tap(page, tile):
    page.mouse.click(*place_of(page, tile))


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        wait_until_ready(page)


def end_turn(page):
    before = read(page, "store.state.view.round")
    page.click("#end-turn")
    if page.locator("#confirm").is_visible():
        page.click("#confirm [value=yes]")
    wait_until(page, f"store.state.view.round > {before}")
    wait_until_ready(page)
