"""Conquest on a real site, on 128×128: `python -m benchmarks.conquest_site`."""

import argparse
import json
import random
import shutil
import statistics
import time
from collections.abc import Callable
from functools import partial

from playwright.sync_api import Page, sync_playwright

from benchmarks.browser import WATCH_FIRST_DRAWING, describe_frames
from benchmarks.client import Tab, Visitor, open_tab
from benchmarks.site import Site, running_site
from tests.browser import conquering

ROUNDS, UNITS = 300, 400

# It goes straight on, so that most of the ground is painted for the first time, and over a seam.
SCROLL = """await new Promise((done) => {
    const times = [];
    const stop = renderer.drawn.on(() => times.push(document.timeline.currentTime));
    const step = () => {
        renderer.camera.panBy(-12, -5);
        if (times.length < 400) return requestAnimationFrame(step);
        stop();
        done(times);
    };
    step();
})"""
SEEK = """await (async (start) => {
    playback.seek(%d);
    await playback.arrived.next();
    await renderer.drawn.next();
    return performance.now() - start;
})(performance.now())"""


def prepare(site: Site, visitor: Visitor) -> tuple[str, str]:
    """The addresses of a long game's replay, and of the visitor's crowded game from its end."""
    own = visitor.post("/play/classic/grid/1/").json()["url"].split("/")[2]
    replay, game = site.run_python(f"""
from benchmarks import conquest_games
print(*conquest_games.make_long_games({own!r}, {ROUNDS}, {UNITS}))
""").split()
    return f"/replays/{replay}/", f"/games/{game}/"


def report(work: str, milliseconds: list[float]) -> None:
    median, p95 = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    spread = f"p95 {p95:.1f} ms, " if len(milliseconds) >= 20 else ""
    print(f"{work}: median {median:.1f} ms, {spread}longest {max(milliseconds):.1f} ms")


def clock(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def take_steps(tab: Tab, count: int) -> None:
    """Random steps by whichever unit is selected, each followed by the page's question."""
    luck, steps, reaches, sizes = random.Random(1), [], [], []
    while len(steps) < count:
        tab.wait_for_turn()
        if not (tab.options and (card := tab.options["unit"])):
            tab.move("end")
        elif not (ways := [way for way in card["steps"] if way["effect"] != "board"]):
            tab.move(f"sentry {card['id']}")
        else:
            question = {"type": "ask", "question": f"reach {card['id']}", "after": tab.cursor}
            reaches.append(clock(partial(tab.ask, question)))
            start = time.perf_counter()
            answer = tab.move(f"move {card['id']} {luck.choice(ways)['direction']}")
            steps.append(1000 * (time.perf_counter() - start))
            assert answer["type"] == "moves", answer
            sizes.append(len(json.dumps(answer, separators=(",", ":"))))
    report(f"A step, of {count}", steps)
    print(f"Its answer: median {statistics.median(sizes):.0f} bytes, largest {max(sizes)}")
    report("A unit's reach", reaches)


def fetch(visitor: Visitor, work: str, addresses: list[str]) -> None:
    assert visitor.get(addresses[0]).ok
    report(work, [clock(partial(visitor.get, address)) for address in addresses])


def open_page(page: Page, name: str, address: str) -> None:
    openings = []
    for _ in range(6):
        page.goto(address)
        openings.append(page.wait_for_function("() => window.playableAt").json_value())
    report(f"Chromium, opening {name} to its first frame", openings[1:])


def scroll(page: Page, name: str) -> None:
    conquering.wait_for_picture(page)
    print(f"Scrolling {name}: {describe_frames(conquering.read(page, SCROLL))}")


def browse(site: Site, visitor: Visitor, replay: str, game: str, turns: list[int]) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        page = browser.new_page(
            base_url=site.url, viewport={"width": 1920, "height": 1080}, service_workers="block"
        )
        page.add_init_script(WATCH_FIRST_DRAWING)
        session = str(visitor.http.cookies["sessionid"])
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
        open_page(page, "the game", game)
        scroll(page, "the game")
        open_page(page, "the replay", replay)
        report("Chromium, seeking", [conquering.read(page, SEEK % turn) for turn in turns])
        scroll(page, "the replay")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=500)
    options = parser.parse_args()
    with running_site() as site:
        visitor = Visitor(site.url)
        replay, game = prepare(site, visitor)
        count = len(visitor.get(f"{replay}data/").json()["turns"])
        turns = random.Random(1).sample(range(count), 40)
        fetch(visitor, "The replay's page", [replay] * 20)
        fetch(visitor, "A turn's position", [f"{replay}turns/{turn}/?still" for turn in turns])
        take_steps(open_tab(visitor, game), options.steps)
        fetch(visitor, "The game's page", [game] * 20)
        browse(site, visitor, replay, game, turns)


if __name__ == "__main__":
    main()
