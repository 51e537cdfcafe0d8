"""The site tells nobody more of a game of Conquest than the rules show them."""

import json

import pytest

from game import broadcast, history, results, wire
from game.lobby.models import Table
from game.models import Game
from game.refusals import Refusal
from tests.game.conquest.wars import ask, explore, new_war, position_of, sync
from tests.game.lobby.people import game_of
from tests.games import play


def opening_for(person, game):
    return person.get(game.get_absolute_url()).context["opening"]


def home_of(game, seat=0):
    return position_of(game).cities_of(seat)[0].tile


def test_hidden_moves_are_neither_sent_nor_counted(ada, bob, monkeypatch):
    game, told = new_war(ada.player, bob.player, computers=()), []
    monkeypatch.setattr(broadcast, "publish_texts", lambda _, texts, *__: told.extend(texts))
    for kind in ("infantry", "fighter", "truck"):
        play(game, f"build {home_of(game)} {kind}")
    assert told == [0, 0, 0]
    assert (sync(game, bob.player)["moves"], opening_for(bob, game)["cursor"]) == ([], 0)
    play(game, "end")
    news = sync(game, bob.player)
    assert (news["after"], [move["action"] for move in news["moves"]]) == (0, [""])
    [answer] = ask(game, bob.player, wire.MakeMove(1, "end"))
    assert answer["after"] == 1
    with pytest.raises(Refusal, match="moved on"):
        ask(game, ada.player, wire.MakeMove(4, "end"))


def test_a_page_catches_up_from_any_cursor_across_keyframes(ada):
    game = new_war(ada.player)
    for number in range(60):
        play(game, f"build {home_of(game)} {('tank', 'truck')[number % 2]}")
    whole = sync(explore(game, 2), ada.player)["moves"]
    assert len(whole) == opening_for(ada, game)["cursor"]
    for after in (1, 49, 50, 51, 62, len(whole)):
        assert sync(game, ada.player, after)["moves"] == whole[after:]
    assert sync(game, ada.player, len(whole) + 1) == {"type": "reload"}


def test_a_spectator_sees_nothing_of_the_world_until_the_game_ends(ada, guest):
    game = explore(new_war(ada.player, visibility="public"), 3)
    view = opening_for(guest, game)["view"]
    assert (set(view["terrain"]), view["cities"], view["units"]) == ({"?"}, {}, {})
    assert {e["type"] for move in sync(game, None)["moves"] for e in move["events"]} == {"turn"}
    with pytest.raises(Refusal, match="no seat"):
        ask(game, None, wire.Ask("unit 4", 0))
    replay = f"/replays/{game.public_id}/"
    parts = ("data/", "turns/0/", "turns/0/seats/1/thinking/", "board.webp", "download/")
    for person in (ada, guest):
        assert {person.get(replay + part).status_code for part in parts} == {404}
    play(game, "resign")
    assert {guest.get(replay + part).status_code for part in parts} == {200}
    assert "?" not in opening_for(guest, game)["view"]["terrain"]


def test_a_question_about_an_enemy_unit_is_answered_like_one_about_no_unit(ada):
    game, reasons = new_war(ada.player), set()
    for number in (position_of(game).units_of(1)[0].id, 9999):
        with pytest.raises(Refusal) as refused:
            ask(game, ada.player, wire.Ask(f"unit {number}", 0))
        reasons.add(refused.value.reason.replace(str(number), "N"))
    assert len(reasons) == 1


@pytest.mark.parametrize("action", ["handover", "timeout", "play end"])
def test_a_page_cant_make_the_sites_own_moves(ada, action):
    game = new_war(ada.player)
    with pytest.raises(Refusal):
        ask(game, ada.player, wire.MakeMove(0, action))
    assert history.load_latest(game).cursor == 0


def test_a_drawn_map_number_is_long_and_hidden_until_the_end(ada):
    page = ada.post("/conquest/", size="32x32")
    game = Game.objects.get()
    assert int(game.map_number).bit_length() > 96
    for shown in (page, ada.get("/conquest/"), ada.get("/lobby/")):
        assert game.map_number not in shown.text
    play(game, "resign")
    assert game.map_number in ada.get(game.get_absolute_url()).text


def test_a_typed_map_number_is_announced_and_counts_for_nothing(ada, bob):
    assert "unrated" in ada.post("/conquest/", size="32x32", map_number="7").context["notice"]
    play(Game.objects.get(), "resign")
    fields = {"seat2-who": "open", "pace": "rapid", "visibility": "public", "rated": "on"}
    ada.post("/tables/new/?game=conquest", size="32x32", map_number="7", **fields)
    bob.act(table := Table.objects.get(), "join")
    game = game_of(table)
    assert not game.counts_for_ladder
    assert "The host chose map 7" in bob.get(game.get_absolute_url()).text
    play(game, "resign")
    results.deliver()
    assert not ada.player.records.exists()


def test_thinking_is_shown_live_only_to_the_player_of_an_unrated_solo_game(ada, bob):
    def look(person, game):
        return person.post(f"{game.get_absolute_url()}seats/{len(game.computers) - 1}/thinking/")

    solo = new_war(ada.player)
    assert look(bob, solo).status_code == 403
    assert look(ada, new_war(ada.player, number=8, counts_for_ladder=True)).status_code == 403
    assert look(ada, new_war(ada.player, bob.player)).status_code == 403
    assert json.loads(look(ada, solo).content)["frontier"]
    play(solo, "resign")
    results.deliver()
    assert not ada.player.records.exists()
    assert look(bob, new_war(computers=("bot", "general"), kind="exhibition")).status_code == 200
