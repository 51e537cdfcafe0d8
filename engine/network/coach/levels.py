"""Computer opponents stronger than the plain bot. Importing this compiles and loads nothing."""

from typing import Any, Final

import msgspec

from engine.network.coach.players import Move
lazy from engine.network.coach import choice


class Level(msgspec.Struct, frozen=True):
    label: str
    description: str
    player: str  # a key of PLAYERS


# From the weakest to the strongest.
LEVELS: Final = {
    "recruit": Level("Recruit", "Grabs what it can, and sometimes minds its back.", "greedy"),
    "sergeant": Level("Sergeant", "Has sound ideas, but plays them hastily.", "hasty"),
    "captain": Level("Captain", "Plays by instinct, and its instinct is good.", "instinct"),
    "colonel": Level("Colonel", "Thinks its turn through.", "quick"),
    "general": Level("General", "The coach at full strength.", "full"),
}


def choose_move(board: Any, position: Any, level: str) -> Move:
    """The move that a level plays for the seat to move."""
    return choice.choose_move(board, position, LEVELS[level].player)


def warm_up() -> None:
    """Compile or load all that the levels and assists run, so that no first request waits."""
    choice.warm_up()
