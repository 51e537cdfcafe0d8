"""Everyone who can play a seat in place of a person. Importing this compiles and loads nothing."""

from typing import Final

import msgspec

Move = tuple[int, int] | None  # source and target, or None to end the turn


class ByRule(msgspec.Struct, frozen=True):
    """A player that doesn't depend on the weights."""

    rule: int


class ByNetwork(msgspec.Struct, frozen=True):
    effort: int = 0  # simulations for a move in an even Classic game; 0 plays the first instinct
    whim: float = 0.0  # how freely it strays from that instinct


BOT, SWEEP, GREEDY = range(3)

EFFORTS: Final = {"quick": ByNetwork(effort=1500), "full": ByNetwork(effort=16_000)}
PLAYERS: Final[dict[str, ByRule | ByNetwork]] = {
    "bot": ByRule(BOT),
    "sweep": ByRule(SWEEP),
    "greedy": ByRule(GREEDY),
    "hasty": ByNetwork(whim=1.0),
    "instinct": ByNetwork(),
    "glance": ByNetwork(effort=60),
    **EFFORTS,
}
