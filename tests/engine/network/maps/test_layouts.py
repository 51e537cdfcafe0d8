import hashlib
import itertools
import json

import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist, pdist

from engine.network.maps import make_map
from engine.network.settings import LAYOUTS, MAX_MAP_NUMBER, SIZES, Settings

NUMBERS = [*range(1, 8), MAX_MAP_NUMBER]
FACTIONS = range(4, 9)
SCATTERED = LAYOUTS[1:]


def maps_of(layout, sizes=SIZES):
    for size, factions, number in itertools.product(sizes, FACTIONS, NUMBERS):
        settings = Settings(size, layout, factions)
        yield settings, make_map(settings, number)


def parts(board, links):
    graph = coo_array((np.ones(len(links)), tuple(links.T)), shape=[len(board.xy)] * 2)
    return connected_components(graph, directed=False)[1]


def lengths(board):
    return np.linalg.norm(board.xy[board.links[:, 0]] - board.xy[board.links[:, 1]], axis=1)


def cross(first, second):
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_map_is_connected_tidy_and_fits_a_phone(layout):
    for settings, board in maps_of(layout):
        places, links = board.xy[:, ::-1].tolist(), board.links.tolist()
        assert len(places) == settings.nodes
        assert places == sorted(places)
        assert links == [list(link) for link in sorted({(min(a), max(a)) for a in links})]
        assert parts(board, board.links).max() == 0
        assert np.bincount(board.links.ravel()).max() <= 8
        assert pdist(board.xy).min() >= 75
        assert lengths(board).max() <= (230 if layout == "archipelago" else 150)
        width, height = np.ptp(board.xy, axis=0) + 100
        assert 0.6 < width / height < 1.35


def test_a_grid_links_exactly_the_cells_that_touch():
    for settings, board in maps_of("grid"):
        size = SIZES[settings.size]
        assert not (board.xy % 100).any()
        assert (board.xy >= 0).all()
        assert (board.xy // 100 < [size.columns, size.rows]).all()
        touching = np.argwhere(np.triu(cdist(board.xy, board.xy, "chebyshev") == 100))
        assert board.links.tolist() == touching.tolist()


@pytest.mark.parametrize("layout", SCATTERED)
def test_scattered_links_never_cross_or_graze_a_node(layout):
    for _, board in maps_of(layout):
        starts = board.xy[board.links[:, 0], np.newaxis]
        steps = board.xy[board.links[:, 1], np.newaxis] - starts
        sides = np.sign(cross(steps, board.xy - starts))
        straddles = sides[:, board.links[:, 0]] * sides[:, board.links[:, 1]] < 0
        assert not (straddles & straddles.T).any()

        along = (((board.xy - starts) * steps).sum(axis=2) / (steps**2).sum(axis=2)).clip(0, 1)
        gaps = np.linalg.norm(starts + along[..., np.newaxis] * steps - board.xy, axis=2)
        assert ((gaps < 50).sum(axis=1) == 2).all()


@pytest.mark.parametrize("layout", SCATTERED)
@pytest.mark.parametrize("size", SIZES)
def test_scattered_nodes_have_about_four_links_about_100_long(layout, size):
    boards = [board for _, board in maps_of(layout, [size])]
    assert 3.4 < np.mean([2 * len(board.links) / len(board.xy) for board in boards]) < 4.5
    assert 95 < np.median(np.concatenate([lengths(board) for board in boards])) < 107


def test_an_archipelago_is_islands_with_at_most_one_bridge_between_two():
    for _, board in maps_of("archipelago"):
        is_bridge = lengths(board) > 150
        islands = parts(board, board.links[~is_bridge])
        assert 3 <= islands.max() + 1 <= 7
        assert np.bincount(islands).min() >= 5
        shores = [frozenset(ends) for ends in islands[board.links[is_bridge]].tolist()]
        assert len(set(shores)) == len(shores) <= 2 * islands.max()


def test_a_ring_goes_all_the_way_round_an_empty_middle():
    for _, board in maps_of("ring"):
        places = board.xy - np.ptp(board.xy, axis=0) / 2
        assert np.linalg.norm(places, axis=1).min() > 100
        for axis, side in itertools.product((0, 1), (1, -1)):
            # Cut on any one side, it still hangs together by way of the other three.
            ends = places[board.links]
            is_cut = (ends[:, 0, axis] > 0) != (ends[:, 1, axis] > 0)
            is_cut &= side * ends[:, 0, 1 - axis] > 0
            assert is_cut.any()
            assert np.bincount(parts(board, board.links[~is_cut])).max() >= len(places) - 2


def test_turning_a_mirrored_map_carries_each_faction_onto_the_next():
    for settings, board in maps_of("mirrored"):
        places = (board.xy - board.xy.mean(axis=0)) @ [1, 1j]
        misses = abs(places[:, np.newaxis] * np.exp(2j * np.pi / settings.factions) - places)
        assert misses.min(axis=1).max() < 2
        turned = misses.argmin(axis=1)
        assert sorted(np.sort(turned[board.links]).tolist()) == board.links.tolist()
        assert (board.owners[turned] == (board.owners + 1) % settings.factions).all()
        assert (board.armies[turned] == board.armies).all()


def fingerprint(boards):
    listed = [[part.tolist() for part in board] for board in boards]
    return hashlib.sha256(json.dumps(listed).encode()).hexdigest()[:16]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_short_game_has_the_same_map_and_the_next_number_has_another(layout):
    board = fingerprint([make_map(Settings(layout=layout), 9)])
    assert board == fingerprint([make_map(Settings(layout=layout, short=True), 9)])
    assert board != fingerprint([make_map(Settings(layout=layout), 10)])


# Stored games and shared links name only a map number, so these may never change.
FINGERPRINTS = {
    "grid": "03715d0b1cffe3e1",
    "organic": "ad9fcf9655666d4f",
    "archipelago": "8dd1e9661e463e63",
    "ring": "11fa10da88b25183",
    "mirrored": "01c0560e8f497d5f",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_maps_never_change(layout):
    assert fingerprint(board for _, board in maps_of(layout)) == FINGERPRINTS[layout]
