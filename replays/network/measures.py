"""Finding the drama in a game of Network."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, TypedDict

from engine.network.events import Battle, Event
from engine.network.views import View
from engine.ruleset import Outcome

_MOST_SWINGS: Final = 6
_MOST_DECISIVE: Final = 3


class Highlights(TypedDict):
    """Battles, by their place among all the game's events."""

    swings: list[int]
    decisive: list[int]


def measure_comeback(first: View, events: Sequence[Event], seat: int) -> float:
    """The furthest that the seat ever trailed the leader, as a share of the map."""
    counts = [first.owners.count(each) for each in range(first.map.factions)]
    deficit = 0
    for _, battle in _captures(events):
        counts[battle.seat] += 1
        counts[battle.defender] -= 1
        deficit = max(deficit, max(counts) - counts[seat])
    return deficit / len(first.owners)


def find_highlights(
    first: View, events: Sequence[Event], outcome: Outcome, viewer: int | None
) -> Highlights:
    """Battles are judged by income, since one that cuts or joins a group moves it most.

    The decisive ones did most for the winner or, for a viewer who lost, most against them.
    """
    hero = viewer if viewer is not None else outcome.ranks.index(1)
    sign = 1 if outcome.ranks[hero] == 1 else -1
    nodes = len(first.owners)
    captures = list(_captures(events))
    incomes = pairwise([first.incomes, *(battle.incomes for _, battle in captures)])
    swings, turns = {}, {}
    for (index, battle), (before, after) in zip(captures, incomes, strict=True):
        gain = after[battle.seat] - before[battle.seat]
        loss = before[battle.defender] - after[battle.defender]
        # An ordinary capture moves income by 2: one gained and one lost.
        swings[index] = gain + loss - 2 - nodes / 15
        turns[index] = sign * (_prospects(after, hero, nodes) - _prospects(before, hero, nodes))
    return Highlights(swings=_best(swings, _MOST_SWINGS), decisive=_best(turns, _MOST_DECISIVE))


def _captures(events: Sequence[Event]) -> Iterator[tuple[int, Battle]]:
    for index, event in enumerate(events):
        if isinstance(event, Battle) and event.captured:
            yield index, event


def _prospects(incomes: list[int], seat: int, nodes: int) -> float:
    """The lead over the best rival, flattened so that mopping up counts for little."""
    lead = incomes[seat] - max(incomes[:seat] + incomes[seat + 1 :])
    return math.tanh(4 * lead / nodes)


def _best(scores: dict[int, float], most: int) -> list[int]:
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:most]
    return sorted(index for index in ranked if scores[index] > 0)
