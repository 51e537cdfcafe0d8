import random
from itertools import islice

import msgspec
import pytest

from engine.network.coach.advice import advise
from engine.network.coach.games import play_games
from engine.network.coach.reasons import explain
from engine.network.coach.review import MISTAKES, Decision, review_decision, summarise
from tests.engine.network.coach.dealt import deal, decisions, legal_moves, play
from tests.engine.network.drawn import draw


def test_advice_ranks_different_legal_moves_in_plain_values():
    for state in islice(decisions(1), 0, 30, 3):
        advice = advise(state.board, state.position)
        options = [advice.best, *advice.runners_up]
        moves, chances = [it.move for it in options], [it.win_chance for it in options]
        assert set(moves) <= set(legal_moves(state))
        assert len(set(moves)) == len(moves) == min(len(legal_moves(state)), 4)
        assert [1, *chances, 0] == sorted([1, *chances, 0], reverse=True)
        assert msgspec.json.decode(msgspec.json.encode(advice), type=type(advice)) == advice


@pytest.mark.parametrize(
    ("text", "move", "reason"),
    [
        ("R1-R1-R5-G1-R1-R1-Y1-G1", (2, 3), "joins your two groups: income 3 → 6"),
        ("R1-R5-G1", (1, 2), "takes the last node that you need to win"),
        ("R5-G1-Y1-Y1", (0, 1), "knocks Green out"),
        ("R5-G3-R1-Y1-R1-G1-Y1", (0, 1), "joins 2 of your groups: income 1 → 3"),
        ("R2-G6-Y9-G1-Y1", (0, 1), "strikes first at Green's 6, which threatens your 2"),
        ("R5-G1-Y1-G1-Y1", (0, 1), "grows your largest group: income 1 → 2"),
        ("R1-R1-G1", None, "collects 2 armies: you have no attack left"),
        ("R2-G1", None, "keeps your stacks in place and collects 1 army"),
    ],
)
def test_reasons_are_read_from_the_position(text, move, reason):
    state = draw(text)
    assert explain(state.board, state.position, move) == reason


def test_a_reason_names_the_group_that_is_split():
    state = draw("G1-G1-G1-G1-G1-Y1-R5", also_linked=[(2, 6)])
    assert explain(state.board, state.position, (6, 2)) == "splits Green's group: its income 5 → 2"


def test_following_the_hints_is_never_a_mistake():
    state, reviewed = deal(6), []
    while state.seat == 0:
        advice = advise(state.board, state.position)
        reviewed.append(review_decision(state.board, state.position, advice.best.move))
        assert reviewed[-1].before == reviewed[-1].after == advice.best.win_chance
        play(state, advice.best.move)
    summary = summarise(reviewed, state.position.winner == 0)
    assert set(summary.grades) == {"best", "forced"}
    assert (summary.accuracy, summary.skill) == (100, 0)


def test_the_mirror_image_of_the_best_move_is_never_a_blunder():
    # It may be a few points worse, since the bots break ties by node number.
    for stack in range(3, 8):
        state = draw(f"G2-G3-G2-G1-R{stack}-G1-G2-G3-G2", win_at=7)
        grades = {review_decision(state.board, state.position, (4, to)).grade for to in (3, 5)}
        assert "best" in grades and "blunder" not in grades


def win_rate_after(state, move, games):
    wins = 0
    for seed in range(games):
        trial = state._replace(position=state.position.copy())
        trial.position["dice"] = seed
        play(trial, move)
        wins += play_games(trial.board, trial.position, "instinct", seed, 1).wins[0]
    return wins / games


def test_every_blunder_really_loses_games():
    chance, gaps = random.Random(0), []
    for state in (at for number in range(30) for at in islice(decisions(number), 1, 12, 5)):
        move = chance.choice(legal_moves(state))
        decision = review_decision(state.board, state.position, move)
        if decision.grade == "blunder":
            best, played = (win_rate_after(state, it, 150) for it in (decision.best, move))
            gaps.append(best - played)
            if len(gaps) == 5:
                break
    assert len(gaps) == 5
    assert min(gaps) > 0.03, gaps


def test_passing_up_the_win_is_a_blunder():
    state = draw("R1-R1-R1-R6-G1-G40-G1-G1", win_at=5, also_linked=[(3, 5)])
    decision = review_decision(state.board, state.position, None)
    assert (decision.best, decision.grade) == ((3, 4), "blunder")
    assert decision.grade in MISTAKES
    assert decision.before > 0.95


@pytest.mark.parametrize("move", [(0, 2), (1, 0), (0, 129)])
def test_an_illegal_move_is_refused(move):
    state = draw("R3-G3-Y1")
    with pytest.raises(ValueError, match="not a legal move"):
        review_decision(state.board, state.position, move)


def test_the_result_splits_into_start_skill_and_luck():
    blunder = Decision(None, (0, 1), "", 0.8, 0.6, "blunder")
    mopping_up = [Decision((0, 1), (0, 1), "", 0.999, 0.999, "best")] * 30
    summary = summarise([blunder, *mopping_up], won=True)
    assert (summary.start, summary.skill, summary.luck) == pytest.approx((0.8, -0.2, 0.4))
    assert summary.grades == {"blunder": 1, "best": 30}
    assert summary.accuracy < 60
    assert summarise([], won=False).luck == 0
