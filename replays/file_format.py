"""The replay file, and reading one. Nothing here needs a database."""

import json
import re
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta

from engine.ruleset import Outcome

FORMAT: Final = "netwars-replay"
VERSION: Final = 1

MAX_MEGABYTES: Final = 4
MAX_BYTES: Final = MAX_MEGABYTES * 1_000_000
MAX_MOVES: Final = 50_000
MAX_SECRETS: Final = 200

_Hex = Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")]
_Level = Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9 -]{0,19}\Z")]
# No control characters, which terminals obey and databases refuse.
_Name = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,150}\Z")]
# Text, because many JSON tools round numbers past 53 bits.
_MapNumber = Annotated[str, Meta(pattern=r"\A[0-9]{1,39}\Z")]

_WHOLE_MOVE = re.compile(r'\[\s*\d+\s*,\s*"[^"]*"\s*\]')
_MOVE_PATH = re.compile(r"`\$\.moves\[(\d+)\]")
_PATTERN = re.compile(r"Expected `str` matching regex .* - at")


class BadReplay(ValueError):
    """The message is a sentence that names the cause."""


class FileSeat(msgspec.Struct):
    name: _Name | None = None
    computer: _Level | None = None


class FileSecret(msgspec.Struct, rename="camel"):
    first_move: int
    key: _Hex
    commitment: _Hex


class ReplayFile(msgspec.Struct, rename="camel", kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    game: str
    rules_version: int
    settings: dict[str, Any]
    map_number: _MapNumber | int | None
    seats: list[FileSeat]
    secrets: Annotated[list[FileSecret], Meta(min_length=1, max_length=MAX_SECRETS)]
    result: Outcome
    moves: list[tuple[int, str]]


def write_replay(replay: ReplayFile) -> bytes:
    """One field a line, so that the file is both small and easy to read."""
    lines = [
        b"  %s: %s" % (msgspec.json.encode(name), msgspec.json.encode(value))
        for name, value in msgspec.to_builtins(replay).items()
    ]
    return b"{\n%s\n}\n" % b",\n".join(lines)


def read_replay(content: bytes) -> ReplayFile:
    """Checks the file's form, but not its game. Raises BadReplay."""
    check_size(len(content))
    fields = _parse_json(content)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise BadReplay(f'This isn\'t a Netwars replay: it has no "format": "{FORMAT}".')
    check_version("file format", fields.get("version"), VERSION)
    if isinstance(moves := fields.get("moves"), list) and len(moves) > MAX_MOVES:
        raise BadReplay(f"The file has {len(moves):,} moves, and the limit is {MAX_MOVES:,}.")
    try:
        return msgspec.convert(fields, ReplayFile)
    except (msgspec.ValidationError, UnicodeError) as error:
        if move := _MOVE_PATH.search(str(error)):
            number = int(move[1]) + 1
            raise BadReplay(f"Move {number} isn't a seat's number and an action.") from None
        cause = _PATTERN.sub("A value has the wrong length or characters - at", str(error))
        raise BadReplay(f"The file is damaged: {cause}.") from None


def check_size(length: int) -> None:
    if length > MAX_BYTES:
        raise BadReplay(f"A replay file may be at most {MAX_MEGABYTES} MB.")


def check_version(what: str, found: object, known: int) -> None:
    if found == known:
        return
    if isinstance(found, int) and found > known:
        raise BadReplay(
            f"The file uses version {found} of the {what}, which is newer than this "
            f"Netwars knows ({known}). Update Netwars to read it."
        )
    raise BadReplay(f"The file names no known version of the {what}; this Netwars reads {known}.")


def _parse_json(content: bytes) -> Any:
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise BadReplay("The file is empty.") from None
        moves = len(_WHOLE_MOVE.findall(error.doc, 0, error.pos))
        place = f"after move {moves}" if moves else "before its first move"
        raise BadReplay(
            f"The file is cut short or isn't valid JSON {place} "
            f"(line {error.lineno}, column {error.colno})."
        ) from None
    except ValueError, RecursionError:
        raise BadReplay("This isn't a Netwars replay: it can't be read as JSON text.") from None
