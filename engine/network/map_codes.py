"""One short code for a map and its settings, such as `AC04-K7XY`, and reading what people paste."""

import itertools
import re
import unicodedata
from collections.abc import Mapping
from typing import Any, Final
from urllib.parse import parse_qsl

from engine.network.settings import (
    LAYOUTS,
    MAX_FACTIONS,
    MIN_FACTIONS,
    SIZES,
    Settings,
    parse_map_number,
    parse_settings,
)
from engine.ruleset import BadSettings

LONGEST_TEXT: Final = 500

# Crockford's base 32, which reads I and L as 1, and O as 0.
_DIGITS: Final = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES: Final = str.maketrans("ILO", "110")
# The largest prime that two digits hold. It catches any one wrong digit, and any swap of two.
_CHECK_PRIME: Final = 1021

# A code opens with two letters, so that no single slip turns it into a plain map number.
_PREFIXES: Final = {
    Settings(size, layout, factions, short): "".join(letters)
    for (short, size, layout, factions), letters in zip(
        itertools.product((False, True), SIZES, LAYOUTS, range(MIN_FACTIONS, MAX_FACTIONS + 1)),
        itertools.product(_DIGITS[10:], repeat=2),
        strict=False,
    )
}
_SETTINGS: Final = {prefix: settings for settings, prefix in _PREFIXES.items()}

_LINK: Final = re.compile(r"/play/(?P<path>[^?#]*)\??(?P<query>[^#]*)")
_WRAPPING: Final = "\"'\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}<>()[].,;!#"


def write_code(settings: Settings, number: int) -> str:
    body = _PREFIXES[settings] + _write_digits(number, 4)
    code = body + _write_digits(-_read_digits(body + "00") % _CHECK_PRIME, 2)
    return f"{code[:4]}-{code[4:]}"


def read_choice(text: str, fields: Mapping[str, Any]) -> tuple[Settings, int]:
    """Read a map's number, code or link. Only a number takes its settings from `fields`.

    Raises BadSettings.
    """
    if len(text) > LONGEST_TEXT:
        raise BadSettings(f"A map's number, code or link has at most {LONGEST_TEXT} characters.")
    plain = unicodedata.normalize("NFKC", text).lower()
    visible = "".join(each for each in plain if unicodedata.category(each)[0] not in "ZC")
    text = visible.strip(_WRAPPING)
    if "/" in text:
        text, fields = _read_link(text)
    if not re.search("[a-z]", text):
        return parse_settings(fields), parse_map_number(text)
    return _read_code(text)


def _read_link(link: str) -> tuple[str, dict[str, str]]:
    """The number or code in a link, and the settings beside it."""
    if found := _LINK.search(link):
        fields = dict(parse_qsl(found["query"]))
        match found["path"].strip("/").split("/"):
            case [size, layout, number]:
                return number, fields | {"size": size, "layout": layout}
            case [code] if code or "map" in fields:
                return code or fields["map"], fields
    raise BadSettings("That link doesn't lead to a map. A map's link has /play/ in it.")


def _read_code(text: str) -> tuple[Settings, int]:
    code = re.sub(r"[\W_]", "", text).upper().translate(_LOOK_ALIKES)
    if not re.fullmatch(f"[{_DIGITS}]{{8,11}}", code):
        example = write_code(Settings(), 4711)
        raise BadSettings(f"A map number must be a whole number, and a code looks like {example}.")
    settings, number = _SETTINGS.get(code[:2]), _read_digits(code[2:-2])
    if settings is None or write_code(settings, number).replace("-", "") != code:
        raise BadSettings("That code has a typo. Check it against the one that you were given.")
    return settings, parse_map_number(number)


def _write_digits(number: int, fewest: int) -> str:
    places = max(fewest, -(-number.bit_length() // 5))
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(places)))


def _read_digits(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
