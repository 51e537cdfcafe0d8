from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from game.models import Game
from ladder import charts, dailies, maps, streaks
from ladder.grades import Grade
from ladder.models import Daily
from tests.ladder.climbing import (
    end,
    lose,
    new_account,
    read_rows,
    set_dailies,
    start_by_post,
    win,
)
from tests.people import sign_up

pytestmark = pytest.mark.django_db

SECRET = Grade("grid", 3_141_592_653, panel=1, win_rate=0.5, margin=0.01, games=1)
REPLAY_ROUTES = ["", "data/", "board.webp", "preview.jpg", "reviews/0/"]


@pytest.fixture
def daily(db, clock):
    clock.now = datetime(2020, 12, 31, 12, tzinfo=UTC)
    return set_dailies()


def test_a_fresh_site_has_todays_three_maps_at_once_and_they_stay(client):
    first = [card.daily.map for card in client.get("/daily/").context["cards"]]
    assert [each.size for each in first] == ["classic", "large", "epic"]
    assert [card.daily.map for card in Client().get("/daily/").context["cards"]] == first
    assert not Game.objects.exists()


def test_only_the_first_attempt_counts(daily, ada):
    first = dailies.start_daily(daily, ada)
    assert dailies.start_daily(daily, ada) == first
    lose(first)
    second = win(dailies.start_daily(daily, ada))
    assert (first.counts_for_ladder, second.counts_for_ladder) == (True, False)
    assert ada.standings.get().figures["is_won"] is False
    assert streaks.read_days(ada).won == set()


def test_a_guests_attempt_is_practice_and_uses_up_the_first(daily, client):
    begun = start_by_post(client, daily.get_absolute_url())
    assert "hints" not in client.get(begun.get_absolute_url()).context["opening"]["assists"]
    sign_up(client, "late")
    win(begun)
    win(start_by_post(client, daily.get_absolute_url()))
    assert read_rows(dailies.table_of(daily)) == []


def test_wins_rank_by_fewest_rounds_then_losses_by_longest_survival(daily, ada, client):
    def start(name):
        return dailies.start_daily(daily, new_account(name))

    end(start("stubborn"), lambda outcome: not outcome.is_won_by(0))
    lose(start("quitter"))
    win(dailies.start_daily(daily, ada), rounds=[8])
    win(start("equal"), rounds=[8])
    win(start("swift"), rounds=[6])
    names = [name for _, name in read_rows(dailies.table_of(daily))]
    assert names == ["swift", "ada", "equal", "stubborn", "quitter"]
    spread = client.get("/daily/").context["spread"]
    assert (spread.players, spread.percentile) == (5, 50)
    assert [(bar.label, bar.players) for bar in spread.bars if bar.is_own] == [("8", 2)]


def test_the_histogram_gathers_a_long_tail_and_loses_nobody():
    counts = {dailies.score(False, rounds): 2 for rounds in (1, 2, 40, 300)}
    bars = charts.draw_histogram(counts, dailies.score(False, 300))
    assert sum(bar.players for bar in bars) == 8
    assert [(bar.label, bar.players) for bar in bars if bar.is_own] == [("8+", 4)]


def test_the_result_to_paste_says_nothing_of_the_map(daily, ada, client):
    win(dailies.start_daily(daily, ada), rounds=[7])
    assert client.get("/daily/").context["share"].splitlines() == [
        "Netwars daily, 31 Dec 2020",
        "🟩 Classic: won in 7 rounds",
        "http://testserver/daily/",
    ]


def test_a_game_belongs_to_the_day_it_started_on(daily, ada, clock):
    clock.now = dailies.end_of(daily.day) - timedelta(seconds=1)
    game = dailies.start_daily(daily, ada)
    clock.advance(600)
    win(game)
    assert read_rows(dailies.table_of(daily)) == [(1, "ada")]
    assert streaks.read_days(ada).won == {daily.day}


def test_past_days_are_on_the_calendar_and_are_practice(daily, ada, client, clock):
    clock.now += timedelta(days=1)
    set_dailies()
    assert client.get("/daily/").context["month"].earlier == daily
    game = win(start_by_post(client, daily.get_absolute_url()))
    assert (game.counts_for_ladder, game.shown_map_number) == (False, daily.map.number)
    weeks = client.get(daily.get_absolute_url()).context["month"].weeks
    playable = [cell for week in weeks for cell in week if cell and cell.size]
    assert [(cell.day, cell.summary) for cell in playable] == [(daily.day, "classic practised")]
    assert streaks.read_days(ada).played == set()


@pytest.mark.parametrize("day", ["2021-01-01", "2020-12-30", "2021-02-30", "9999-12-31"])
def test_a_coming_daily_looks_like_one_that_does_not_exist(daily, ada, client, day):
    set_dailies(date(2021, 1, 1))
    path = f"/daily/{day}/classic/"
    answers = [client.get(path), client.post(path), client.get(f"{path}board.webp")]
    assert [each.status_code for each in answers] == [404] * 3
    assert "2021-01-01" not in client.get("/daily/").text.replace("2021-01-01T00:00", "")
    assert Daily.objects.count() == 6


def test_the_days_games_open_to_those_who_finished_and_to_all_at_midnight(ada, client, clock):
    # Long enough that no page holds it by chance.
    dailies.add_daily(dailies.today(), maps.draft_map("classic", SECRET, "Hidden"))
    daily = set_dailies()
    other = lose(dailies.start_daily(daily, new_account("other")))
    routes = [other.get_absolute_url(), *(f"/replays/{other.public_id}/{r}" for r in REPLAY_ROUTES)]
    lists = ["/", "/daily/", "/replays/", "/players/other/", f"/replays/?map={daily.map.number}"]

    def count_open(visitor):
        return sum(visitor.get(route).status_code == 200 for route in routes)

    def shows(visitor, text, paths):
        return any(text.encode() in visitor.get(path).content for path in paths)

    own = start_by_post(client, daily.get_absolute_url())
    for visitor in (client, Client()):
        assert count_open(visitor) == 0
        assert visitor.post(f"/replays/{other.public_id}/practice/").status_code == 404
        assert not shows(visitor, other.public_id, lists)
        everywhere = [*lists[:-1], own.get_absolute_url(), f"/replays/{other.public_id}/download/"]
        assert not shows(visitor, other.map_number, everywhere)
    lose(own)
    assert (count_open(client), count_open(Client())) == (len(routes), 0)
    assert shows(client, other.public_id, ["/daily/"])
    clock.now = dailies.end_of(daily.day)
    assert count_open(Client()) == len(routes)
    assert shows(Client(), other.map_number, routes)


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles", "Europe/London"])
@pytest.mark.parametrize("first", [(2020, 12, 30), (2021, 3, 13), (2021, 10, 30), (2020, 2, 28)])
def test_no_time_zone_clock_change_or_new_year_breaks_a_streak(zone, first, clock, settings):
    settings.TIME_ZONE = zone
    player = new_account("steady")
    with timezone.override(zone):
        # Nearly 48 hours apart, and then two minutes apart.
        for day, minute in ((0, 1), (1, 1439), (2, 1)):
            clock.now = datetime(*first, tzinfo=UTC) + timedelta(days=day, minutes=minute)
            dailies.start_daily(set_dailies(), player)
        assert streaks.read_days(player).played_streak == (3, 3)


@pytest.mark.parametrize(
    ("days", "streak"), [([], (0, 0)), ([8, 9], (2, 2)), ([7, 8], (0, 2)), ([1, 2, 3, 10], (1, 3))]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days, streak):
    assert streaks.count_days({date(2021, 1, day) for day in days}, date(2021, 1, 10)) == streak
