"""Chat, presence and assists, as one page's visit asks for them."""

import json

import pytest
from django.contrib.auth import get_user_model
from django.http import Http404

from game import broadcast, chat, history, presence, wire
from game.models import Game, Report
from game.refusals import Refusal
from game.visits import Visit
from tests.games import choose_greedily, new_game, new_player, new_table_game, play

pytestmark = pytest.mark.usefixtures("inline_tasks", "fresh_limits")


@pytest.fixture
def heard(monkeypatch):
    """What was published, as (viewer, message)."""
    messages = []

    def note(_game, texts, _cursor=None):
        messages.extend((viewer, json.loads(text)) for viewer, text in texts.items())

    monkeypatch.setattr(broadcast, "publish_texts", note)
    return messages


@pytest.fixture
def people():
    return [new_player(name) for name in ("first", "second", "third")]


def visit(game, player, socket="socket"):
    return Visit(game.public_id, player, socket)


def sync(page, **details):
    return {(m := json.loads(text))["type"]: m for text in page.answer(wire.Sync(0, **details))}


def test_chat_reaches_the_players_but_no_spectator_and_nobody_who_blocked_its_author(people, heard):
    game = new_table_game(people)
    chat.block(people[2], people[0])
    visit(game, people[0]).answer(wire.Say("  <b>hi</b>\n\0\u202ethere "))
    assert [(viewer, m["lines"][0]["text"]) for viewer, m in heard] == [
        (0, "<b>hi</b> there"),
        (1, "<b>hi</b> there"),
    ]
    assert [len(sync(visit(game, each))["chat"]["lines"]) for each in people] == [1, 1, 0]
    assert "chat" not in sync(visit(game, None))
    with pytest.raises(Refusal, match="no seat"):
        visit(game, new_player()).answer(wire.Say("hello"))


def test_chat_that_is_empty_long_or_too_quick_is_refused(people):
    page = visit(new_table_game(people), people[0])
    for text in (" ", "x" * 201):
        with pytest.raises(Refusal, match="1 to 200 characters"):
            page.answer(wire.Say(text))
    for _ in range(8):
        page.answer(wire.Say("x" * 200))
    with pytest.raises(Refusal, match="too many lines of chat"):
        page.answer(wire.Say("x"))


def test_staff_ban_someone_from_a_report_that_quotes_the_chat(people, client):
    game = new_table_game(people)
    visit(game, people[1]).answer(wire.Say("<script>rude"))
    report_url = f"{game.get_absolute_url()}seats/1/report/"
    assert client.post(report_url, {}, "application/json").status_code == 404
    client.force_login(people[0].user)
    client.post(report_url, {"reason": "Rude"}, "application/json")
    report = Report.objects.get()
    client.force_login(get_user_model().objects.create_superuser("staff"))
    assert (
        "second: &lt;script&gt;rude" in client.get(f"/admin/game/report/{report.pk}/change/").text
    )
    client.post("/admin/game/report/", {"action": "ban", "_selected_action": report.pk})
    assert Report.objects.filter(is_handled=True, reported__user__is_active=False).count() == 1


def test_someone_is_connected_until_their_last_tab_closes(people):
    game = new_table_game(people)
    front, back = (visit(game, people[1], socket) for socket in ("front", "back"))
    sync(front)
    sync(back, looking=False)
    assert presence.is_looking(game, 1)
    front.leave()
    assert (sync(visit(game, None))["presence"]["seats"], presence.is_looking(game, 1)) == (
        [1],
        False,
    )
    back.leave()
    assert sync(visit(game, None))["presence"]["seats"] == []


def test_a_spectator_is_turned_out_of_a_game_made_private(people):
    page = visit(new_table_game(people), None)
    Game.objects.update(visibility="private")
    with pytest.raises(Http404):
        sync(page)


def test_a_hint_is_a_legal_move_for_its_asker_alone_and_is_recorded(people, heard):
    game = new_game(people[0])
    for assist in ("hints", "odds", "sweep-offer"):
        visit(game, people[0]).answer(wire.AskAssist(assist, 0))
    [(viewer, hints), _, (_, offer)] = heard
    assert (viewer, offer["answer"]) == (0, False)
    assert Game.objects.get().assists_used == ["hints", "odds"]
    play(game, hints["answer"][0]["action"])


def test_the_secret_changes_no_hint(people, heard):
    for key in (1, 2):
        game = new_game(people[0], key=key)
        visit(game, people[0]).answer(wire.AskAssist("hints", 0))
    assert heard[0] == heard[1]


def test_a_hint_for_a_position_that_has_passed_is_dropped(people, heard):
    game = new_game(people[0])
    play(game, choose_greedily(history.first_moment(game).state))
    heard.clear()
    visit(game, people[0]).answer(wire.AskAssist("hints", 0))
    assert (heard, Game.objects.get().assists_used) == ([], [])


def test_each_kind_of_game_refuses_its_assists(people):
    def refused(game):
        for assist in ("hints", "threats", "sweep", "sweep-offer", "odds"):
            try:
                visit(game, people[0]).answer(wire.AskAssist(assist, 0))
            except Refusal:
                yield assist

    casual = new_game(people[0])
    assert list(refused(casual)) == []
    assert list(refused(new_table_game(people))) == ["hints", "threats", "sweep", "sweep-offer"]
    counted = new_game(people[0], counts_for_ladder=True)
    assert list(refused(counted)) == list(refused(casual)) == ["hints", "threats"]
    play(counted, "resign")
    assert list(refused(casual)) == []


def test_a_stronger_computer_plays_its_turn_attack_by_attack(people):
    game = new_game(people[0], computers=[None, "captain", "bot", "bot", "bot"])
    visit(game, people[0]).answer(wire.MakeMove(0, "end"))
    run, latest = history.load_since(game, 1)
    turn = [move.action for move in run if move.seat == 1]
    assert (">" in turn[0], turn[-1], latest.state.seat) == (True, "end", 0)
