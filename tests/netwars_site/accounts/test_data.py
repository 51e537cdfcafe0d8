import io
import json
import zipfile
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.utils import timezone

from engine.network.ruleset import NETWORK
from game import history
from game.models import Game, Player
from game.openings import list_names
from game.starting import draft_game, start_game
from netwars_site.accounts.models import User
from replays.files import dump_replay
from replays.models import Upload
from tests.games import new_game, new_player, play
from tests.people import PASSWORD, signed_in_name

pytestmark = pytest.mark.usefixtures("fresh_limits")


@pytest.fixture
def player(ada):
    return Player.objects.create(user=ada)


def resigned(game):
    play(game, "resign")
    return Game.objects.get(pk=game.pk)


def shared_game(*players):
    computers = [None, None, *new_game().computers[2:]]
    draft = draft_game(NETWORK, NETWORK.parse_settings({}), 4711, computers=computers)
    return start_game(draft, dict(enumerate(players)))


def uploaded_game(player):
    game = resigned(new_game(kind=Game.Kind.UPLOADED))
    game.seats.all().delete()
    Upload.objects.create(game=game, player=player, names=[None] * len(game.computers))
    return game


def download(client):
    archive = zipfile.ZipFile(io.BytesIO(client.post("/accounts/download/").content))
    return {path: archive.read(path) for path in archive.namelist()}


def delete(client, name="ada", password=PASSWORD):
    return client.post("/accounts/delete/", {"name": name, "password": password})


def test_the_download_holds_the_account_and_all_their_games_and_no_others(as_ada, ada, player):
    EmailAddress.objects.create(user=ada, email="ada@example.org")
    User.objects.update(preferences={"speed": 2})
    finished, unfinished = resigned(new_game(player)), new_game(player)
    upload = uploaded_game(player)
    play(unfinished, "end")
    grace = new_player("Grace")
    resigned(new_game(grace))
    player.follows.create(followed=grace)
    new_player("Edsger").blocks.create(blocked=player)
    player.chat_lines.create(game=finished, seat=0, text="Good game")
    files = download(as_ada)
    assert ada.password.encode() not in b"".join(files.values())
    assert files.pop(f"replays/{finished.public_id}.json") == dump_replay(finished)
    assert files.pop(f"uploads/{upload.public_id}.json") == dump_replay(upload)
    assert json.loads(files.pop(f"moves/{unfinished.public_id}.json"))["moves"] == ["end"]
    assert json.loads(files.pop("account.json"))["addresses"][0]["email"] == "ada@example.org"
    assert json.loads(files.pop("settings.json"))["preferences"] == {"speed": 2}
    assert len(json.loads(files.pop("games.json"))) == 2
    people = json.loads(files.pop("people.json"))
    assert (people["following"], people["blocking"]) == (["Grace"], [])
    assert [line["text"] for line in people["chat"]] == ["Good game"]
    assert list(files) == ["ladder.json"]


def test_the_download_keeps_live_dice_and_hidden_map_numbers_secret(as_ada, player):
    hidden = {"number": 918273645, "key": 0xFEEDFACE, "hides_map_number": True}
    new_game(player, **hidden)
    resigned(new_game(player, embargo_until=timezone.now() + timedelta(days=1), **hidden))
    everything = b"".join(download(as_ada).values())
    assert b"resign" in everything
    assert b"918273645" not in everything
    assert b"feedface" not in everything


def test_downloads_are_limited(as_ada):
    assert [as_ada.post("/accounts/download/").status_code for _ in range(6)] == [200] * 5 + [429]


def test_deleting_takes_the_name_and_the_password(as_ada):
    assert "can’t be undone" in as_ada.get("/accounts/delete/").text
    assert "isn’t your name" in delete(as_ada, name="Grace").text
    assert "isn’t your password" in delete(as_ada, password="wrong").text
    assert signed_in_name(as_ada) == "Ada"


def test_deleting_takes_the_games_that_were_theirs_alone(as_ada, player):
    new_game(player), resigned(new_game(player)), uploaded_game(player)
    someone_elses = new_game()
    delete(as_ada)
    assert list(Game.objects.all()) == [someone_elses]
    assert not User.objects.exists()
    assert signed_in_name(as_ada) is None


def test_shared_games_are_resigned_and_stay_without_the_name(as_ada, player):
    grace = new_player("Grace")
    going, left, over = (shared_game(player, grace) for _ in range(3))
    play(left, "resign")
    play(over, "resign", seat=1)
    play(over, "resign")
    delete(as_ada)
    for game in (going, left, over):
        game.refresh_from_db()
        assert list_names(game)[:2] == [None, "Grace"]
    assert NETWORK.is_computer(history.load_latest(going).state, 0)
    assert going.finished_at is None
