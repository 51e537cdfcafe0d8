import io
import json
import re
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import playing

pytestmark = pytest.mark.slow

_KEPT = """(await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname)))).flat()"""


def list_kept(page):
    return page.evaluate(f"async () => {_KEPT}")


def wait_for_kept(page, condition):
    """`condition` is about `kept`, the paths in every cache."""
    page.evaluate(f"""async () => {{
        for (let tries = 0; tries < 400; tries++) {{
            const kept = {_KEPT};
            if ({condition}) return;
            await new Promise((resolve) => setTimeout(resolve, 150));
        }}
        throw new Error(`Gave up waiting, with ${{await caches.keys()}}`);
    }}""")


def watch(page, replay):
    page.goto(replay)
    wait_for_kept(page, f"kept.includes('{replay}') && kept.some((it) => /styles/.test(it))")


def switch_release(site):
    settings = """from netwars_site.settings import *
RELEASE, STATIC_URL, STATIC_ROOT = "next", "/static/next/", STATIC_ROOT.with_name("next")"""
    (site.folder / "next_release.py").write_text(settings)
    site.environment |= {"DJANGO_SETTINGS_MODULE": "next_release", "PYTHONPATH": str(site.folder)}


def let_new_worker_in(page):
    """A busy worker makes way when it next stops, and none stops by itself under a debugger."""
    workers = page.context.new_cdp_session(page)
    workers.send("ServiceWorker.enable")
    waits = 0
    while not page.evaluate("caches.keys().then((all) => all.every((it) => /next/.test(it)))"):
        is_waiting = "navigator.serviceWorker.ready.then((it) => !!it.waiting)"
        waits = waits + 1 if page.evaluate(is_waiting) else 0
        if waits == 20:
            workers.send("ServiceWorker.stopAllWorkers")
        page.wait_for_timeout(150)


def test_the_manifest_has_icons_of_the_sizes_that_it_names(site):
    with urlopen(f"{site.url}/manifest.webmanifest") as answer:
        manifest = json.load(answer)
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        with urlopen(site.url + icon["src"]) as png:
            assert "{}x{}".format(*Image.open(io.BytesIO(png.read())).size) == icon["sizes"]


def test_watched_replays_play_offline_outlast_a_release_and_go_at_sign_out(new_page, own_site):
    page = new_page(base_url=own_site.url, service_workers="allow")
    playing.sign_up(page, "Traveller")
    replay = playing.store_replay(page)
    watch(page, replay)
    assert [path for path in list_kept(page) if not path.startswith("/static/")] == [replay]
    left_open = page.context.new_page()
    playing.open_game(left_open)
    playing.attack(left_open, *playing.best_attack(playing.state(left_open)))

    own_site.kill()
    switch_release(own_site)
    with left_open.expect_event("load", timeout=60_000):
        own_site.start()
    assert "/static/next/" in left_open.content()
    let_new_worker_in(page)
    wait_for_kept(page, "kept.every((it) => /^.(static.next|replays)/.test(it))")

    own_site.kill()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("/ladder/")
    expect(page.locator("h1")).to_contain_text("offline")
    assert playing.accessibility_violations(page) == []
    page.get_by_role("link", name="Classic Grid 4711").click()
    expect(page.locator(".stage")).to_have_attribute("data-style", "neon")
    expect(page.locator("#offline")).to_be_visible()
    page.keyboard.press("End")
    expect(page.locator(".turn")).to_have_text("Game over")

    page.get_by_role("button", name="Traveller").click()
    page.get_by_role("button", name="Sign out").click(no_wait_after=True)
    wait_for_kept(left_open, f"!kept.includes('{replay}')")


def test_what_was_kept_goes_when_the_person_changes(new_page):
    page = new_page(service_workers="allow")
    replay = playing.store_replay(page)
    watch(page, replay)
    playing.sign_up(page, "Newcomer")
    wait_for_kept(page, f"!kept.includes('{replay}')")


def test_a_script_of_another_release_is_turned_away_and_reloads_its_page(page):
    playing.open_game(page)
    page.route(
        re.compile("/play/classic/"),
        lambda route: route.continue_(headers=route.request.headers | {"x-release": "old"}),
        times=1,
    )
    with page.expect_event("load"):
        page.keyboard.press("e")
    assert urlsplit(page.url).path == "/play/classic/grid/4711/"
