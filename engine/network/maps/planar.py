"""Link scattered points into a network in which no two links cross."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from engine.jit import compiled
from engine.network.maps.network import MAX_LINKS, Ints, Network

MIN_GAP: Final = 75
LONGEST_LINK: Final = 150
SHORTEST_BRIDGE: Final = 160
LONGEST_BRIDGE: Final = 230
# Leaves about 4 links a node. Thinning further makes bottlenecks, where stacks pile up.
_MOST_LINKS_OF_A_PAIR: Final = 10

Flags = NDArray[np.bool_]


def link_points(points: Ints, islands: Ints | None = None, order: int = 1) -> Network | None:
    """None if the points are crowded, or would leave a dead end or a part cut off.

    `islands` numbers each point's island. With an `order`, each point is followed by its rotations,
    and a link stands or falls with its own. Links of equal length rank by their points' numbers.
    """
    nodes = np.arange(len(points))
    islands = np.zeros_like(nodes) if islands is None else islands
    copies = nodes - nodes % order + (nodes + np.arange(order)[:, np.newaxis]) % order
    xs, ys = points.T
    squares = (xs[:, np.newaxis] - xs) ** 2 + (ys[:, np.newaxis] - ys) ** 2
    is_inland = islands[:, np.newaxis] == islands
    is_crowded = squares < np.where(is_inland, MIN_GAP**2, SHORTEST_BRIDGE**2)
    if np.count_nonzero(is_crowded) > len(points):  # each point crowds itself
        return None

    linked = _unblocked(squares, np.where(is_inland, LONGEST_LINK**2, LONGEST_BRIDGE**2), copies)
    pairs = np.argwhere(np.triu(linked))
    pairs = pairs[np.argsort(squares[pairs[:, 0], pairs[:, 1]], kind="stable")]
    is_bridge = islands[pairs[:, 0]] != islands[pairs[:, 1]]
    _drop_extra_bridges(linked, pairs[is_bridge], islands)
    _thin(linked, linked.sum(axis=1), pairs[~is_bridge], copies)

    counts = linked.sum(axis=1)
    if counts.min() < 2 or counts.max() > MAX_LINKS or not _is_connected(linked):
        return None
    reading = np.lexsort((xs, ys))
    return Network(
        points[reading] - points.min(axis=0),
        np.ascontiguousarray(np.argwhere(np.triu(linked[reading][:, reading]))),
        np.ascontiguousarray(np.argsort(reading)[copies[:, reading]]),
    )


def _unblocked(squares: Ints, limits: Ints, copies: Ints) -> Flags:
    """Gabriel's rule: no third point in or on the circle of which the link is a diameter.

    So links never cross, and never pass close to a node.
    """
    first, second = np.nonzero(np.triu(squares <= limits, 1))
    within = squares[first] + squares[second] <= squares[first, second, np.newaxis]
    linked = np.zeros(squares.shape, np.bool_)
    linked[first, second] = linked[second, first] = within.sum(axis=1) == 2
    for copy in copies[1:]:
        linked &= linked[copy][:, copy]
    return linked


def _drop_extra_bridges(linked: Flags, bridges: Ints, islands: Ints) -> None:
    """Two islands keep only their shortest bridge."""
    joined = set()
    for first, second in bridges:
        shores = frozenset((islands[first], islands[second]))
        linked[first, second] = linked[second, first] = shores not in joined
        joined.add(shores)


@compiled
def _thin(linked: Flags, counts: Ints, pairs: Ints, copies: Ints) -> None:
    """Drop links, longest first, where their two nodes have too many between them."""
    for pair in range(len(pairs) - 1, -1, -1):
        if counts[pairs[pair, 0]] + counts[pairs[pair, 1]] > _MOST_LINKS_OF_A_PAIR:
            for copy in range(len(copies)):
                first, second = copies[copy, pairs[pair, 0]], copies[copy, pairs[pair, 1]]
                if linked[first, second]:
                    linked[first, second] = linked[second, first] = False
                    counts[first] -= 1
                    counts[second] -= 1


def _is_connected(linked: Flags) -> bool:
    reached = frontier = np.arange(len(linked)) == 0
    while frontier.any():
        frontier = linked[frontier].any(axis=0) & ~reached
        reached = reached | frontier
    return bool(reached.all())
