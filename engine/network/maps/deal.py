"""The deal: who owns each node, and with how many armies."""

from typing import Final

import numpy as np

from engine.jit import compiled
from engine.network.maps.chance import Stream, draw_below, draw_normal
from engine.network.maps.network import MAX_LINKS, Ints, Network
from engine.network.settings import Settings

_FREE: Final = -1
_LARGEST_GROUP: Final = 3


def deal(settings: Settings, network: Network, stream: Stream) -> tuple[Ints, Ints] | None:
    """Owners and armies, or None if a group of big nodes didn't fit."""
    nodes, each = len(network.xy), settings.nodes_each
    big = np.full(settings.factions // len(network.copies), 2)
    _count_big_nodes(stream, big, settings.factions, each)
    owners, armies = np.full(nodes, _FREE), np.ones(nodes, np.int64)
    spare_armies = settings.armies_each - each
    if not _place_big_nodes(
        stream, network.links, network.copies, big, spare_armies, owners, armies
    ):
        return None
    _place_singles(stream, network.copies, each - big, owners)
    return owners, armies


@compiled
def _count_big_nodes(stream: Stream, big: Ints, factions: int, each: int) -> None:
    """Raise `big` from 2 for each faction that is dealt. The others are copies of these."""
    nodes = factions * each
    singles = draw_normal(stream, 50 * nodes, 6 * nodes) // 100
    singles = min(max(singles, factions), nodes - 2 * factions)
    copies = factions // len(big)
    extra = (2 * (nodes - singles) + copies) // (2 * copies) - 2 * len(big)
    while extra > 0:
        faction = draw_below(stream, len(big))
        if big[faction] < each - 1:
            big[faction] += 1
            extra -= 1


@compiled
def _place_big_nodes(
    stream: Stream, links: Ints, copies: Ints, big: Ints, spare: int, owners: Ints, armies: Ints
) -> bool:
    """Triples, then pairs, then lone nodes. A faction's larger stacks are placed first."""
    placed = np.zeros(len(big), np.int64)
    group = np.zeros(_LARGEST_GROUP, np.int64)
    choices = np.zeros(len(owners) + _LARGEST_GROUP * MAX_LINKS, np.int64)
    for size in range(_LARGEST_GROUP, 0, -1):
        for faction in range(len(big)):
            count = big[faction]
            if size == 2 and count == 2 and draw_below(stream, count):
                continue
            while placed[faction] < count and (size < 3 or (count - placed[faction]) % 2):
                for member in range(size):
                    options = _list_choices(links, owners, group[:member], choices)
                    if options == 0:
                        return False
                    group[member] = choices[draw_below(stream, options)]
                    stack = 1 + spare // count + (placed[faction] < spare % count)
                    placed[faction] += 1
                    for copy in range(len(copies)):
                        owners[copies[copy, group[member]]] = faction + copy
                        armies[copies[copy, group[member]]] = stack
    return True


@compiled
def _list_choices(links: Ints, owners: Ints, group: Ints, choices: Ints) -> int:
    """Where a group may go on: along a link to a free node, or anywhere free if it's empty."""
    count = 0
    if len(group) == 0:
        for node in range(len(owners)):
            choices[count] = node
            count += owners[node] == _FREE
    for member in group:
        for link in range(len(links)):
            if links[link, 0] == member or links[link, 1] == member:
                choices[count] = links[link, 0] + links[link, 1] - member
                count += owners[choices[count]] == _FREE
    return count


@compiled
def _place_singles(stream: Stream, copies: Ints, singles: Ints, owners: Ints) -> None:
    for node in range(len(owners)):
        if owners[node] == _FREE:
            left = 0
            for count in singles:
                left += count
            pick, faction = draw_below(stream, left), 0
            while pick >= singles[faction]:
                pick -= singles[faction]
                faction += 1
            singles[faction] -= 1
            shift = draw_below(stream, len(copies))
            for copy in range(len(copies)):
                owners[copies[copy, node]] = faction + (copy + shift) % len(copies)
