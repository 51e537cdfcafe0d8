import pytest
from django.contrib.sessions.models import Session

from game.models import Game, Player
from tests.games import play

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("path", ["/", "/demo/", "/rules/", "/play/classic/grid/4711/"])
def test_opening_an_address_stores_nothing(client, path):
    assert client.get(path).status_code == 200
    assert [model.objects.count() for model in (Game, Player, Session)] == [0, 0, 0]


def test_the_first_move_stores_the_map_that_was_shown_and_never_shows_its_secret(client):
    path = "/play/large/ring/7/?factions=6&short=1"
    shown = client.get(path).context["opening"]
    stored = client.post(path)
    assert stored.json()["view"] == shown["view"]
    assert stored.json()["links"]["again"] == path
    assert stored.json()["links"]["next"] == path.replace("/7/", "/8/")
    page = client.get(stored.json()["url"])
    assert page.context["title"] == "Large Ring 7, 6 factions, short"
    secret = Game.objects.get().secrets[0]["key"]
    assert secret not in page.text + stored.text


def test_two_games_on_one_map_have_different_dice(client):
    first, second = (client.post("/play/classic/grid/1/").json() for _ in range(2))
    assert first["commitment"] != second["commitment"]


def test_home_lists_only_the_visitors_unfinished_games(client, django_user_model):
    urls = [client.post(f"/play/classic/grid/{number}/").json()["url"] for number in (1, 2)]
    play(Game.objects.get(map_number="1"), "resign")
    home = client.get("/").text
    assert (urls[0] in home, urls[1] in home) == (False, True)
    client.cookies.clear()
    assert urls[1] not in client.get("/").text


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/play/huge/grid/1/", "size must be classic, large or epic"),
        ("/play/classic/maze/1/", "layout must be"),
        ("/play/classic/grid/0/", "from 1 to 4,294,967,295"),
        ("/play/classic/grid/1/?factions=3", "from 4 to 8"),
        ("/play/?map=abc", "map number must be a whole number"),
        ("/demo/?map=4294967296", "map number must be a whole number"),
    ],
)
def test_a_map_that_cannot_exist_is_refused_with_the_reason(client, path, reason):
    response = client.get(path)
    assert response.status_code == 400
    assert reason in response.text


def test_the_form_leads_to_the_map_as_it_was_typed(client):
    assert client.get("/play/?size=Epic&layout=ring&map=+12+").url == "/play/epic/ring/12/"


def test_the_last_map_is_followed_by_the_first(client):
    links = client.get("/play/classic/grid/4294967295/").context["opening"]["links"]
    assert links["next"] == "/play/classic/grid/1/"


def test_the_rules_page_shows_the_engines_odds(client):
    page = client.get("/rules/")
    assert page.context["odds"]["rows"][0]["chances"][:3] == [83.3, 44.4, 14.8]
    assert "Jim Rutt" in page.text
    assert "Max Bittker" in page.text
