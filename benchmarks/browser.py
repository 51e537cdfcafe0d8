"""The play page in Chromium without a GPU: `python -m benchmarks.browser [--style neon]`."""

import argparse
import itertools
import json
import math
import shutil
import statistics
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.site import running_site
from tests.browser import playing

# The board is playable at the frame that first puts pixels on its canvas.
WATCH_FIRST_DRAWING = """
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...all) {
    drawImage.apply(this, all);
    if (!this.canvas.isConnected) return;
    CanvasRenderingContext2D.prototype.drawImage = drawImage;
    window.firstDrawnAt = performance.now();
    requestAnimationFrame(() => { window.playableAt = performance.now(); });
};"""

BYTES_LOADED = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .filter((entry) => entry.startTime < firstDrawnAt)
    .reduce((sum, entry) => sum + entry.encodedBodySize, 0)"""

# Pointer events from outside would be paced by the driver, so the camera moves once a frame here.
PAN_IN_A_CIRCLE = """await new Promise((done) => {
    let frame = 0;
    const step = () => {
        renderer.camera.panBy(9 * Math.cos(frame / 20), 9 * Math.sin(frame / 20));
        if (++frame < 250) requestAnimationFrame(step); else done();
    };
    step();
})"""


class Bench:
    def __init__(self, browser: Browser, url: str, style: str) -> None:
        self.browser, self.url, self.style = browser, url, style

    @contextmanager
    def game(self, address: str) -> Iterator[Page]:
        """The page at this address, opened with an empty cache."""
        preferences = json.dumps(json.dumps({"style": self.style}))
        with self.browser.new_context(
            base_url=self.url, viewport={"width": 1920, "height": 1080}
        ) as context:
            context.add_init_script(f"localStorage.setItem('netwars.preferences', {preferences})")
            context.add_init_script(WATCH_FIRST_DRAWING)
            page = context.new_page()
            page.goto(address)
            page.wait_for_function("() => window.playableAt")
            yield page

    def first_load(self, runs: int) -> None:
        times = []
        for _ in range(runs):
            with self.game("/play/classic/grid/4711/") as page:
                times.append(page.evaluate("playableAt"))
                size = page.evaluate(BYTES_LOADED)
        print(f"First load: {size / 1000:.1f} KB, playable after {statistics.median(times):.0f} ms")

    def classic_rounds(self, runs: int) -> None:
        lengths = []
        for number in range(1, runs + 1):
            with self.game(f"/play/classic/grid/{number}/") as page:
                playing.play_attacks(page)
                frames = record_frames(page, partial(watch_round, page))
                lengths.append((frames[-1] - frames[0]) / 1000)
        median, longest = statistics.median(lengths), max(lengths)
        print(f"Classic bot round: median {median:.2f} s, longest {longest:.2f} s")

    def epic(self, layout: str) -> None:
        with self.game(f"/play/epic/{layout}/4711/") as page:
            pan = partial(playing.read, page, PAN_IN_A_CIRCLE)
            report(f"Epic {layout}, bots", record_frames(page, partial(watch_round, page)))
            playing.wait_for_rest(page)
            report(f"Epic {layout}, panning", record_frames(page, pan))
            page.dblclick("canvas", position=playing.BARE_GROUND)
            page.wait_for_timeout(600)
            playing.read(page, "renderer.camera.centreOn(renderer.board.nodes[60])")
            report(f"Epic {layout}, panning zoomed in", record_frames(page, pan))
            playing.wait_for_rest(page)
            idle = record_frames(page, partial(page.wait_for_timeout, 2000))
            print(f"Epic {layout}, idle: {len(idle)} frames in 2 s")


def watch_round(page: Page) -> None:
    playing.click_end_turn(page)
    playing.wait_until(page, "!timeline.busy")


def record_frames(page: Page, act: Callable[[], object]) -> list[float]:
    """The time of each frame that the renderer drew while `act` ran, in milliseconds."""
    playing.wait_for_rest(page)
    listener = "() => frameTimes.push(document.timeline.currentTime)"
    playing.read(page, f"void (frameTimes = [], stopRecording = renderer.drawn.on({listener}))")
    act()
    return page.evaluate("() => (stopRecording(), frameTimes)")


def describe_frames(frames: list[float]) -> str:
    gaps = sorted(later - earlier for earlier, later in itertools.pairwise(frames))
    rate, p95 = 1000 / statistics.mean(gaps), gaps[math.ceil(len(gaps) * 0.95) - 1]
    return f"{rate:.1f} frames a second, p95 {p95:.1f} ms, longest {gaps[-1]:.1f} ms"


def report(work: str, frames: list[float]) -> None:
    print(f"{work}: {describe_frames(frames)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--style", default="neon")
    parser.add_argument("--runs", type=int, default=7, help="first loads and Classic rounds")
    options = parser.parse_args()
    with running_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        bench = Bench(browser, site.url, options.style)
        bench.first_load(options.runs)
        bench.classic_rounds(options.runs)
        for layout in ("grid", "organic"):
            bench.epic(layout)


if __name__ == "__main__":
    main()
