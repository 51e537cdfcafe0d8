"""Land to put nodes on: the lowest spots of a fine lattice, in a bowl made uneven by hills."""

from math import isqrt
from typing import Final

import numpy as np

from engine.network.maps.chance import Stream, draw_below
from engine.network.maps.network import Ints
from engine.network.maps.scatter import rotations
from engine.network.settings import Size

# Together these give a node the area that makes a typical link 100 long.
SPOTS_PER_NODE: Final = 16
_STEP: Final = 24


def radius_for(nodes: int) -> int:
    """Of a disc with room for this many nodes. 113/355 is 1/π."""
    return isqrt(nodes * SPOTS_PER_NODE * _STEP**2 * 113 // 355)


def lattice(half_width: int, half_height: int) -> Ints:
    """A row of x and a row of y, in reading order, centred on (0, 0)."""
    across, down = (
        np.arange(-(half // _STEP), half // _STEP + 1, dtype=np.int64) * _STEP
        for half in (half_width, half_height)
    )
    return np.stack([np.tile(across, len(down)), np.repeat(down, len(across))])


def squared_distances(spots: Ints, x: int, y: int) -> Ints:
    return (spots[0] - x) ** 2 + (spots[1] - y) ** 2


def bowl(spots: Ints, size: Size) -> Ints:
    """The squared distance from the middle, stretched to the proportions of the size's grid."""
    return spots[0] ** 2 * size.rows // size.columns + spots[1] ** 2 * size.columns // size.rows


def hills(stream: Stream, spots: Ints, radius: int, count: int, width: int, order: int = 1) -> Ints:
    """Hills and hollows in turn, about `radius` from the middle, each there `order` times round."""
    heights = np.zeros_like(spots[0])
    for hill in range(count):
        x = y = 0
        while not radius**2 // 2 <= x**2 + y**2 <= radius**2:
            x, y = (draw_below(stream, 2 * radius + 1) - radius for _ in range(2))
        for copy in rotations(x, y, order):
            heights += (-1) ** hill * np.maximum(width**2 - squared_distances(spots, *copy), 0)
    return heights


def lowest(spots: Ints, heights: Ints, nodes: int) -> Ints:
    """Enough of the lowest spots for this many nodes. Spots that tie with the last are kept."""
    last = min(nodes * SPOTS_PER_NODE, len(heights)) - 1
    return spots.compress(heights <= np.partition(heights, last)[last], axis=1)
