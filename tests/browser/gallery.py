"""Photographs each style for the docs and the menu: `python -m tests.browser.gallery [SITE]`."""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import playing
from tests.browser.styling import STYLES, choose, deal_bots_game

GALLERY, SWATCHES = Path("docs/images/styles"), Path("static/swatches")

# Stops a game between bots as a shot lands, in the first long battle of the third round.
FREEZE = """(() => {
    const round = botEvents.findIndex((event) => event.round === 3);
    const next = botEvents.findIndex((event, i) => i > round && event.volleys?.length > 4);
    timeline.speed = 0;
    timeline.push(botEvents.slice(0, next));
    const before = botEvents.slice(0, next).findLast((event) => event.captured);
    timeline.skip();
    timeline.push([botEvents[next]]);
    timeline.queue[0].progress = 2.7 / (botEvents[next].volleys.length - !botEvents[next].captured);
    timeline.fading = [{ event: before, before: timeline.view, progress: 0.3 }];
    for (const animation of document.getAnimations()) animation.finish();
})()"""


def photograph(page, size, layout):
    playing.open_game(page, f"/play/{size}/{layout}/4711/")
    deal_bots_game(page, size, layout, 4711)
    playing.read(page, FREEZE)
    for style in STYLES:
        choose(page, style)
        yield Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def main(site="http://127.0.0.1:8000"):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        desktop = browser.new_page(base_url=site, viewport={"width": 1400, "height": 800})
        wide = list(photograph(desktop, "classic", "organic"))
        narrow = list(photograph(browser.new_page(base_url=site, **playing.PHONE), "epic", "grid"))
    for style, classic, epic in zip(STYLES, wide, narrow, strict=True):
        pair = Image.new("RGB", (1332, 584), "white")
        pair.paste(classic.resize((1022, 584), Image.LANCZOS))
        pair.paste(epic.resize((300, 584), Image.LANCZOS), (1032, 0))
        pair.save(GALLERY / f"{style}.webp", quality=68, method=6)
        swatch = classic.resize((192, 120), Image.LANCZOS, box=(170, 220, 650, 520))
        swatch.save(SWATCHES / f"{style}.webp", quality=60, method=6)


if __name__ == "__main__":
    main(*sys.argv[1:])
