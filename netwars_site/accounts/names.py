"""What a player's name may be, and when two names are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError

SHORTEST, LONGEST = 2, 24

# Letters and marks that draw nothing: fillers, the grapheme joiner and variation selectors.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_LOOKALIKE_SCRIPTS = {"LATIN", "CYRILLIC", "GREEK"}
# Burmese puts five marks on a letter. More than that only smears the lines around the name.
_STRAY_MARKS = re.compile("[^LM]M|M{6}")


def normalise_name(name: str) -> str:
    return unicodedata.normalize("NFKC", name)


def fold_name(name: str) -> str:
    """The same for every case and Unicode form of a name, Turkish İ and ı included."""
    folded = unicodedata.normalize("NFKD", name).upper().casefold()
    return normalise_name(folded.replace("i\u0307", "i"))


def validate_name(name: str) -> None:
    """Raises ValidationError."""
    name = normalise_name(name)
    if not SHORTEST <= len(name) <= LONGEST:
        raise ValidationError(f"A name has {SHORTEST} to {LONGEST} characters.")
    if stranger := next((each for each in name if not _is_allowed(each)), None):
        called = unicodedata.name(stranger, "control character").lower()
        raise ValidationError(
            f"A name can have letters, digits and . _ - but no {called} (U+{ord(stranger):04X})."
        )
    if not name[0].isalnum():
        raise ValidationError("A name starts with a letter or a digit.")
    if _has_stray_marks(name):
        raise ValidationError("That name has an accent that is doubled or out of place.")
    scripts = {unicodedata.name(each, "").partition(" ")[0] for each in name}
    if len(scripts & _LOOKALIKE_SCRIPTS) > 1:
        raise ValidationError("A name can’t mix Latin, Cyrillic and Greek, which look alike.")


def _is_allowed(character: str) -> bool:
    category = unicodedata.category(character)
    is_writing = category[0] == "L" or category in ("Mn", "Mc", "Nd")
    return character in "._-" or (is_writing and not _INVISIBLE.match(character))


def _has_stray_marks(name: str) -> bool:
    letters = unicodedata.normalize("NFD", name)
    kinds = "".join(unicodedata.category(each)[0] for each in letters)
    # Many fonts draw a repeated mark on top of itself.
    repeats = (match.start() for match in re.finditer(r"(.)\1", letters))
    return bool(_STRAY_MARKS.search(kinds)) or any(kinds[place] == "M" for place in repeats)
