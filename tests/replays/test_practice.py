import pytest

from game import history, results
from game.models import Game
from replays.file_format import read_replay
from replays.files import dump_replay
from replays.practice import start_practice
from replays.recordings import replay_moves
from replays.verification import verify
from tests.games import new_game, new_player, play, play_to_end
from tests.replays.helpers import listed, shared_game


def turns_of(game, seat=0):
    return [cursor for cursor, (mover, _) in enumerate(history.unpack_moves(game)) if mover == seat]


def test_a_branch_begins_at_its_parents_position_with_fresh_dice(archived, ada):
    parent = archived()
    cursor = turns_of(parent)[8]
    branch, twin = (start_practice(parent, cursor, ada) for _ in range(2))
    moment = history.load_latest(branch)
    assert moment.cursor == cursor
    there = replay_moves(parent, cursor)[-1].after.state
    assert branch.rules.dump(moment.state) == parent.rules.dump(there)
    assert branch.secrets[0] == parent.secrets[0]
    assert branch.secrets[1]["first_move"] == cursor + 1
    assert branch.secrets[1]["key"] != twin.secrets[1]["key"]


def test_a_branch_of_a_branch_verifies_and_is_never_listed(archived, ada, as_ada):
    root = archived()
    branch = play_to_end(start_practice(root, turns_of(root)[3], ada))
    later = play_to_end(start_practice(branch, turns_of(branch)[4], ada))
    earlier = play_to_end(start_practice(branch, 0, ada))
    results.deliver()
    assert [len(verify(read_replay(dump_replay(game))).secrets) for game in (later, earlier)] == [
        3,
        1,
    ]
    assert (later.kind, later.counts_for_ladder) == ("practice", False)
    assert listed(as_ada) == [root.public_id]
    assert len(listed(as_ada, "/players/Ada/")) == 3
    response = as_ada.post(f"/replays/{later.public_id}/visibility/", {"visibility": "public"})
    assert response.status_code == 403


def test_a_branch_links_to_its_parent_while_that_is_open(archived, client):
    parent = archived()
    branch = client.post(f"/replays/{parent.public_id}/practice/", {"cursor": 2}).url
    assert f'href="/replays/{parent.public_id}/#2"' in client.get(branch).text
    Game.objects.filter(pk=parent.pk).update(visibility="private")
    assert parent.public_id not in client.get(branch).text
    parent.delete()
    assert "no longer open" in client.get(branch).text


def test_the_bot_plays_other_peoples_seats_in_a_branch(ada):
    parent = shared_game(new_player("Bo"), new_player("Cy"))
    branch = start_practice(parent, turns_of(parent, seat=1)[0], ada)
    assert list(branch.seats.values_list("number", "player")) == [(1, ada.pk)]
    play(branch, "end", seat=1)
    assert branch.open.moves.filter(seat=0, action="bot").exists()
    verify(read_replay(dump_replay(play_to_end(branch))))


@pytest.mark.parametrize("cursor", ["", "x", "-1", "100000", "a bot's turn"])
def test_practice_starts_only_at_a_persons_decision(archived, client, cursor):
    parent = archived()
    cursor = turns_of(parent, seat=1)[0] if cursor == "a bot's turn" else cursor
    response = client.post(f"/replays/{parent.public_id}/practice/", {"cursor": cursor})
    assert (response.status_code, Game.objects.count()) == (400, 1)


def test_branches_count_against_the_limit_on_new_games(archived, client, settings):
    settings.NEW_GAME_LIMIT = "1/minute"
    path = f"/replays/{archived().public_id}/practice/"
    assert [client.post(path, {"cursor": 0}).status_code for _ in range(2)] == [302, 429]


def test_the_last_round_is_the_others_latest_moves_even_mid_turn(ada, as_ada, client):
    game = new_game(ada)
    path = f"/replays/{game.public_id}/last-round/"
    assert as_ada.get(path).json()["moves"] == []
    play(game, "end")
    play(game, "end")
    answer = as_ada.get(path).json()
    assert [move["seat"] for move in answer["moves"]] == [1, 2, 3, 4]
    assert (answer["view"]["round"], answer["view"]["seat"]) == (2, 1)
    attacks = game.rules.options(history.load_latest(game).state, 0).attacks
    play(game, next(f"{source}>{targets[0]}" for source, targets in attacks.items()))
    assert as_ada.get(path).json() == answer
    assert client.get(path).status_code == 404
