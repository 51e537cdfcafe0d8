"""The one interface through which the site knows a game."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Protocol

import msgspec

# Every rule set understands these two actions, and decides what they do.
RESIGN: Final = "resign"
TIMEOUT: Final = "timeout"

PLAIN_BOT: Final = "bot"

# A viewer who sees through all fog.
EVERYTHING: Final = -1


class RulesError(ValueError):
    """Something the rules refuse. The message is a sentence for the player."""


class BadSettings(RulesError):
    """No game can be set up this way."""


class MalformedAction(RulesError):
    """The text isn't an action of this game."""


class IllegalAction(RulesError):
    """The action isn't allowed in this position."""


class Outcome(msgspec.Struct, frozen=True):
    winner: int | None
    ranks: tuple[int, ...]
    rounds: int

    def is_won_by(self, seat: int) -> bool:
        """False for someone who left, even if the computer then won in their seat."""
        return self.winner == seat and self.ranks[seat] == 1


class RuleSet[Settings, State, Action, Event](Protocol):
    """States are never changed in place. Settings, views, events and options encode as JSON.

    A viewer is a seat, None for a spectator, or EVERYTHING.
    """

    name: str
    version: int
    # Weakest first, starting with PLAIN_BOT.
    computer_levels: Sequence[str]
    # Whether the plain bot is part of the rules: it answers at once, and always alike.
    has_scripted_bot: bool
    # Whether viewers see different things. If so, a drawn map's number is hidden until the end.
    has_fog: bool
    # Gives a person's seat, with all that it holds, to the computer.
    hand_over_action: str

    def parse_settings(self, fields: Mapping[str, Any]) -> Settings:
        """Raises BadSettings."""

    def count_seats(self, settings: Settings) -> int: ...

    def set_up(self, settings: Settings, map_number: int, people: Sequence[int]) -> State:
        """Deal a map, with people in the given seats. Raises BadSettings."""

    def seat_to_move(self, state: State) -> int | None:
        """None once the game is over."""

    def is_computer(self, state: State, seat: int) -> bool:
        """Whether a computer plays the seat, from the start or because its person left."""

    def parse_action(self, text: str) -> Action:
        """Raises MalformedAction. `str` of an action gives its text back."""

    def apply(
        self, state: State, seat: int, action: Action, dice: int
    ) -> tuple[State, list[Event]]:
        """Raises IllegalAction."""

    def view(self, state: State, viewer: int | None, *, hide_map_number: bool = False) -> Any: ...

    def view_events(self, events: Sequence[Event], viewer: int | None) -> Sequence[Any]:
        """Empty for a move of which the viewer may learn nothing, not even that it was made."""

    def options(self, state: State, viewer: int | None) -> Any | None:
        """What the viewer may do now; None when it isn't their turn."""

    def answer(self, state: State, viewer: int, question: str) -> Any:
        """What is too much to list in the options. Raises MalformedAction or IllegalAction."""

    def computer_action(self, state: State, level: str, dice: int) -> Action:
        """The next action of the seat to move, as a computer of that level would choose it.

        It must be applied with the same dice, so that one action can hold a whole turn.
        """

    def outcome(self, state: State) -> Outcome | None: ...

    def dump(self, state: State) -> bytes: ...

    def load(self, dumped: bytes) -> State: ...

    def warm_up(self) -> None:
        """Compile or load everything slow, so that no player waits for it."""
