import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.playing import read, wait_until
from tests.browser.styling import STYLES, choose, module

pytestmark = pytest.mark.slow

CUES = ["shot", "capture", "repulse", "reinforce", "victory", "defeat"]

# Plays [sound, seconds] pairs offline at full volume.
RENDER = f"""async (script) => {{
    const context = new OfflineAudioContext(1, 3.5 * 32000, 32000);
    const speaker = new {module("synth.js")}.Speaker(context, 1);
    for (const [sound, at] of script) speaker.play(sound, at);
    const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
    const audible = samples.findLastIndex((sample) => sample > 0.002) / 32000;
    return {{ peak: samples.reduce((a, b) => Math.max(a, b)), audible }};
}}"""

LISTEN = """heard = { contexts: 0, notes: 0, buzzes: 0 };
    AudioContext = class extends AudioContext {
        constructor() { super(); heard.contexts++; }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
    navigator.vibrate = () => heard.buzzes++;"""


@pytest.fixture
def game(page):
    page.add_init_script(LISTEN)
    playing.open_game(page)
    return page


def sounds_of(page, style):
    return read(page, module(f"network/styles/{style}.js") + ".default.sounds")


def attack(page):
    playing.attack(page, *playing.best_attack(playing.state(page)))
    playing.wait_for_rest(page)
    page.keyboard.press("Escape")
    return page.evaluate("heard")


def test_every_sound_is_its_own_and_neither_silent_nor_clipped(game):
    sounds = read(game, module("sound.js") + ".CHIMES")
    for style in STYLES:
        own = sounds_of(game, style)
        sounds |= {f"{style} {cue}": own[cue] for cue in CUES}
    assert len({str(sound) for sound in sounds.values()}) == 2 + 6 * 6
    for name, sound in sounds.items():
        heard = game.evaluate(RENDER, [[sound, 0]])
        assert 0.05 < heard["peak"] < 0.9, name
        assert 0.02 < heard["audible"] < 3.4, name


def test_a_storm_of_battles_neither_clips_nor_rings_on(game):
    for style in STYLES:
        sounds = sounds_of(game, style)
        storm = [[sounds[cue], frame / 60] for frame in range(60) for cue in CUES[:4]]
        heard = game.evaluate(RENDER, storm)
        assert heard["peak"] < 1, style
        assert heard["audible"] < 2, style


def test_a_battle_sounds_and_buzzes_and_m_mutes_it(game):
    assert game.evaluate("heard") == {"contexts": 0, "notes": 0, "buzzes": 0}
    game.click("canvas", position=playing.BARE_GROUND)
    game.wait_for_load_state("networkidle")
    wait_until(game, "heard.contexts")
    loud = attack(game)
    assert loud["notes"] > 0
    assert loud["buzzes"] == 1

    game.keyboard.press("m")
    read(game, module("sound.js") + ".chime('turn')")
    assert attack(game)["notes"] == loud["notes"]
    game.reload()
    expect(game.locator("[name=muted]")).to_be_checked()


def test_the_volume_is_tried_out_as_it_is_set_and_none_is_silence(game):
    game.get_by_role("button", name="Style and sound").click()
    game.get_by_label("Volume").fill("0.3")
    wait_until(game, "heard.notes")
    notes = game.evaluate("heard.notes")
    game.get_by_label("Volume").fill("0")
    game.keyboard.press("Escape")
    assert attack(game)["notes"] == notes


def test_the_demo_changes_style_and_stays_silent(page):
    page.add_init_script(LISTEN)
    playing.open_game(page, "/")
    page.click("h1")
    choose(page, "bauhaus")
    wait_until(page, "timeline.fading.length")
    assert page.evaluate("heard") == {"contexts": 0, "notes": 0, "buzzes": 0}
