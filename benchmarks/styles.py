"""Every style on Epic, in Chromium without a GPU: `python -m benchmarks.styles [STYLE ...]`."""

import argparse
import shutil
import statistics
from collections.abc import Callable
from functools import partial
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browser import PAN_IN_A_CIRCLE, describe_frames, record_frames
from benchmarks.site import running_site
from tests.browser import playing, styling

EPIC = "/play/epic/grid/4711/"
DESKTOP = {"viewport": {"width": 1920, "height": 1080}}
SCREENS: dict[str, tuple[Any, int]] = {
    "1920 by 1080": (DESKTOP, 1),
    "phone, CPU slowed 4 times": (playing.PHONE, 4),
}

# The frame after the drawing starts once its pixels are done.
TIME_A_SWITCH = """await new Promise((done) => {{
    const start = performance.now();
    const stop = renderer.drawn.on(() => {{
        stop();
        requestAnimationFrame(() => done(performance.now() - start));
    }});
    document.querySelector("[name=style][value={style}]").click();
}})"""


class Bench:
    def __init__(self, browser: Browser, url: str, options: dict[str, Any], slowdown: int) -> None:
        self.page: Page = browser.new_page(base_url=url, **options)
        playing.open_game(self.page, EPIC)
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    def metric(self, name: str) -> float:
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return next(float(each["value"]) for each in metrics if each["name"] == name)

    def measure(self, work: str, act: Callable[[], object]) -> None:
        start = self.metric("TaskDuration")
        frames = record_frames(self.page, act)
        cpu = 1000 * (self.metric("TaskDuration") - start) / len(frames)
        print(f"  {work}: {cpu:.1f} ms of CPU a frame, {describe_frames(frames)}", flush=True)

    def play_back(self, layout: str, seconds: float) -> None:
        styling.deal_bots_game(self.page, "epic", layout, 4711)

        def watch() -> None:
            playing.read(self.page, "timeline.push(botEvents)")
            self.page.wait_for_timeout(1000 * seconds)
            playing.read(self.page, "timeline.reset(timeline.view)")

        self.measure(f"{layout}, bots", watch)

    def pan(self, layout: str) -> None:
        pan = partial(playing.read, self.page, PAN_IN_A_CIRCLE)
        self.measure(f"{layout}, panning", pan)
        playing.read(self.page, "(renderer.camera.fit(), renderer.camera.zoomBy(2))")
        self.page.wait_for_timeout(400)
        self.measure(f"{layout}, panning zoomed in", pan)
        playing.read(self.page, "renderer.camera.fit()")

    def switch(self, style: str) -> None:
        times, cpu = [], []
        for _ in range(3):
            styling.choose(self.page, "bauhaus" if style == "neon" else "neon")
            start = self.metric("TaskDuration")
            times.append(playing.read(self.page, TIME_A_SWITCH.format(style=style)))
            cpu.append(1000 * (self.metric("TaskDuration") - start))
        print(
            f"  switch: {statistics.median(cpu):.0f} ms of CPU, {statistics.median(times):.0f} ms"
        )

    def memory(self, games: int) -> None:
        """The landing page is where one page sees many games."""
        playing.open_game(self.page, "/")
        held = []
        for number in range(1, games + 1):
            self.page.locator("[name=map]").fill(str(number))
            playing.wait_until(self.page, f"timeline.view.map.number === {number}")
            playing.read(self.page, "timeline.speed = 60")
            playing.wait_for_rest(self.page)
            self.devtools.send("HeapProfiler.collectGarbage")
            held.append((self.metric("JSHeapUsedSize") / 1e6, self.metric("Nodes")))
        playing.open_game(self.page, EPIC)
        for game in sorted({1, (games + 1) // 2, games}):
            heap, nodes = held[game - 1]
            print(f"  after game {game}: heap {heap:.2f} MB, {nodes:.0f} DOM nodes and canvases")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("styles", nargs="*", default=styling.STYLES)
    parser.add_argument("--layouts", nargs="+", default=["grid", "organic"])
    parser.add_argument("--seconds", type=float, default=4, help="of each playback")
    parser.add_argument("--games", type=int, default=20, help="to watch the memory over")
    options = parser.parse_args()
    with running_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        for screen, (window, slowdown) in SCREENS.items():
            bench = Bench(browser, site.url, window, slowdown)
            for style in options.styles:
                print(f"{style}, {screen}")
                styling.choose(bench.page, style)
                for layout in options.layouts:
                    bench.play_back(layout, options.seconds)
                    bench.pan(layout)
                bench.switch(style)
                if window is DESKTOP and options.games:
                    bench.memory(options.games)
            bench.page.close()


if __name__ == "__main__":
    main()
