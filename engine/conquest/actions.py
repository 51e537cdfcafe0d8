"""Actions, and their texts."""

import functools
import re
from typing import Final, NamedTuple

from engine.conquest.kinds import Kind
from engine.ruleset import RESIGN, TIMEOUT, MalformedAction

HANDOVER: Final = "handover"
# Far more than any turn takes: a world has at most 16,384 tiles.
LONGEST_TEXT: Final = 500_000

_NUMBER: Final = " (0|[1-9][0-9]{0,8})"
_FORMS: Final = {
    verb: re.compile(verb + form)
    for verbs, form in (
        ("move", _NUMBER + " ([0-7]{1,8})"),
        ("board go patrol", _NUMBER * 2),
        ("leave fortify wake dive surface explore sentry await fill cancel", _NUMBER),
        ("build", f"{_NUMBER} ({'|'.join(Kind)})"),
        ("rally", f"{_NUMBER}(?:{_NUMBER})?"),
        (f"ack undo end {TIMEOUT} {RESIGN} {HANDOVER}", ""),
    )
    for verb in verbs.split()
}
_SCRIPT: Final = "play "
_NOT_IN_SCRIPTS: Final = ("undo", TIMEOUT, RESIGN, HANDOVER)


class Command(NamedTuple):
    verb: str
    # A unit's id, or a city's tile.
    subject: int | None = None
    # Directions, a tile, a carrier's id or a kind.
    detail: str | None = None

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part is not None)


class Script(NamedTuple):
    """All that a computer did in its turn."""

    commands: tuple[Command, ...]

    def __str__(self) -> str:
        return _SCRIPT + ";".join(map(str, self.commands))


Action = Command | Script


def parse_action(text: str) -> Action:
    """Raises MalformedAction."""
    if len(text) > LONGEST_TEXT:
        raise MalformedAction(f"An action has at most {LONGEST_TEXT:,} characters.")
    if not text.startswith(_SCRIPT):
        command = parse_command(text)
        if command.verb == "move" and len(command.detail or "") > 1:
            raise MalformedAction("A move is one step.")
        return command
    commands = tuple(map(parse_command, text.removeprefix(_SCRIPT).split(";")))
    if any(command.verb in _NOT_IN_SCRIPTS for command in commands):
        raise MalformedAction("A computer's turn holds only commands to units and cities.")
    return Script(commands)


@functools.lru_cache(maxsize=2**14)
def parse_command(text: str) -> Command:
    verb = text.partition(" ")[0]
    if verb not in _FORMS or not (match := _FORMS[verb].fullmatch(text)):
        raise MalformedAction("That isn't an action of Conquest, such as “move 4 2” or “end”.")
    subject, detail = (*match.groups(), None, None)[:2]
    return Command(verb, None if subject is None else int(subject), detail)
