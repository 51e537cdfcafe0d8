"""Strengths, and the exact chances that follow from them."""

import functools
import math
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import Final, NamedTuple

from engine.conquest.kinds import CAPITAL_SHIPS, GROUND, MISSILE_DAMAGE, PLANES, SHIPS, Kind


class Combatant(NamedTuple):
    """All that a battle depends on. Militia have no kind."""

    kind: Kind | None
    health: int
    in_city: bool = False
    on_mountain: bool = False
    fortified: bool = False
    loaded: bool = False
    submerged: bool = False


MILITIA: Final = Combatant(None, 1)

# Each takes the combatant and its foe.
_CONDITIONS: Final[dict[str, Callable[[Combatant, Combatant], bool]]] = {
    "on a mountain or in a city": lambda own, _: own.on_mountain or own.in_city,
    "fortified": lambda own, _: own.fortified,
    "in a city": lambda own, _: own.in_city,
    "against ground units": lambda _, foe: foe.kind in GROUND,
    "against a submerged Submarine": lambda _, foe: foe.submerged,
    "loaded": lambda own, _: own.loaded,
    "submerged, against ships": lambda own, foe: own.submerged and foe.kind in SHIPS,
    "against a Fighter or Bomber": lambda _, foe: foe.kind in PLANES,
    "at health 1": lambda own, _: own.health == 1,
}


class Modifier(NamedTuple):
    kinds: Collection[Kind]
    condition: str
    percent: int


MODIFIERS: Final = (
    Modifier({Kind.INFANTRY}, "on a mountain or in a city", 150),
    Modifier({Kind.INFANTRY}, "fortified", 125),
    Modifier({Kind.TANK, Kind.TRUCK}, "in a city", 140),
    Modifier({Kind.FIGHTER}, "against ground units", 125),
    Modifier({Kind.BOMBER, Kind.CRUISER, Kind.BATTLESHIP}, "against ground units", 150),
    Modifier(PLANES, "against a submerged Submarine", 166),
    Modifier({Kind.HELICOPTER}, "loaded", 75),
    Modifier({Kind.SUBMARINE}, "submerged, against ships", 166),
    Modifier({Kind.CRUISER}, "against a Fighter or Bomber", 125),
    Modifier({Kind.CARRIER, Kind.BATTLESHIP}, "against a Fighter or Bomber", 133),
    Modifier(CAPITAL_SHIPS, "at health 1", 50),
)


def strength(own: Combatant, foe: Combatant) -> Fraction:
    factors = (
        Fraction(percent, 100)
        for kinds, condition, percent in MODIFIERS
        if own.kind in kinds and _CONDITIONS[condition](own, foe)
    )
    return math.prod(factors, start=Fraction(1))


@functools.cache
def hit_chance(attacker: Combatant, defender: Combatant) -> Fraction:
    """That a round costs the defender a point."""
    attack = strength(attacker, defender)
    return attack / (attack + strength(defender, attacker))


@functools.cache
def endings(attacker: Combatant, defender: Combatant) -> dict[tuple[int, int], Fraction]:
    """The chance of each pair of healths that the battle can leave."""
    own, foe = attacker.health, defender.health
    if attacker.kind is Kind.MISSILE:
        return {(0, max(0, foe - MISSILE_DAMAGE) if defender.kind else foe): Fraction(1)}
    hit = hit_chance(attacker, defender)
    wins = {(own - lost, 0): _race(hit, foe, lost) for lost in range(own)}
    return wins | {(0, foe - lost): _race(1 - hit, own, lost) for lost in range(foe)}


@functools.cache
def win_chance(attacker: Combatant, defender: Combatant) -> Fraction:
    """That the defender dies."""
    chances = (chance for (_, left), chance in endings(attacker, defender).items() if not left)
    return sum(chances, Fraction(0))


def _race(hit: Fraction, hits: int, misses: int) -> Fraction:
    """The chance of exactly this many misses before the last hit."""
    return math.comb(hits - 1 + misses, misses) * hit**hits * (1 - hit) ** misses
