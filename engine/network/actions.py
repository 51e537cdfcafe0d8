"""Network's actions and their text: `7>4`, `end`, `bot`, `resign` and `timeout`."""

import enum
import re
from typing import NamedTuple

from engine import ruleset


class Attack(NamedTuple):
    source: int
    target: int

    def __str__(self) -> str:
        return f"{self.source}>{self.target}"


class Command(enum.StrEnum):
    END_TURN = "end"
    # A plain bot's whole turn is one move: it never chooses, so the dice say everything.
    BOT_TURN = "bot"
    RESIGN = ruleset.RESIGN
    TIMEOUT = ruleset.TIMEOUT


Action = Attack | Command

_ATTACK = re.compile(r"([0-9]{1,3})>([0-9]{1,3})")


def parse_action(text: str) -> Action:
    """Raises MalformedAction."""
    if attack := _ATTACK.fullmatch(text):
        return Attack(int(attack[1]), int(attack[2]))
    try:
        return Command(text)
    except ValueError:
        raise ruleset.MalformedAction(
            f"{text[:20]!r} isn't an action. Actions look like 7>4, end or resign."
        ) from None


def from_coach(move: tuple[int, int] | None) -> Action:
    return Command.END_TURN if move is None else Attack(*move)
