import pytest

from game.models import Game, Player
from ladder import levels
from ladder.models import Attempt, GradedMap
from ladder.sizes import GRADERS
from tests.ladder.climbing import lose, new_account, read_rows, start_by_post, start_level, win
from tests.people import sign_up

pytestmark = pytest.mark.django_db

TABLE = levels.table_of("classic")
FIRST, SECOND = "/ladder/classic/levels/1/", "/ladder/classic/levels/2/"


@pytest.fixture(autouse=True)
def _par_of_six(db):
    GradedMap.objects.filter(pk=levels.list_levels("classic")[0].map_id).update(par=6)


@pytest.mark.parametrize("size", ["classic", "large", "epic"])
def test_a_fresh_site_shows_fifty_levels_and_stores_no_game(client, size):
    assert len(client.get(f"/ladder/{size}/").context["steps"]) == 50
    for rest in ("levels/50/", "levels/50/board.webp", "rated/", "people/"):
        assert client.get(f"/ladder/{size}/{rest}").status_code == 200
    assert (Game.objects.count(), Player.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    "rest",
    ["huge/", "classic/levels/51/", "classic/?page=0", "classic/?page=x", "classic/?page=1e99"],
)
def test_what_does_not_exist_is_not_found(client, rest):
    assert client.get(f"/ladder/{rest}").status_code == 404


def test_only_a_win_opens_the_next_level_and_an_open_one_can_be_played_again(ada, client):
    lose(start_by_post(client, FIRST))
    refused = client.post(SECOND)
    assert (refused.status_code, "Win level 1" in refused.text) == (403, True)
    won = win(start_by_post(client, FIRST))
    assert start_by_post(client, SECOND).attempt.level.number == 2
    assert start_by_post(client, FIRST) != won


def test_starting_a_level_again_goes_back_to_the_open_game(ada):
    assert start_level(ada) == start_level(ada)


@pytest.mark.parametrize(("rounds", "stars"), [(5, 3), (6, 3), (7, 2), (9, 2), (10, 1)])
def test_stars_go_by_rounds_against_par(rounds, stars):
    assert levels.count_stars(rounds, par=6) == stars


def test_the_best_stars_stay_even_when_par_changes(ada):
    game = start_level(ada)
    GradedMap.objects.update(par=1)
    win(game, rounds=[6])
    win(start_level(ada), rounds=[9])
    assert levels.read_progress(ada, "classic")[1][:3] == (3, 6, 2)


def test_standings_go_by_level_then_stars_then_tries_then_who_was_first():
    late, tries, early, stars, level = map(
        new_account, ["late", "tries", "early", "stars", "level"]
    )
    lose(start_level(tries))
    for player in (tries, early, late, level):
        win(start_level(player), rounds=[8])
    win(start_level(stars), rounds=[6])
    win(start_level(level, 2), rounds=range(12, 99))
    lose(start_level(new_account("winless")))
    assert [name for _, name in read_rows(TABLE)] == ["level", "stars", "early", "late", "tries"]


def test_a_guests_progress_stats_and_open_game_carry_over_at_sign_up(client):
    win(start_by_post(client, FIRST))
    unfinished = start_by_post(client, SECOND)
    assert read_rows(TABLE) == []
    sign_up(client, "newcomer")
    assert read_rows(TABLE) == [(1, "newcomer")]
    win(unfinished)
    assert client.get("/ladder/classic/").context["progress"].reached == 2
    assert "2 games · 100% won" in client.get("/players/newcomer/").text


def test_a_level_shows_peoples_win_rate_and_each_persons_fastest_win(ada, client):
    hidden = new_account("hidden")
    hidden.user.game_visibility = "private"
    secret = win(start_level(hidden), rounds=[7])
    slow, fast = win(start_level(ada), rounds=[9]), win(start_level(ada), rounds=[6])
    lose(start_level(ada))
    page = client.get(FIRST)
    assert page.context["wins"] == [Attempt.objects.get(game=game) for game in (fast, secret)]
    assert page.context["level"].map.people_win_rate == 0.75
    assert [game.public_id in page.text for game in (fast, slow, secret)] == [True, False, False]


def test_new_shipped_data_updates_par_and_keeps_peoples_results(ada):
    played = win(start_level(ada)).attempt.map
    levels.install_levels("classic")
    kept = levels.list_levels("classic")[0].map
    shipped = GRADERS["classic"].shipped_levels()[0]
    assert (kept, kept.par, kept.people_wins) == (played, shipped.trial.par, 1)
    assert GradedMap.objects.count() == 50
