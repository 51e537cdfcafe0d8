"""Choosing styles, and putting chosen positions on the board."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser import playing

STYLES = sorted(file.stem for file in Path(__file__).parents[2].glob("static/js/network/styles/*"))


def choose(page, style):
    """Choose a style without opening the menu, and wait until the board is drawn in it."""
    page.locator(f"[name=style][value={style}]").evaluate("input => input.click()")
    expect(page.locator(".stage")).to_have_attribute("data-style", style, timeout=20_000)
    frames = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    page.evaluate(f"{frames}.then(() => document.fonts.ready).then(() => {frames})")


def deal_bots_game(page, size, layout, number):
    """Show the start of a game between bots, and leave its events in `botEvents`."""
    playing.read(
        page,
        f"""fetch("/demo/?size={size}&layout={layout}&map={number}")
            .then((response) => response.json())
            .then(({{ view, moves }}) => {{
                botEvents = moves.flatMap((move) => move.events);
                renderer.setMarks("orders", []);
                timeline.reset(view);
            }})""",
    )


def module(path):
    """An expression for one of the site's modules, as the page itself has it."""
    base = "document.querySelector('script[src$=\"/style-picker.js\"]').src"
    return f"(await import(new URL('{path}', {base})))"
