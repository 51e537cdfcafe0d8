"""The three levels. All see and build by the same rules; they differ in what they think of."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from engine.conquest.kinds import Kind
from engine.ruleset import PLAIN_BOT


class Quota(NamedTuple):
    """It wants its first unit of a kind at `first` cities, and one more for each `each`."""

    first: int
    each: float
    needs_enemy: bool = False


class Level(NamedTuple):
    title: str
    summary: str
    # Whether troops share out an island's work, or all head for the nearest.
    divides_work: bool
    # Whether it sends help to a city when enemy troops come near.
    defends: bool
    # How many Infantry it digs into every city, threatened or not. Such caution slows its growth.
    guards: int
    # How many attacks ahead it searches in a fight.
    foresight: int
    # What a kill is worth to it beyond the victim's cost, in turns of production.
    boldness: float
    quotas: Mapping[Kind, Quota]


LEVELS: Final = {
    PLAIN_BOT: Level(
        "Bot",
        "Digs in at every city, marches its Tanks in a crowd and ferries them late.",
        divides_work=False,
        defends=False,
        guards=3,
        foresight=1,
        boldness=6,
        quotas={Kind.DESTROYER: Quota(6, 12)},
    ),
    "captain": Level(
        "Captain",
        "Guards its cities, shares out its troops, scouts by air and escorts its Transports.",
        divides_work=True,
        defends=True,
        guards=2,
        foresight=2,
        boldness=1,
        quotas={Kind.FIGHTER: Quota(4, 12), Kind.DESTROYER: Quota(8, 10)},
    ),
    "general": Level(
        "General",
        "Expands fast, flies Tanks over the sea, hunts with Bombers and thinks its fights through.",
        divides_work=True,
        defends=True,
        guards=0,
        foresight=3,
        boldness=1,
        quotas={
            Kind.HELICOPTER: Quota(2, 3),
            Kind.BOMBER: Quota(5, 2.5, needs_enemy=True),
            Kind.DESTROYER: Quota(14, 14, needs_enemy=True),
        },
    ),
}
BEST: Final = "general"
