import itertools
import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser import playing, vision
from tests.browser.playing import read
from tests.browser.styling import STYLES, choose, deal_bots_game, module
from tests.browser.test_accounts import sign_up

pytestmark = pytest.mark.slow

SIGNAL_ORANGE = (255, 122, 0)
# In OKLab, where a difference of about 0.02 is just noticeable.
LEAST_DISTANCE = 0.09
HUES = {
    "Red": (5, 35),
    "Green": (135, 170),
    "Gold": (85, 105),
    "Blue": (245, 270),
    "Purple": (290, 320),
    "Orange": (45, 75),
    "Cyan": (195, 225),
}

# One node of each faction, with one army and with five, as small as on Epic on a phone.
DRAW_PIECES = """(() => {
    const painter = renderer.style.painter(renderer.board, 0.44);
    return [1, 5].map((armies) => renderer.style.palette.map((_, seat) => {
        const ctx = new OffscreenCanvas(48, 48).getContext("2d");
        const [x, y] = renderer.board.nodes[0].map((at) => 24 - Math.round(at * 0.44));
        ctx.setTransform(0.44, 0, 0, 0.44, x, y);
        painter.node(ctx, 0, seat, armies);
        return [...ctx.getImageData(0, 0, 48, 48).data];
    }));
})()"""


@pytest.fixture
def game(new_page):
    page = new_page(viewport={"width": 900, "height": 560})
    playing.open_game(page)
    return page


def palettes(page, style):
    """The style's colours for a spectator, and for a player in each seat."""
    loaded = module(f"network/styles/{style}.js") + ".default"
    seats = "[null, 0, 1, 2, 3, 4, 5, 6, 7]"
    return read(page, f"((it) => {seats}.map((s) => (it.seenBy?.(s) ?? it).palette))({loaded})")


def fetched(page, pattern):
    names = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return {match[1] for name in names if (match := re.search(pattern, name))}


def test_the_simulation_confuses_what_colour_blind_people_do():
    red_and_green = vision.parse(["#c8503c", "#6e8c32"])
    assert vision.least_distance(red_and_green, "normal") > 2 * LEAST_DISTANCE
    assert vision.least_distance(red_and_green, "deuteranopia") < LEAST_DISTANCE / 2


def test_colours_match_their_names_and_stay_apart_under_colour_blindness(game):
    for style in STYLES:
        seen = [vision.parse(palette) for palette in palettes(game, style)]
        for palette, kind in itertools.product(seen, vision.KINDS):
            assert vision.least_distance(palette, kind) > LEAST_DISTANCE, (style, kind)
        *coloured, white = vision.oklab(seen[0], "normal")
        for (name, (low, high)), (_, a, b) in zip(HUES.items(), coloured, strict=True):
            assert low < np.degrees(np.arctan2(b, a)) % 360 < high, (style, name)
        assert white[0] > 0.95


def test_the_drawn_pieces_differ_in_shape_as_well(game):
    for style in STYLES:
        choose(game, style)
        for pieces in np.reshape(read(game, DRAW_PIECES), (2, 8, -1, 4)) / 255:
            for kind in vision.KINDS:
                seen = [vision.oklab(piece[:, :3] * piece[:, 3:], kind) for piece in pieces]
                for one, other in itertools.combinations(seen, 2):
                    differing = np.linalg.norm(one - other, axis=1) > LEAST_DISTANCE
                    assert differing.sum() > 25, (style, kind)
            # Opacity knows nothing of colour.
            for one, other in itertools.combinations(pieces[..., 3] > 0.97, 2):
                assert (one != other).sum() >= 3, style


def test_field_commands_orange_is_the_viewers_alone(game):
    watched, *played = palettes(game, "field")
    assert "#ff7a00" not in watched
    for seat, palette in enumerate(played):
        assert [i for i, colour in enumerate(palette) if colour == "#ff7a00"] == [seat]

    def has_orange():
        return (np.asarray(playing.picture(game)) == SIGNAL_ORANGE).all(axis=2).any()

    choose(game, "field")
    assert has_orange()
    read(
        game, "timeline.reset({...timeline.view, owners: timeline.view.owners.map((o) => o || 5)})"
    )
    assert not has_orange()


