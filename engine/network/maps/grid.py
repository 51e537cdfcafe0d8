"""The Grid layout: a rectangle of cells, some of them removed."""

import numpy as np
from numpy.typing import NDArray

from engine.jit import compiled
from engine.network.maps.chance import Stream, draw_below
from engine.network.maps.network import LINK_LENGTH, Ints, Network, single_copy
from engine.network.settings import SIZES, Settings


def make_grid(settings: Settings, stream: Stream) -> Network:
    size, nodes = SIZES[settings.size], settings.nodes
    # An empty border saves checking for the edges.
    width = size.columns + 2
    present = np.zeros((size.rows + 2) * width, np.int64)
    present.reshape(-1, width)[1:-1, 1:-1] = 1
    _remove_cells(stream, present, present.nonzero()[0], width, nodes)
    xy, links = np.empty((nodes, 2), np.int64), np.empty((4 * nodes, 2), np.int64)
    count = _link_cells(present, width, xy, links, np.empty_like(present))
    return Network(xy, links[:count], single_copy(nodes))


@compiled
def _remove_cells(
    stream: Stream, present: Ints, cells: NDArray[np.intp], width: int, keep: int
) -> None:
    """Each flood leaves its own number in the cells it reaches, so none needs clearing."""
    queue = np.empty(len(cells), np.int64)
    count = len(cells)
    flood = 1
    while count > keep:
        pick = draw_below(stream, count)
        present[cells[pick]] = 0
        flood += 1
        queue[0] = cells[0 if pick else 1]
        present[queue[0]] = flood
        visited, reached = 0, 1
        while visited < reached:
            for row in (-width, 0, width):
                for cell in range(queue[visited] + row - 1, queue[visited] + row + 2):
                    if 0 < present[cell] < flood:
                        present[cell] = flood
                        queue[reached] = cell
                        reached += 1
            visited += 1
        if reached == count - 1:
            count -= 1
            cells[pick] = cells[count]
        else:
            present[cells[pick]] = flood


@compiled
def _link_cells(present: Ints, width: int, xy: Ints, links: Ints, node_at: Ints) -> int:
    """Fill in the places and links, and return how many links there are."""
    nodes = count = 0
    for cell in range(len(present)):
        node_at[cell] = nodes
        nodes += present[cell] > 0
    for cell in range(len(present)):
        if present[cell]:
            node = node_at[cell]
            xy[node, 0] = (cell % width - 1) * LINK_LENGTH
            xy[node, 1] = (cell // width - 1) * LINK_LENGTH
            for other in (cell + 1, cell + width - 1, cell + width, cell + width + 1):
                if present[other]:
                    links[count, 0] = node
                    links[count, 1] = node_at[other]
                    count += 1
    return count
