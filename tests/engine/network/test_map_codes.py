import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.network.map_codes import read_choice, write_code
from engine.network.settings import LAYOUTS, MAX_MAP_NUMBER, SIZES, Settings
from engine.ruleset import BadSettings

EVERY_SETTING = [
    Settings(*each) for each in itertools.product(SIZES, LAYOUTS, range(4, 9), (False, True))
]
CUSTOM = Settings("epic", "ring", 7, short=True), 1001
CODE = "GN00-Z9YR"
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def test_codes_that_were_shared_keep_their_meaning():
    assert [write_code(Settings(), 4711), write_code(*CUSTOM)] == ["AB04-K7CX", CODE]


@pytest.mark.parametrize("number", [1, 999_999, 2**20, MAX_MAP_NUMBER])
def test_a_code_carries_every_setting_and_overrules_the_form(number):
    for settings in EVERY_SETTING:
        assert read_choice(write_code(settings, number), {"size": "large"}) == (settings, number)


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        f"  {' '.join(CODE)}\t\n",
        CODE.replace("-", ""),
        CODE.replace("-", "\N{EN DASH}").replace("0", "o"),
        f"\N{ZERO WIDTH NO-BREAK SPACE}“{CODE}”.\N{NO-BREAK SPACE}",
        "".join(chr(ord(each) + 0xFEE0) for each in CODE),  # Full-width letters.
        f"https://netwars.example/play/{CODE}/",
        f"netwars.example/play/?map={CODE}&size=large",
        "https://netwars.example/play/epic/ring/1001/?factions=7&short=1",
        "<HTTP://LOCALHOST:8000/PLAY/EPIC/RING/1001?SHORT=1&FACTIONS=7&utm_source=x#top>",
        "/play/epic/ring/ 1001/?factions=7&short=1.",
        "/play/?size=epic&layout=ring&factions=7&short=1&map=+1001",
    ],
)
def test_a_map_is_read_as_people_paste_it(text):
    assert read_choice(text, {"size": "classic"}) == CUSTOM


def test_a_plain_number_takes_the_forms_settings():
    assert read_choice(" #12 ", {"layout": "ring"}) == (Settings(layout="ring"), 12)


@pytest.mark.parametrize("settings", EVERY_SETTING[::37])
def test_any_wrong_character_or_swapped_pair_is_caught(settings):
    code = write_code(settings, 123_456).replace("-", "")
    slips = {code[:i] + digit + code[i + 1 :] for i in range(8) for digit in DIGITS}
    slips |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(7)}
    for slip in slips - {code}:
        with pytest.raises(BadSettings, match="typo"):
            read_choice(slip, {})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("hello", "a code looks like AB04-K7CX"),
        ("https://netwars.example/replays/abc/", "doesn't lead to a map"),
        ("/play/classic/grid/1/?factions=9", "from 4 to 8"),
        (write_code(Settings(), MAX_MAP_NUMBER + 1), "from 1 to 4,294,967,295"),
        ("1" * 501, "at most 500 characters"),
    ],
)
def test_what_is_no_map_is_refused_with_the_reason(text, reason):
    with pytest.raises(BadSettings, match=reason):
        read_choice(text, {})


@given(st.sampled_from(EVERY_SETTING), st.integers(1, MAX_MAP_NUMBER))
def test_a_code_is_short(settings, number):
    assert len(write_code(settings, number)) <= (9 if number < 10**6 else 12)
