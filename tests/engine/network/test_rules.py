import functools
import itertools
import json
from pathlib import Path

import numpy as np
import pytest

from engine.network.events import Battle, End, Out, Turn, read_log
from engine.network.kernel.bots import play_out
from engine.network.kernel.dice import draw_word
from engine.network.kernel.position import POSITION, new_board, new_position
from engine.network.kernel.recorded import record_bot_turn
from engine.network.odds import capture_chance
from engine.network.ruleset import NETWORK
from engine.network.settings import Settings, nodes_to_win, parse_settings
from engine.ruleset import BadSettings, IllegalAction, MalformedAction, Outcome
from tests.engine.network.drawn import draw, show

BOT_GAMES = [
    json.loads(line)
    for line in (Path(__file__).parent / "bot-games.jsonl").read_text().splitlines()
]
PUBLISHED_ODDS = {
    2: [0.833, 0.444, 0.148, 0.049, 0.005, 0.000, 0.000],
    3: [0.944, 0.741, 0.444, 0.214, 0.038, 0.001, 0.000],
    4: [0.981, 0.889, 0.691, 0.450, 0.128, 0.005, 0.000],
    6: [0.998, 0.982, 0.927, 0.811, 0.459, 0.053, 0.000],
    10: [1.000, 1.000, 0.998, 0.990, 0.921, 0.468, 0.003],
    20: [1.000, 1.000, 1.000, 1.000, 1.000, 0.995, 0.478],
}


def words(seed, count):
    stream = np.zeros(1, POSITION)[0]
    stream["dice"] = seed
    return [draw_word(stream) for _ in range(count)]


def dice_starting(coins):
    """A seed whose first coins are these, 1 being a hit."""
    return next(s for s in itertools.count() if f"{words(s, 1)[0]:064b}"[::-1].startswith(coins))


def act(state, text, coins="", seat=None):
    seat = state.seat if seat is None else seat
    return NETWORK.apply(state, seat, NETWORK.parse_action(text), dice_starting(coins))


@pytest.mark.parametrize("game", BOT_GAMES, ids=range(len(BOT_GAMES)))
def test_bots_play_the_recorded_games_exactly_with_and_without_a_log(game):
    nodes = len(game["owners"])
    board = new_board(
        nodes, game["links"], max(game["owners"]) + 1, nodes_to_win(nodes, short=False)
    )
    silent = new_position(board, game["owners"], game["armies"])
    silent["dice"] = game["dice"]
    logged, events = silent.copy(), []
    play_out(board, silent)
    while (seat := logged["seat"]) >= 0:
        events += read_log(record_bot_turn(board, logged), seat)
    for position in (silent, logged):
        assert position["round"] == game["rounds"]
        assert position["winner"] == (-1 if game["winner"] is None else game["winner"])
        assert position["owners"][:nodes].tolist() == game["final_owners"]
        assert position["armies"][:nodes].tolist() == game["final_armies"]
    attacks = [[event.source, event.target] for event in events if isinstance(event, Battle)]
    assert attacks == game.get("attacks", attacks)
    assert events[-1] == End(game["winner"])


def test_the_dice_are_splitmix64():
    assert words(0, 2) == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize("attackers", PUBLISHED_ODDS)
def test_the_odds_match_the_published_table(attackers):
    odds = [round(capture_chance(attackers, d), 3) for d in (1, 2, 3, 4, 6, 10, 20)]
    assert odds == PUBLISHED_ODDS[attackers]


def test_the_odds_follow_the_rule_books_recurrence_for_any_stack():
    @functools.cache
    def chance(a, d):
        if a == 1 or d <= 0:
            return float(a > 1)
        return (chance(a - 1, d - 1) + chance(a, d - 1) + chance(a - 1, d)) / 3

    for a, d in itertools.product((1, 2, 5, 33, 90), (0, 1, 2, 7, 34, 88)):
        expected = (chance(a, d) + 2 * chance(a, d - 1) + chance(a, d - 2)) / 4
        assert capture_chance(a, d) == pytest.approx(expected, abs=1e-12)
    assert capture_chance(20_000, 20_000) == pytest.approx(0.5, abs=0.002)


@pytest.mark.parametrize(
    ("before", "coins", "volleys", "after"),
    [
        ("R3-G2-Y1", "11", [(3, 2), (3, 1), (3, 0)], "R1-R2-Y1"),
        ("R3-G0-Y1", "00", [(3, 0), (3, 0), (3, 0)], "R1-R2-Y1"),
        ("R2-G2-Y1", "100001", [(2, 2), (2, 1), (2, 1), (2, 1), (1, 1)], "R1-G1-Y1"),
        ("R2-G1-Y1", "0011", [(2, 1), (2, 1), (2, 1), (1, 0)], "R1-G0-Y1"),
    ],
)
def test_a_battle_follows_its_coins(before, coins, volleys, after):
    state, events = act(draw(before), "0>1", coins)
    assert (events[0].volleys, show(state)) == (volleys, after)