def test_a_switch_in_mid_game_changes_the_picture_and_nothing_else(game):
    playing.tap(game, playing.best_attack(playing.state(game))[0])
    read(game, "renderer.camera.zoomBy(1.2)")
    game.wait_for_timeout(300)
    situation = "[timeline.view, store.state.cursor, orders.selected, renderer.camera.zoom]"
    before, pictures = read(game, situation), []
    for style in STYLES:
        game.get_by_role("button", name="Style and sound").click()
        game.locator(f"[value={style}]").check()
        game.keyboard.press("Escape")
        expect(game.locator(".stage")).to_have_attribute("data-style", style)
        pictures.append(playing.picture(game))
    assert read(game, situation) == before
    assert not any(playing.look_alike(*pair) for pair in itertools.combinations(pictures, 2))


def test_battles_and_pans_leave_no_stain_in_any_style(game):
    for style, layout in zip(STYLES, itertools.cycle(["grid", "organic"])):
        choose(game, style)
        deal_bots_game(game, "classic", layout, 7)
        read(game, "(timeline.push(botEvents.slice(0, 24)), timeline.speed = 5)")
        playing.wait_for_rest(game)
        read(game, "renderer.camera.panBy(170, -90)")
        patched = playing.picture(game)
        read(game, "renderer.refresh()")
        assert playing.look_alike(patched, playing.picture(game)), style


def test_every_hud_fits_a_phone_and_passes_axe(new_page):
    page = new_page(**playing.PHONE)
    playing.open_game(page)
    page.get_by_role("button", name="Style and sound").click()
    for style in STYLES:
        choose(page, style)
        assert not playing.overflows_sideways(page), style
        expect(page.locator("#style-picker")).to_be_in_viewport(ratio=1)
        expect(page.locator("#end-turn")).to_be_in_viewport(ratio=1)
        assert playing.accessibility_violations(page) == [], style


@pytest.mark.parametrize(("saved", "worn"), [("atlas", "atlas"), ("withdrawn", "neon")])
def test_a_first_load_fetches_one_style_and_no_sound(page, saved, worn):
    preferences = json.dumps(json.dumps({"style": saved}))
    page.add_init_script(f"localStorage.setItem('netwars.preferences', {preferences})")
    playing.open_game(page)
    expect(page.locator(".stage")).to_have_attribute("data-style", worn)
    assert fetched(page, r"/styles/(\w+)\.js") == {saved, worn}
    assert fetched(page, r"/fonts/(?!oxanium)(\w+)") == ({"libre"} if worn == "atlas" else set())
    assert fetched(page, r"/(synth|sounds|swatches)\b") == set()


def test_choices_made_in_the_settings_follow_the_account_into_a_game_and_its_replay(new_page):
    page = new_page(**playing.PHONE)
    sign_up(page, "Stylist")
    page.goto("/accounts/")
    assert not playing.overflows_sideways(page)
    for choice in ("Field Command", "Mute", "4\N{MULTIPLICATION SIGN}"):
        with page.expect_response("**/accounts/preferences/"):
            page.get_by_label(choice).check()

    elsewhere = new_page(**playing.PHONE)
    elsewhere.context.add_cookies(page.context.cookies())
    playing.open_game(elsewhere)
    assert read(elsewhere, "timeline.speed") == 4
    playing.resign(elsewhere)
    elsewhere.click("#replay")
    elsewhere.wait_for_url("**/replays/**")
    expect(elsewhere.locator(".stage")).to_have_attribute("data-style", "field")
    expect(elsewhere.get_by_label("Mute")).to_be_checked()
    for style in STYLES:
        choose(elsewhere, style)
        assert not playing.overflows_sideways(elsewhere), style
