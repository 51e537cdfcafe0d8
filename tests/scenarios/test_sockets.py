"""Whole games and bad messages, over real sockets to a running site."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.client import Tab, Visitor


@pytest.fixture
def tab(site):
    return Visitor(site.url).start_game()


def replayed(tab):
    """Every move of the game, as the server has it."""
    return Tab(tab.visitor, tab.opening).moves


@pytest.mark.parametrize("path", ["classic/grid/4711/", "epic/ring/9/?factions=8&short=1"])
def test_a_guest_plays_a_whole_game_against_the_bots(site, path):
    tab = Visitor(site.url).start_game(f"/play/{path}")
    tab.play_to_end()
    assert tab.moves[-1]["events"][-1] == {"type": "end", "winner": tab.result["winner"]}
    assert replayed(tab) == tab.moves
    assert tab.move("end") == {"type": "refused", "code": "illegal", "reason": "The game is over."}


def test_the_bots_whole_round_arrives_in_one_message(tab):
    tab.move("end")
    round_of_bots = tab.receive()
    assert [move["seat"] for move in round_of_bots["moves"]] == [1, 2, 3, 4]
    assert round_of_bots["options"] is not None


def test_a_move_sent_twice_is_played_once(tab):
    message = {"type": "move", "after": 0, "action": tab.first_action()}
    assert tab.ask(message)["type"] == "moves"
    assert tab.ask(message)["code"] == "stale"
    assert len(replayed(tab)) == 1


def test_a_second_tab_follows_and_can_take_over(tab):
    other = Tab(tab.visitor, tab.opening)
    tab.move(tab.first_action())
    other.receive()
    other.move(other.first_action())
    tab.receive()
    assert len(tab.moves) == 2
    assert tab.moves == other.moves


@pytest.mark.parametrize(
    ("message", "code", "cause"),
    [
        ("{", "malformed", "truncated"),
        (b"\xff\xfe", "malformed", "can't be read"),
        (b'{"type":"move","after":0,"action":"\xff"}', "malformed", "can't be read"),
        ("", "malformed", "truncated"),
        ("[]", "malformed", "Expected `object`"),
        ('{"x":' + "[" * 1000, "malformed", "can't be read"),
        ('{"type":"win"}', "malformed", "'win'"),
        ('{"type":"move","after":0}', "malformed", "`action`"),
        ('{"type":"sync","after":-1}', "malformed", "after"),
        ('{"type":"sync","after":99999999999999999999}', "malformed", "after"),
        ('{"type":"move","after":0,"action":"north"}', "malformed", "'north' isn't an action"),
        ('{"type":"move","after":0,"action":"0>99"}', "illegal", "no node 99"),
        ('{"type":"move","after":0,"action":"bot"}', "illegal", "person's turn"),
        ('{"type":"move","after":0,"action":"timeout"}', "illegal", "clock"),
        ('{"type":"move","after":5,"action":"end"}', "stale", "moved on"),
        (json.dumps({"type": "move", "after": 0, "action": "e" * 1024}), "oversized", "1,024"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_message_is_refused_with_its_cause_and_changes_nothing(tab, message, code, cause):
    tab.socket.send(message)
    refusal = tab.receive()
    assert (refusal["type"], refusal["code"]) == ("refused", code)
    assert cause in refusal["reason"]
    assert tab.move("end")["after"] == 0


@pytest.mark.parametrize("action", ["end", "resign"])
def test_nobody_can_move_in_anothers_game(site, tab, action):
    stranger = Visitor(site.url)
    stranger.start_game()
    spectator = Tab(stranger, tab.opening)
    assert spectator.options is None
    assert spectator.move(action)["code"] == "forbidden"
    assert replayed(tab) == []


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_a_socket_from_another_origin_is_turned_away(tab, origin):
    with pytest.raises(InvalidStatus, match="403"):
        tab.visitor.open_socket(tab.opening["socket"], origin)


def test_a_socket_to_no_game_is_closed_with_its_own_code(site):
    with pytest.raises(ConnectionClosed) as closed:
        Visitor(site.url).open_socket("/sockets/games/000000000000/").recv(10)
    assert closed.value.rcvd.code == 4404


def test_resigning_ends_the_game_as_a_loss(tab):
    tab.move("resign")
    assert tab.result == {"winner": None, "ranks": [5, 1, 1, 1, 1], "rounds": 1}


def test_a_bots_turn_cut_off_by_a_crash_is_played_once_after_the_restart(own_site):
    tab = Visitor(own_site.url).start_game()
    own_site.kill()
    # The stored state of a crash between a move's commit and the bots' answer.
    own_site.run_python(
        "from game import moves, models\nmoves.queue_computer = print\n"
        "moves.make_move(models.Game.objects.get(), 0, 'end', 0)"
    )
    own_site.start()
    tab.reconnect()
    tab.wait_for_turn()
    assert [move["seat"] for move in tab.moves] == [0, 1, 2, 3, 4]
    tab.play_to_end()
    assert replayed(tab) == tab.moves
