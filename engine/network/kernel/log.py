"""What the rules note as they run. Search passes None for the log, and the notes compile away."""

from typing import Final

from engine.jit import inlined

# A note is one of these kinds, then three numbers.
VOLLEY: Final = 0  # attackers, defenders
BATTLE: Final = 1  # source, target, the defender's seat; follows its volleys
STACKS: Final = 2  # the armies now on the source and the target, and the target's owner
INCOME: Final = 3  # seat, income
PLACED: Final = 4  # node, armies
REINFORCED: Final = 5  # seat, income; follows what it placed
TURN: Final = 6  # seat, round
OUT: Final = 7  # seat
END: Final = 8  # winner

Note = tuple[int, int, int, int]
Log = list[Note] | None


@inlined
def note(log: Log, kind: int, first: int, second: int, third: int) -> None:
    if log is not None:
        log.append((kind, first, second, third))
