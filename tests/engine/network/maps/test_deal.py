import itertools

import numpy as np
import pytest

from engine.network.maps import make_map
from engine.network.maps.chance import draw_normal, new_stream
from engine.network.settings import LAYOUTS, SIZES, Settings


def touches_own(board, among):
    """For each node, whether it's linked to one of these nodes of its own faction."""
    first, second = np.vstack([board.links, board.links[:, ::-1]]).T
    is_own = (board.owners[first] == board.owners[second]) & among[second]
    return np.isin(np.arange(len(board.xy)), first[is_own])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_faction_gets_its_nodes_and_armies_in_even_touching_stacks(layout):
    for size, factions, number in itertools.product(SIZES, range(4, 9), range(1, 7)):
        settings = Settings(size, layout, factions)
        board = make_map(settings, number)
        is_big = board.armies > 1
        in_group = touches_own(board, is_big)
        assert board.armies.min() == 1
        for faction in range(factions):
            is_own = board.owners == faction
            stacks = board.armies[is_own & is_big]
            assert is_own.sum() == settings.nodes_each
            assert board.armies[is_own].sum() == settings.armies_each
            assert 2 <= len(stacks) < settings.nodes_each
            assert np.ptp(stacks) <= 1
            assert len(stacks) == 2 or in_group[is_own & is_big].all()


def test_classic_deals_have_the_statistics_of_the_original():
    boards = [make_map(Settings(), number) for number in range(1, 2001)]
    is_big = np.array([board.armies > 1 for board in boards])
    touches_big = np.array([touches_own(board, board.armies > 1) for board in boards])
    touches_any = np.array([touches_own(board, board.armies > 0) for board in boards])
    assert np.mean([len(board.links) / 15 for board in boards]) == pytest.approx(4.40, abs=0.03)
    assert touches_big[is_big].mean() == pytest.approx(0.91, abs=0.01)
    assert touches_any[~is_big].mean() == pytest.approx(0.51, abs=0.01)
    assert (~is_big).sum(axis=1).mean() == pytest.approx(14.5, abs=0.25)
    assert (~is_big).sum(axis=1).std() == pytest.approx(1.8, abs=0.1)
    splits = {tuple(sorted(b.armies[(b.owners == 0) & (b.armies > 1)])) for b in boards}
    assert splits == {(8, 8), (5, 6, 6), (4, 4, 5, 5), (3, 4, 4, 4, 4)}


def test_the_normal_draw_is_a_bell():
    stream = new_stream(1)
    draws = np.array([draw_normal(stream, 5000, 1000) for _ in range(20_000)])
    below = [(draws < limit).mean() for limit in (3000, 4000, 5000, 6000, 7000)]
    assert below == pytest.approx([0.023, 0.159, 0.5, 0.841, 0.977], abs=0.01)
