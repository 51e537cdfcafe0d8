from itertools import pairwise

import numpy as np
import pytest
from scipy.stats import spearmanr

from engine.network.settings import LAYOUTS
from ladder.grades import ROUGH
from ladder.network import level_making, panel
from ladder.network.grader import NetworkGrader
from ladder.network.names import LEVEL_NAMES
from ladder.sizes import GRADERS


def coins(chances, seed=0):
    """A stand-in for the panel whose true win rates are known, and the games that each played."""
    random, played = np.random.default_rng(seed), dict.fromkeys(panel.PLAYERS, 0)

    def count_wins(player, first, count):
        assert first == played[player]
        played[player] += count
        return random.binomial(count, chances[panel.PLAYERS.index(player)])

    return count_wins, played


@pytest.mark.parametrize("chances", [(0.3, 0.5, 0.6), (0.001, 0.02, 0.05), (0.9, 0.97, 1)])
def test_the_interval_holds_the_true_win_rate_19_times_in_20(chances):
    estimates = [panel.estimate(coins(chances, seed)[0], 0.03) for seed in range(400)]
    assert max(each.margin for each in estimates) <= 0.03
    assert np.mean([abs(e.win_rate - np.mean(chances)) <= e.margin for e in estimates]) > 0.92


def test_games_go_to_the_player_whose_result_is_unsure():
    count_wins, played = coins((0, 0.5, 1))
    panel.estimate(count_wins, 0.01)
    assert played["sweep"] > 3 * max(played["bot"], played["greedy"])


@pytest.mark.parametrize("size", GRADERS)
def test_each_size_ships_fifty_varied_levels_that_rise_and_can_be_won(size):
    levels = GRADERS[size].shipped_levels()
    assert [level.name for level in levels] == LEVEL_NAMES[size]
    assert len({level.name for level in levels}) == 50
    assert all(a.grade.win_rate > b.grade.win_rate for a, b in pairwise(levels))
    assert all(level.trial.wins and level.trial.par for level in levels)
    assert {level.grade.layout for level in levels} == set(LAYOUTS)
    assert len({level.problem for level in levels}) >= 6


@pytest.mark.parametrize("size", GRADERS)
def test_the_panel_still_plays_as_it_did_when_the_levels_were_graded(size):
    """If this fails, raise panel.VERSION and run `netwars levels --afresh`."""
    shipped = GRADERS[size].shipped_levels()[0].grade
    assert GRADERS[size].grade(shipped.layout, shipped.number, level_making.MARGIN) == shipped


def test_the_levels_keep_their_order_under_fresh_dice():
    grader = GRADERS["classic"]
    grades = [level.grade for level in grader.shipped_levels()]
    fresh = [grader.grade(each.layout, each.number, ROUGH, seed=7).win_rate for each in grades]
    assert fresh != [each.win_rate for each in grades]
    assert spearmanr(fresh, range(50, 0, -1)).statistic >= 0.9


def test_picking_levels_resumes_where_it_stopped(monkeypatch):
    monkeypatch.setattr(level_making, "CANDIDATES", 60)
    monkeypatch.setattr(level_making, "MARGIN", 0.05)
    monkeypatch.setitem(LEVEL_NAMES, "classic", ["One", "Two", "Three", "Four"])
    grader = NetworkGrader("classic")
    candidates = list(level_making.grade_candidates(grader))
    whole = list(level_making.pick_levels(grader, candidates, []))
    assert list(level_making.pick_levels(grader, candidates, whole[:2])) == whole[2:]
    assert len(whole) == 4
