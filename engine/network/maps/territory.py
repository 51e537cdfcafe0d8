"""The land round each node, for drawing. No rule depends on it, so it may use floats."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree, Voronoi

from engine.network.maps import Map
from engine.network.maps.network import LINK_LENGTH
from engine.network.maps.planar import SHORTEST_BRIDGE

COAST: Final = -1

_GHOST_DISTANCE: Final = LINK_LENGTH
_GHOST_ANGLES: Final = np.arange(12) * np.pi / 6
_GHOST_OFFSETS: Final = _GHOST_DISTANCE * np.c_[np.cos(_GHOST_ANGLES), np.sin(_GHOST_ANGLES)]


class Territory(NamedTuple):
    cells: list[list[list[int]]]  # for each node, a convex ring of [x, y, the node beyond or COAST]
    bounds: list[int]  # left, top, right, bottom


def make_territory(board: Map) -> Territory:
    """Voronoi cells. Ghost points wherever there is room for one take the sea's share."""
    nodes = len(board.xy)
    diagram = Voronoi(np.vstack([board.xy, _ghosts(board)]))
    # Each ridge is an edge of two cells.
    inside, beyond = np.vstack([diagram.ridge_points, diagram.ridge_points[:, ::-1]]).T
    ends = np.tile(diagram.vertices[np.array(diagram.ridge_vertices)], (2, 1, 1))
    is_land = inside < nodes
    inside, beyond, ends = inside[is_land], beyond[is_land], ends[is_land]

    first, second = (ends - board.xy[inside, np.newaxis]).transpose(1, 2, 0)
    is_clockwise = first[0] * second[1] > first[1] * second[0]
    starts = np.where(is_clockwise[:, np.newaxis], ends[:, 0], ends[:, 1])
    across = diagram.points[beyond] - board.xy[inside]
    order = np.lexsort((np.arctan2(across[:, 1], across[:, 0]), inside))
    order = order[(_rounded(ends[order, 0]) != _rounded(ends[order, 1])).any(axis=1)]

    corners = np.c_[_rounded(starts), np.where(beyond < nodes, beyond, COAST)][order]
    cuts = np.searchsorted(inside[order], np.arange(nodes + 1)).tolist()
    listed = corners.tolist()
    return Territory(
        [listed[cuts[node] : cuts[node + 1]] for node in range(nodes)],
        np.r_[corners[:, :2].min(axis=0), corners[:, :2].max(axis=0)].tolist(),
    )


def _ghosts(board: Map) -> NDArray[np.int64]:
    """A ring round every node, and the middle of gaps that are too narrow for those rings."""
    tree = KDTree(board.xy)
    rings = _rounded((board.xy[:, np.newaxis] + _GHOST_OFFSETS).reshape(-1, 2))
    pairs = tree.query_pairs(2 * _GHOST_DISTANCE, output_type="ndarray")
    middles = board.xy[pairs].sum(axis=1) // 2
    ghosts = [
        points[np.isinf(tree.query(points, distance_upper_bound=clearance)[0])]
        for points, clearance in ((rings, _GHOST_DISTANCE - 2), (middles, SHORTEST_BRIDGE / 2 - 2))
    ]
    return np.unique(np.vstack(ghosts), axis=0)


def _rounded(points: NDArray[np.float64]) -> NDArray[np.int64]:
    # The nudge keeps an exact half from going either way with the last bit of a float.
    return np.floor(points + 0.500001).astype(np.int64)
