"""Choosing a map, and the tutorial's moves."""

import random

import pytest

from game.models import Game
from game.network.tutorial import MOST_ACTIONS

pytestmark = pytest.mark.django_db

LINK = "https://netwars.example/play/epic/ring/1001/?factions=7&short=1"


def test_the_previews_code_leads_to_the_map_that_was_previewed(client):
    preview = client.get("/demo/", {"map": LINK}).json()
    code = preview["view"]["map"]["code"]
    assert preview["title"] == "Epic Ring 1001, 7 factions, short"
    for address in (f"/play/{code.lower()}/", f"/play/?size=classic&map={code}"):
        page = client.get(address, follow=True)
        assert page.context["opening"]["view"]["map"]["nodes"] == preview["view"]["map"]["nodes"]
        assert code in page.text


def test_mangled_codes_and_links_are_played_or_refused_but_never_fail(client):
    chance = random.Random(6)
    odd = [*"0Oo1Il-_ /?&=#%.:[]\\\x00\n²٣ßİ\u202e\U0001f600", "%ff", "/play/", "map=", "9" * 30]
    statuses = set()
    for _ in range(400):
        text = list(chance.choice([LINK, "AB04-K7CX", "/play/?map=AB04-K7CX", "4711"]))
        for _ in range(chance.randint(1, 4)):
            at = chance.randint(0, len(text))
            text[at : at + chance.randint(0, 2)] = chance.choice(odd)
        statuses.add(client.get("/play/", {"map": "".join(text)}).status_code)
    assert statuses == {302, 400}


def test_the_tutorial_plays_real_moves_and_stores_nothing(client):
    opening = client.get("/tutorial/").context["opening"]
    assert (opening["options"]["attacks"], len(opening["options"]["group"])) == ({10: [8]}, 3)
    answer = client.get("/tutorial/moves/?dice=1&actions=10>8,8>6,end").json()
    assert (answer["after"], [move["action"] for move in answer["moves"]]) == (
        2,
        ["end", "bot", "bot"],
    )
    assert answer["moves"][0]["events"][0]["income"] == 7
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("dice=1&actions=10>0", "aren't linked"),
        ("dice=1&actions=999>0", "no node 999"),
        ("dice=1&actions=bot", "can't play a person's turn"),
        ("dice=1&actions=resign,end", "game is over"),
        ("dice=1&actions=", "isn't an action"),
        ("dice=-1&actions=end", "dice"),
        ("dice=1&actions=" + "end," * MOST_ACTIONS, "Start it again"),
    ],
    ids=lambda text: text[:30],
)
def test_the_tutorial_refuses_what_cannot_be_played(client, query, reason):
    response = client.get(f"/tutorial/moves/?{query}")
    assert response.status_code == 400
    assert reason in response.json()["reason"]
