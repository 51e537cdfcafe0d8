import io
import json
from datetime import timedelta

import pytest
from django.utils import timezone
from PIL import Image

from game.models import Game
from replays.files import dump_replay
from tests.games import new_game, new_player
from tests.replays.helpers import listed, shared_game

ROUTES = ("", "data/", "board.webp", "preview.jpg", "download/")
HIDDEN_MAP = 987654


def statuses(client, game):
    base = f"/replays/{game.public_id}/"
    found = [client.get(base + route).status_code for route in ROUTES]
    return [*found, client.post(base + "practice/", {"cursor": 0}).status_code]


def choose(client, game, visibility):
    return client.post(f"/replays/{game.public_id}/visibility/", {"visibility": visibility})


@pytest.fixture
def daily(archived, ada):
    until = timezone.now() + timedelta(hours=1)
    return archived(ada, number=HIDDEN_MAP, hides_map_number=True, embargo="d", embargo_until=until)


def test_a_game_made_private_vanishes_from_every_route_at_once(archived, ada, as_ada, client):
    game = archived(ada)
    assert statuses(client, game) == [200] * 5 + [302]
    thumbnail = f"/replays/{game.public_id}/board.webp"
    cached = {"If-None-Match": client.get(thumbnail)["ETag"]}
    assert client.get(thumbnail, headers=cached).status_code == 304
    assert client.get(thumbnail)["Cache-Control"] == "private, no-cache"

    choose(as_ada, game, "private")
    assert statuses(client, game) == [404] * 6
    assert client.get(thumbnail, headers=cached).status_code == 404
    assert listed(client) == listed(client, map=4711) == listed(client, "/players/Ada/") == []
    assert statuses(as_ada, game) == [200] * 5 + [302]
    assert listed(as_ada) == []
    assert as_ada.get("/players/Ada/").context["cards"][0]["marks"] == ["Private"]

    choose(as_ada, game, "public")
    assert listed(client) == [game.public_id]


def test_a_game_closed_behind_the_archives_back_isnt_listed(archived, client):
    archived()
    Game.objects.update(visibility="unlisted")
    assert listed(client) == []


def test_an_unlisted_game_opens_only_by_its_address(archived, ada, client):
    game = archived(ada, visibility="unlisted")
    assert listed(client) == listed(client, player="Ada") == []
    assert 'content="noindex"' in client.get(f"/replays/{game.public_id}/").text


def test_only_players_change_visibility_and_nobody_reopens_a_shared_game(ada, as_ada, client_for):
    bo = new_player("Bo")
    game = shared_game(ada, bo)
    assert choose(client_for(new_player("Cy")), game, "private").status_code == 403
    assert choose(client_for(bo), game, "private").status_code == 302
    assert choose(as_ada, game, "public").status_code == 403
    assert choose(as_ada, game, "secret").status_code == 403
    assert Game.objects.get().visibility == "private"


def test_an_unfinished_game_has_no_replay_and_keeps_its_dice(ada, as_ada):
    assert statuses(as_ada, new_game(ada)) == [302] + [404] * 5


def test_an_embargoed_game_is_listed_when_the_embargo_passes(daily, client, monkeypatch):
    assert statuses(client, daily) == [404] * 6
    assert listed(client) == listed(client, "/players/Ada/") == []
    monkeypatch.setattr(timezone, "now", lambda: daily.embargo_until + timedelta(seconds=1))
    assert listed(client) == listed(client, map=HIDDEN_MAP) == [daily.public_id]


def test_a_hidden_map_number_stays_hidden_even_from_its_player(daily, as_ada, client):
    base = f"/replays/{daily.public_id}/"
    branch = as_ada.post(base + "practice/", {"cursor": 0}).url
    for path in (base, base + "data/", base + "download/", "/players/Ada/", branch):
        assert str(HIDDEN_MAP) not in as_ada.get(path).text
    assert as_ada.get(base + "download/").status_code == 403
    assert json.loads(dump_replay(daily))["mapNumber"] is None
    assert listed(as_ada, "/players/Ada/") == [daily.public_id]
    assert listed(as_ada, "/players/Ada/", map=HIDDEN_MAP) == []
    assert client.get(branch).status_code == 404


def test_a_replays_link_unfurls_with_a_picture_of_its_board(archived, client):
    game = archived(win=True)
    address = f"http://testserver/replays/{game.public_id}/preview.jpg"
    assert f'"og:image" content="{address}"' in client.get(f"/replays/{game.public_id}/").text
    picture = Image.open(io.BytesIO(client.get(address).content))
    assert picture.size == (1200, 630)
    red, green, blue = picture.crop((500, 0, 1200, 630)).resize((1, 1)).getpixel((0, 0))
    assert red > max(green, blue)
