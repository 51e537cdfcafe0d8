from datetime import UTC, datetime

import pytest

from benchmarks.ladder_ratings import simulate_ratings
from game.models import Follow, Game
from ladder import rated, ratings, skill, standings
from ladder.models import GradedMap, Standing
from ladder.skill import Skill
from tests.game.racing import in_threads
from tests.games import new_game
from tests.ladder.climbing import (
    easy_map,
    finish_table,
    lose,
    new_account,
    read_rows,
    start_by_post,
    start_level,
    win,
)

pytestmark = pytest.mark.django_db

RATED, PEOPLE = "rated:classic", "people:classic"
PAGE = "/ladder/classic/rated/"


@pytest.fixture
def pool(db):
    return [rated.add_to_pool(easy_map(index)) for index in range(10, 22)]


def rating_of(player, table=RATED):
    return standings.find(table, player).figures["rating"]


def test_ratings_recover_the_order_of_players_of_known_strength():
    assert simulate_ratings(players=40, games=60)[60] > 0.95


def test_a_hard_map_pays_more_and_costs_less_than_an_easy_one():
    def after(win_rate, rank):
        return skill.rate([Skill(), skill.skill_of_map(win_rate)], [rank, 2])[0].mu

    assert after(0.1, 1) > after(0.9, 1) > 1500 > after(0.1, 3) > after(0.9, 3)


def test_a_rated_game_moves_the_rating_and_its_history(ada, client, pool):
    first = win(start_by_post(client, PAGE))
    higher = rating_of(ada)
    lose(start_by_post(client, PAGE))
    history = client.get(PAGE).context["history"]
    assert [round(each) for each in history] == [1500, higher, rating_of(ada)]
    assert 1500 < higher > rating_of(ada)
    assert f"+{higher - 1500}" in client.get(f"/ladder/results/{first.public_id}/").text


def test_a_guest_is_sent_to_sign_in(client):
    assert client.post(PAGE).url.startswith("/accounts/login/")
    assert not Game.objects.exists()


def test_the_deal_is_near_the_rating_and_never_a_map_that_was_played_before(ada):
    seen, unseen, too_hard = (rated.add_to_pool(easy_map(index)) for index in (17, 18, 49))
    new_game(ada, seen.number, {"layout": seen.layout})
    assert lose(rated.start_rated("classic", ada)).attempt.map == unseen
    fresh = rated.start_rated("classic", ada).attempt.map
    assert fresh not in (seen, unseen, too_hard)
    assert fresh.win_rate > 0


def test_a_map_leaves_the_pool_once_enough_people_have_played_it(pool):
    GradedMap.objects.update(people_games=rated.GAMES_A_MAP)
    assert not rated.list_pool("classic").exists()


def test_two_clicks_at_once_deal_one_game_and_each_size_has_its_own(transactional_db, pool):
    ada = new_account("ada")
    assert len(set(in_threads(lambda _: rated.start_rated("classic", ada), range(4)))) == 1
    rated.add_to_pool(easy_map(18, "large"))
    rated.start_rated("large", ada)
    assert Game.objects.count() == 2


def test_a_rated_maps_number_is_hidden_until_the_game_ends(ada, client):
    game = start_by_post(client, PAGE)
    pages = [game.get_absolute_url(), "/", PAGE, "/players/ada/", f"/replays/{game.public_id}/"]
    assert not any(game.map_number in client.get(path, follow=True).text for path in pages)
    lose(game)
    assert game.map_number in client.get(game.get_absolute_url()).text


def test_a_provisional_rating_is_marked_and_stands_below_the_settled(
    ada, client, pool, monkeypatch
):
    monkeypatch.setattr(skill, "PROVISIONAL_GAMES", 2)
    win(rated.start_rated("classic", new_account("lucky")))
    lose(rated.start_rated("classic", ada))
    assert read_rows(RATED) == [(1, "lucky"), (2, "ada")]
    lose(rated.start_rated("classic", ada))
    assert read_rows(RATED) == [(1, "ada"), (2, "lucky")]
    assert client.get(PAGE).text.count('title="Provisional"') == 1


def test_each_month_starts_afresh_and_a_game_belongs_to_the_month_it_began(
    ada, client, pool, clock
):
    clock.now = datetime(2020, 12, 31, 23, 59, tzinfo=UTC)
    game = rated.start_rated("classic", ada)
    clock.advance(120)
    win(game)
    assert client.get(f"{PAGE}?period=month").context["page"].rows == []
    lose(rated.start_rated("classic", ada))
    assert rating_of(ada, f"{RATED}:2020-12") > 1500 > rating_of(ada, f"{RATED}:2021-01")
    assert client.get(f"{PAGE}?period=month").context["page"].own.figures["games"] == 1


def test_people_are_rated_by_their_finishing_order(client):
    players = [new_account(name) for name in ("second", "third", "first")]
    finish_table(players, order=[1, 0, 2])
    assert read_rows(PEOPLE) == [(1, "first"), (2, "second"), (3, "third")]
    assert rating_of(players[2], PEOPLE) > 1500 > rating_of(players[1], PEOPLE)
    assert "second" in client.get("/ladder/classic/people/").text
    assert ratings.list_history(RATED, players[0]) == [1500]


def test_an_unrated_table_rates_nobody():
    finish_table([new_account("a"), new_account("b")], [0, 1], counts_for_ladder=False)
    assert not Standing.objects.exists()


def post_crowd(count):
    crowd = [new_account(f"p{number}") for number in range(1, count + 1)]
    for place, player in enumerate(crowd):
        # In threes that tie, where two of each tie on the game as well.
        standings.post("t", player, -(place // 3), min(place % 3, 1))
    return crowd


def test_everyones_own_rank_agrees_with_the_pages_and_is_always_in_sight(monkeypatch):
    monkeypatch.setattr(standings, "PAGE_SIZE", 4)
    crowd = post_crowd(10)
    ranking = standings.Ranking("t")
    assert [ranking.rank_of(standings.find("t", each)) for each in crowd] == [*range(1, 11)]
    assert read_rows("t", number=4) == []
    middle = [(rank, f"p{rank}") for rank in range(5, 9)]
    assert read_rows("t", crowd[0], 2) == [(1, "p1"), *middle]
    assert read_rows("t", crowd[5], 2) == middle
    assert read_rows("t", crowd[9], 2) == [*middle, (10, "p10")]
    assert [ranking.read_page(n, None).has_next for n in (2, 3, 4)] == [True, False, False]


def test_standings_narrow_to_the_viewer_and_those_they_follow(monkeypatch):
    crowd = post_crowd(6)
    for follower, followed in ((3, 1), (3, 5), (0, 3)):
        Follow.objects.create(follower=crowd[follower], followed=crowd[followed])
    assert read_rows("t", crowd[3], followed_by=crowd[3]) == [(1, "p2"), (2, "p4"), (3, "p6")]
    monkeypatch.setattr(standings, "PAGE_SIZE", 1)
    assert read_rows("t", crowd[3], followed_by=crowd[3]) == [(1, "p2"), (2, "p4")]


@pytest.mark.parametrize("part", ["", "rated/", "people/"])
def test_every_ladder_page_can_be_narrowed(ada, client, pool, part):
    stranger = new_account("stranger")
    win(start_level(stranger))
    lose(rated.start_rated("classic", stranger))
    finish_table([ada, stranger], [0, 1])
    path = f"/ladder/classic/{part}?who=followed"
    assert "stranger" not in client.get(path).text
    Follow.objects.create(follower=ada, followed=stranger)
    assert "stranger" in client.get(path).text