def test_a_long_battle_reads_on_into_the_next_words():
    _, [battle, *_] = NETWORK.apply(draw("R90-G90-Y1"), 0, NETWORK.parse_action("0>1"), 7)
    losses = np.array(battle.volleys[2:-1]) - np.array(battle.volleys[3:])
    coins = "".join(f"{defender}{attacker}" for attacker, defender in losses)
    assert len(coins) > 128
    assert "".join(f"{word:064b}"[::-1] for word in words(7, 12))[2:].startswith(coins)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("G1-R1-R1-R1-G1", "G1-R3-R1-R2-G1"),
        ("R1-G1-R1-R0-G1", "R1-G1-R2-R1-G1"),
        ("R1-R1-G1-R1-R1", "R1-R3-G1-R1-R1"),
    ],
)
def test_the_largest_group_is_reinforced_round_its_border(before, after):
    assert show(act(draw(before), "end")[0]) == after


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("0>9", "no node 9"),
        ("2>1", "Node 2 isn't yours"),
        ("0>1", "Node 1 is already yours"),
        ("1>2", "needs 2 armies, and node 1 has 1"),
        ("0>2", "aren't linked"),
        ("bot", "a person's turn"),
    ],
)
def test_an_illegal_action_is_refused_with_its_reason(text, reason):
    with pytest.raises(IllegalAction, match=reason):
        act(draw("R5-R1-G4"), text)


@pytest.mark.parametrize("text", ["", "7>", "-1>2", "1>2\n", "١>٢", "1000>1", "END"])
def test_text_that_is_no_action_is_malformed(text):
    with pytest.raises(MalformedAction):
        NETWORK.parse_action(text)


def test_a_faction_wins_the_moment_it_holds_enough_and_gets_no_reinforcement():
    state, events = act(draw("R9-G0-G0-G0-Y1", win_at=3, people=()), "bot")
    assert (show(state), events[-1]) == ("R1-R1-R7-G0-Y1", End(0))


def test_a_faction_without_nodes_is_out_and_its_turn_is_skipped():
    state, events = act(draw("R3-G0-Y1"), "0>1")
    assert events[-1] == Out(1)
    assert act(state, "end")[1][-1] == Turn(2, 1)


def test_the_game_ends_when_its_last_person_is_wiped_out():
    state, _ = act(draw("R0-G3-Y1-Y1-B9", seat=1), "1>0")
    assert NETWORK.outcome(state) == Outcome(winner=None, ranks=(4, 1, 1, 3), rounds=1)


def test_a_game_undecided_after_round_300_has_no_winner():
    state, _ = act(draw("R1-G1", round=300), "end")
    assert NETWORK.outcome(state) is None
    outcome = NETWORK.outcome(act(state, "bot")[0])
    assert (outcome.winner, outcome.rounds) == (None, 300)


def test_someone_who_leaves_ranks_last_even_if_their_seat_wins():
    state, _ = act(draw("R9-G0-G1-Y1-B1", win_at=2, people=(0, 1)), "resign")
    outcome = NETWORK.outcome(act(state, "bot")[0])
    assert outcome == Outcome(winner=0, ranks=(4, 1, 1, 1), rounds=1)
    assert not outcome.is_won_by(0)


def test_running_out_of_time_ends_the_turn():
    assert act(draw("R1-G1"), "timeout")[1] == act(draw("R1-G1"), "end")[1]


@pytest.mark.parametrize(
    ("fields", "figures"),
    [
        ({}, (5, 6, 20, 24)),
        ({"size": " Large "}, (5, 12, 40, 48)),
        ({"size": "epic"}, (6, 20, 67, 96)),
        ({"factions": "4"}, (4, 8, 27, 26)),
        ({"factions": 7, "short": "1"}, (7, 4, 13, 19)),
    ],
)
def test_settings_give_the_rule_books_figures(fields, figures):
    game = parse_settings(fields)
    assert (game.factions, game.nodes_each, game.armies_each, game.win_at) == figures


@pytest.mark.parametrize(
    "fields", [{"size": "huge"}, {"layout": 3}, {"factions": 9}, {"factions": "x"}, {"short": "?"}]
)
def test_impossible_settings_are_refused_by_name(fields):
    with pytest.raises(BadSettings, match=next(iter(fields))):
        parse_settings(fields)


@pytest.mark.parametrize("number", [0, 2**32])
def test_a_map_number_out_of_range_is_refused(number):
    with pytest.raises(BadSettings, match="from 1 to 4,294,967,295"):
        NETWORK.set_up(Settings(), number, [0])
