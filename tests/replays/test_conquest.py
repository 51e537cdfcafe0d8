"""A finished game of Conquest: its turns, its file, its picture and practice."""

import io
from itertools import pairwise
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from game import history, results, wire
from game.models import Game
from replays.files import dump_replay
from replays.practice import start_practice
from tests.game.conquest.wars import ask, explore, finished_war, position_of, sync
from tests.games import new_player, play
from tests.replays.helpers import listed
from tests.scenarios.conquest_page import reduce, unpack

pytestmark = pytest.mark.usefixtures("db", "fresh_limits")

RECORDED = Path(__file__).with_name("stored") / "conquest-1.json"


def upload(client, content):
    client.post("/replays/upload/", {"file": SimpleUploadedFile("war.json", content)})
    return Game.objects.latest("pk")


def read(client, game, part):
    return client.get(f"/replays/{game.public_id}/{part}").json()


@pytest.mark.parametrize("viewer", ["", "seats/0/", "seats/1/"])
def test_each_turns_events_lead_to_the_next_turns_view(client, ada, viewer):
    game = finished_war(ada, rounds=9)
    count = len(read(client, game, "data/")["turns"])
    turns = [read(client, game, f"turns/{index}/{viewer}") for index in range(count)]
    assert ("?" in turns[0]["view"]["terrain"]) == bool(viewer)
    for turn, following in pairwise(turns):
        view = unpack(turn["view"])
        for event in turn["events"]:
            reduce(view, event)
        assert view == unpack(following["view"])
    for missing in (f"turns/{count}/", "turns/0/seats/2/", "turns/0/seats/0/thinking/"):
        assert client.get(f"/replays/{game.public_id}/{missing}").status_code == 404


def test_it_is_listed_under_its_size_with_a_picture_of_its_world(client, ada):
    game = finished_war(ada, visibility="public")
    results.deliver()
    assert listed(client, size="32x32") == [game.public_id]
    assert listed(client, size="classic") == []
    picture = Image.open(io.BytesIO(client.get(f"/replays/{game.public_id}/board.webp").content))
    pixels = picture.convert("RGB").resize((30, 25)).get_flattened_data()
    assert 0.3 < sum(blue > red for red, _, blue in pixels) / len(pixels) < 0.95  # The sea.


def test_a_downloaded_game_uploads_to_the_same_turns(client, ada):
    game = finished_war(ada)
    copy = upload(client, dump_replay(game))
    assert copy.kind == "uploaded"
    assert read(client, copy, "data/")["turns"] == read(client, game, "data/")["turns"]
    assert read(client, copy, "turns/5/") == read(client, game, "turns/5/")


def test_the_recorded_game_uploads_and_seeks_to_its_conquest(client):
    game = upload(client, RECORDED.read_bytes())
    data = read(client, game, "data/")
    last = read(client, game, f"turns/{len(data['turns']) - 1}/")["view"]
    assert {city["owner"] for city in last["cities"].values()} - {None} == {
        data["result"]["winner"]
    }


def test_practice_hands_the_other_person_to_the_computer_and_is_itself_a_replay(client, ada):
    parent = finished_war(ada, new_player("Bob"), computers=())
    cursor, _, seat, _ = read(client, parent, "data/")["turns"][3]
    branch = start_practice(parent, cursor, ada)
    opening = wire.encode(branch.rules.view(history.load_latest(branch).state, seat))
    assert opening == wire.encode(parent.rules.view(history.load_at(parent, cursor).state, seat))
    assert sync(branch, ada)["moves"] == []
    home = position_of(branch).cities_of(seat)[0].tile
    assert ask(branch, ada, wire.MakeMove(0, f"build {home} truck"))[0]["after"] == 0
    explore(branch, 2)
    assert {move["seat"] for move in sync(branch, ada)["moves"]} == {0, 1}
    play(branch, "resign", seat)
    assert sync(branch, ada, 1) == {"type": "reload"}
    copy = upload(client, dump_replay(branch))
    assert copy.kind == "uploaded"
    assert len(read(client, copy, "data/")["turns"]) == 9
