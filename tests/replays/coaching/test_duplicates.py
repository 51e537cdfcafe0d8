import pytest

from game import results
from game.models import Game
from replays.coaching import duplicates, jobs
from replays.coaching.models import Duplicate
from replays.file_format import read_replay
from replays.files import dump_replay
from replays.models import Entry
from replays.verification import verify
from tests.games import new_player, new_table_game, play
from tests.replays.coaching.playing import resigned_game, work_through_jobs

pytestmark = pytest.mark.django_db

CHALLENGE = "/duplicate/play/classic/grid/4711/"


@pytest.fixture(autouse=True)
def _few_trials(monkeypatch):
    monkeypatch.setattr(duplicates, "TRIALS", 3)


def data_url(game):
    return f"/replays/{game.public_id}/duplicate/data/"


def compare(client, game):
    client.post(data_url(game))
    work_through_jobs()
    return client.get(data_url(game)).json()


@pytest.mark.parametrize("step_seconds", [0, 10])
def test_the_coach_plays_the_same_map_as_a_real_game(client, player, monkeypatch, step_seconds):
    monkeypatch.setattr(jobs, "STEP_SECONDS", step_seconds)
    game = resigned_game(player, after=["end"], visibility="public")
    found = compare(client, game)
    coach_game = Duplicate.objects.get().coach_game
    own_view = client.get(f"/replays/{game.public_id}/data/").json()["view"]
    assert (coach_game.kind, found["coach"]["view"]) == ("duplicate", own_view)
    assert coach_game.secrets != game.secrets
    verify(read_replay(dump_replay(coach_game)))
    report, is_won = found["reports"][1], found["coach"]["result"]["winner"] == 0
    assert report["skill"] == 0
    assert report["start"] + report["luck"] == pytest.approx(int(is_won))
    assert 0 <= found["usual"]["wins"] <= found["usual"]["games"] == 3


def test_the_coachs_game_is_never_listed_and_goes_with_the_persons(client, player):
    game = resigned_game(player, visibility="public")
    compare(client, game)
    compare(client, game)
    results.deliver()
    assert [entry.game for entry in Entry.objects.all()] == [game]
    assert Game.objects.count() == 2
    game.delete()
    assert not Game.objects.exists()


def test_a_challenge_hides_the_coachs_game_until_the_persons_is_over(client, player):
    draft = client.get(CHALLENGE).context["opening"]
    assert (draft["title"], Game.objects.count()) == ("Duplicate: Classic Grid 4711", 0)
    assert client.post(CHALLENGE).json()["assists"] == ["sweep", "odds"]
    work_through_jobs()
    duplicate = Duplicate.objects.get()
    assert duplicate.coach_game.finished_at
    hidden = duplicate.coach_game.public_id
    closed = [f"/games/{hidden}/", f"/replays/{hidden}/", f"/replays/{hidden}/reviews/0/"]
    assert {client.get(url).status_code for url in [*closed, data_url(duplicate.game)]} == {404}
    play(duplicate.game, "resign")
    assert compare(client, duplicate.game)["status"] == "done"


def test_a_challenge_on_no_map_says_why(client):
    assert "size" in client.post("/duplicate/play/vast/grid/1/").json()["reason"].lower()


def test_only_a_game_against_plain_bots_can_be_compared(client, player):
    table = new_table_game([player, new_player()])
    for seat in (0, 1):
        play(table, "resign", seat)
    harder = resigned_game(player, computers=[None, "captain", "bot", "bot", "bot"])
    assert {client.post(data_url(game)).status_code for game in (table, harder)} == {404}
