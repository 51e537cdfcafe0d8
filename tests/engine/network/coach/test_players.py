import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.stats import binomtest

from engine.network.coach.advice import advise
from engine.network.coach.games import TurnPlayer, play_games
from engine.network.coach.levels import LEVELS, choose_move, warm_up
from engine.network.coach.players import EFFORTS
from engine.network.coach.review import review_decision
from engine.network.coach.sweep import is_sure, sweep_move
from engine.network.coach.threats import preview_threats
from engine.network.kernel.bots import play_out
from engine.network.settings import Settings
from engine.network.simulation import win_interval
from netwars_site.commands.simulate import command
from tests.engine.network.coach.dealt import deal, decisions, legal_moves, play
from tests.engine.network.drawn import draw

QUESTIONS = [
    advise,
    preview_threats,
    sweep_move,
    is_sure,
    lambda board, position: review_decision(board, position, None),
    lambda board, position: choose_move(board, position, "sergeant"),
    lambda board, position: choose_move(board, position, "colonel"),
    lambda board, position: play_games(board, position, "instinct", 7, 3).rounds.tolist(),
]


def count_wins(player, maps):
    states = map(deal, range(maps))
    return sum(play_games(at.board, at.position, player, 0, 1).wins[0] for at in states)


@pytest.mark.parametrize("ask", QUESTIONS)
def test_no_answer_depends_on_the_dice_or_changes_the_position(ask):
    for state in islice(decisions(1), 0, 20, 7):
        answers = []
        for dice in (1, 2**64 - 1):
            state.position["dice"] = dice
            before = state.board.tobytes(), state.position.tobytes()
            answers.append(ask(state.board, state.position))
            assert (state.board.tobytes(), state.position.tobytes()) == before
        assert answers[0] == answers[1]


def test_threads_that_search_at_once_get_the_same_advice():
    states = list(islice(decisions(2), 12))

    def ask(state):
        return advise(state.board, state.position)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, states)) == list(map(ask, states))


@pytest.mark.parametrize(
    ("settings", "seat"),
    [
        (Settings("classic", "mirrored", 8, short=True), 6),
        (Settings("large", "archipelago", 4), 2),
        (Settings("epic", "ring", 6), 5),
    ],
)
def test_levels_play_legal_moves_on_any_map_and_in_any_seat(settings, seat):
    for state in islice(decisions(3, settings, seat), 0, 40, 10):
        for level in list(LEVELS)[:-1]:
            assert choose_move(state.board, state.position, level) in legal_moves(state)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_the_winning_node(level):
    state = draw("R1-R1-R1-R6-G1-G3", win_at=5)
    assert choose_move(state.board, state.position, level) == (3, 4)


def test_a_computer_does_not_spare_the_last_person():
    state = draw("G1-G1-G1-G6-R1-Y1-Y1", win_at=6, people=[0], seat=1)
    assert advise(state.board, state.position).best.win_chance > 0.9


def test_huge_stacks_and_a_seat_without_nodes_are_played_too():
    state = draw("R100000-G99000-Y1-B70")
    assert advise(state.board, state.position).best.move in legal_moves(state)
    state = draw("G3-Y1-B2")
    assert TurnPlayer(EFFORTS["quick"])(state.board, state.position) == 0
    assert state.position.seat == 1


def test_each_cheap_player_is_clearly_stronger_than_the_last():
    players = ("bot", "sweep", "greedy", "hasty", "instinct", "glance")
    wins = [count_wins(player, 300) for player in players]
    assert all(more > fewer + 10 for fewer, more in pairwise(wins)), wins
    assert wins[-1] > 0.92 * 300


def test_the_players_that_grade_maps_never_change():
    state = deal(5)
    games = [play_games(state.board, state.position, rule, 0, 1000) for rule in ("sweep", "greedy")]
    assert [(each.wins.sum(), each.rounds.sum()) for each in games] == [(229, 5636), (331, 8715)]


def test_the_bot_player_is_the_bot_and_each_game_has_its_own_seed():
    state = deal(4)
    winners = []
    for seed in range(50, 90):
        position = state.position.copy()
        position["dice"] = seed
        play_out(state.board, position)
        winners.append(position.winner)
    wins = play_games(state.board, state.position, "bot", 50, 40).wins
    assert wins.tolist() == [winner == 0 for winner in winners]
    assert 0 < wins.sum() < 40


def test_the_coach_finishes_won_games_no_slower_than_the_sweep():
    rounds = []
    for number in range(12):
        sure = (at for at in decisions(number, level="captain") if is_sure(at.board, at.position))
        if state := next(sure, None):
            games = [play_games(state.board, state.position, p, 0, 4) for p in ("quick", "sweep")]
            assert games[0].wins.all()
            rounds.append([each.rounds.mean() for each in games])
    coach, sweep = np.mean(rounds, axis=0)
    assert len(rounds) > 6
    assert coach <= sweep + 0.1


def test_a_sure_game_is_won_by_the_sweep_and_an_opening_is_not_sure():
    states = list(decisions(2, level="captain"))
    assert not is_sure(states[0].board, states[0].position)
    state = next(at for at in states if is_sure(at.board, at.position))
    while state.seat is not None:
        play(state, sweep_move(state.board, state.position))
    assert state.position.winner == 0
    assert not is_sure(state.board, state.position)


@pytest.mark.parametrize(("round_now", "expected"), [(290, True), (300, False)])
def test_a_game_that_runs_out_of_rounds_is_not_sure(round_now, expected):
    state = draw("R1-" * 12 + "G1", round=round_now)
    assert is_sure(state.board, state.position) is expected


def test_a_finished_game_has_no_advice():
    state = deal(1)
    play_out(state.board, state.position)
    with pytest.raises(ValueError, match="game is over"):
        advise(state.board, state.position)


def test_naming_the_levels_does_not_load_numba_and_warming_up_works():
    code = "import sys, engine.network.coach.levels; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
    warm_up()


def test_simulate_reports_the_coachs_interval_and_cpu_time():
    result = CliRunner().invoke(command, "--player coach --games 6", catch_exceptions=False)
    shown = {line[:15].strip(): line[15:].strip() for line in result.stdout.splitlines()}
    wins = round(6 * float(shown["Red wins"][:-1]) / 100)
    assert wins >= 5
    assert shown["Red, 95% range"] == "{:.1%}-{:.1%}".format(*win_interval(wins, 6))
    assert float(shown["CPU s a game"]) > 0
    assert "only go with --player coach" in CliRunner().invoke(command, "--effort full").stderr


@pytest.mark.parametrize(("wins", "games"), [(0, 9), (9, 9), (754, 800)])
def test_the_interval_is_wilsons(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert win_interval(wins, games) == pytest.approx(tuple(expected), abs=1e-4)
