import itertools
import json

import numpy as np
import pytest

from engine.network.maps import Map, make_map
from engine.network.maps.territory import COAST, make_territory
from engine.network.settings import LAYOUTS, SIZES, Settings


def territories(layout):
    for size, factions in itertools.product(SIZES, range(4, 9)):
        board = make_map(Settings(size, layout, factions), factions)
        yield board, make_territory(board)


def edges(cell):
    return zip(cell, cell[1:] + cell[:1], strict=True)


def depths(cell, points):
    """How far each point lies inside each edge of the cell, leaving out the tiniest edges."""
    starts = np.array(cell)[:, :2]
    steps = np.roll(starts, -1, axis=0) - starts
    offsets = np.array(points)[:, np.newaxis, :2] - starts
    sizes = np.linalg.norm(steps, axis=1)
    areas = steps[:, 0] * offsets[..., 1] - steps[:, 1] * offsets[..., 0]
    return (areas / sizes)[:, sizes > 20]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_cells_are_convex_hug_their_nodes_and_fill_the_bounds(layout):
    for board, (cells, bounds) in territories(layout):
        for place, cell in zip(board.xy, cells, strict=True):
            assert depths(cell, [place]).min() > 33
            assert depths(cell, cell).min() > -4
            assert np.linalg.norm(np.array(cell)[:, :2] - place, axis=1).max() < 125
        xs, ys, _ = zip(*itertools.chain(*cells), strict=True)
        assert bounds == [min(xs), min(ys), max(xs), max(ys)]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_node_beyond_an_edge_has_the_same_edge_the_other_way(layout):
    for _, (cells, _) in territories(layout):
        borders = {
            (node, start[2], *start[:2], *end[:2])
            for node, cell in enumerate(cells)
            for start, end in edges(cell)
            if start[2] != COAST
        }
        assert len(borders) > len(cells)
        assert borders == {(b, a, x2, y2, x1, y1) for a, b, x1, y1, x2, y2 in borders}


def test_bridges_cross_water():
    for board, (cells, _) in territories("archipelago"):
        for first, second in board.links.tolist():
            if np.linalg.norm(board.xy[first] - board.xy[second]) > 150:
                assert second not in [beyond for _, _, beyond in cells[first]]


def test_a_missing_cell_of_a_grid_stays_empty_and_a_surrounded_one_is_square():
    places = np.array([[x, y] for y in (0, 100, 200) for x in (0, 100, 200)])
    square = make_territory(Map(places, None, None, None)).cells[4]
    assert sorted(square) == [[50, 50, 1], [50, 150, 3], [150, 50, 5], [150, 150, 7]]
    holed = make_territory(Map(np.delete(places, 4, axis=0), None, None, None))
    assert all(depths(cell, [[100, 100]]).min() <= -45 for cell in holed.cells)
    assert json.loads(json.dumps(holed.bounds)) == [-50, -50, 250, 250]
