import random
from datetime import UTC, date, datetime, timedelta
from itertools import product

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine.network.ruleset import NETWORK
from engine.network.settings import Settings
from game import history
from game.models import Game
from game.starting import draft_game
from replays import keys, search
from replays.models import Entry
from replays.search import Search, find_page
from tests.games import new_player
from tests.replays.helpers import listed, shared_game

NEW_YEAR = datetime(2026, 1, 1, tzinfo=UTC)


@pytest.fixture
def facts(ada):
    """Two hundred entries of every sort, each with the plain facts behind its keys."""
    chance, made = random.Random(1), []
    for number in range(200):
        fact = {
            "size": chance.choice(["classic", "epic"]),
            "layout": chance.choice(["grid", "ring"]),
            "won": chance.random() < 0.7,
            "player": chance.choice([ada, None]),
            "map_number": chance.choice([7, 8]),
            # On either side of midnight, and often in the same second.
            "ended": NEW_YEAR + timedelta(days=chance.randrange(4), seconds=chance.choice([-1, 0])),
            "rounds": chance.randrange(5, 9),
            "comeback": chance.randrange(4) / 10,
            "is_public": number % 9 > 0,
        }
        visibility = "public" if fact["is_public"] else "unlisted"
        game = draft_game(NETWORK, Settings(), fact["map_number"], visibility=visibility)
        game.save()
        recency = keys.recency(fact["ended"], game.pk)
        Entry.objects.create(
            game=game,
            seat=0,
            player=fact["player"],
            rounds=fact["rounds"],
            shelf=keys.shelf("network", fact["size"], fact["layout"], won=fact["won"]),
            map_key=fact["map_number"],
            recency=recency,
            speed=keys.speed(fact["rounds"], recency),
            comeback=keys.comeback(fact["comeback"], recency),
            is_public=fact["is_public"],
            is_listed=fact["is_public"],
            is_first=True,
            opens_at=0,
        )
        made.append(fact | {"id": game.pk})
    return made


def every_page(**options):
    found, after = [], None
    while True:
        page = find_page(Search(**options, after=after), None)
        found += [entry.game_id for entry in page.entries]
        if (after := page.next_after) is None:
            return found


@pytest.mark.parametrize("few_games", [1, 1000])
def test_paging_through_any_search_equals_filtering_and_sorting_by_hand(
    facts, ada, monkeypatch, few_games
):
    monkeypatch.setattr(search, "FEW_GAMES", few_games)
    scores = {"newest": lambda _: 0, "fastest": lambda f: -f["rounds"]}
    scores["comeback"] = lambda fact: fact["comeback"]
    whose = [{}, {"player": ada}, {"map_number": 7}, {"player": ada, "map_number": 8}]
    kinds = [{}, {"size": "epic", "layout": "ring"}, {"won": False}]
    dates = [{}, {"since": date(2026, 1, 2), "until": date(2026, 1, 3)}]
    for who, kind, when, sort in product(whose, kinds, dates, scores):
        wanted = [
            fact
            for fact in facts
            if fact["is_public"]
            and (who | kind).items() <= fact.items()
            and (sort == "newest" or fact["won"])
            and (not when or when["since"] <= fact["ended"].date() <= when["until"])
        ]
        wanted.sort(key=lambda fact: (scores[sort](fact), fact["ended"], fact["id"]), reverse=True)
        assert every_page(**who, **kind, **when, sort=sort) == [fact["id"] for fact in wanted]


def test_a_full_page_takes_as_many_queries_as_one_game(archived, client):
    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            listed(client)
        return len(queries)

    archived(new_player("First"))
    one = count_queries()
    for name in ("Second", "Third", "Fourth"):
        archived(new_player(name))
    assert count_queries() == one


def test_every_shelf_has_a_number_of_its_own():
    assert len(set(keys.list_shelves())) == len(keys.list_shelves()) == 60


def test_the_form_filters_played_games(archived, ada, client):
    won = archived(ada, number=5)
    lost = archived(win=False, number=6, settings={"size": "large", "layout": "ring"})
    today = won.finished_at.date()
    assert listed(client) == listed(client, since=today) == [lost.public_id, won.public_id]
    for filters in ({"player": " aDA "}, {"map": 5}, {"result": "won"}, {"sort": "fastest"}):
        assert listed(client, **filters) == [won.public_id]
    for filters in ({"size": "large"}, {"layout": "ring"}, {"result": "lost"}):
        assert listed(client, **filters) == [lost.public_id]
    assert listed(client, until=today - timedelta(1)) == []
    assert listed(client, since="0001-01-01", until="9999-12-31", map=10**40) == []


@pytest.mark.parametrize(
    ("filters", "cause"),
    [
        ({"player": "nobody"}, "Player: Nobody here has that name."),
        ({"player": "a\0b"}, "Player: Null characters"),
        ({"map": "seven"}, "Map number: Enter a whole number."),
        ({"since": "2026-02-30"}, "From: Enter a valid date."),
        ({"since": "2026-02-02", "until": "2026-02-01"}, "The last day comes before the first."),
        ({"size": "<b>"}, "Size: Select a valid choice. &lt;b&gt;"),
        ({"after": 2**64}, "After: Ensure this value"),
    ],
)
def test_a_bad_filter_is_explained(db, client, filters, cause):
    assert cause in client.get("/replays/", filters).text


def test_a_game_between_people_is_listed_once_and_on_each_ones_page(ada, client):
    game = shared_game(ada, new_player("Bo"))
    for path in ("/replays/", "/players/Ada/", "/players/Bo/"):
        assert listed(client, path) == [game.public_id]
    ranks = history.final_outcome(game).ranks
    assert Entry.objects.get(is_listed=True).seat == min((0, 1), key=ranks.__getitem__)


def test_a_players_page_is_found_by_any_spelling_while_the_account_is_active(ada, client):
    assert client.get("/players/ADA/").url == "/players/Ada/"
    assert client.get("/players/Adb/").status_code == 404
    assert client.get("/players/A%00/").status_code == 404
    ada.user.is_active = False
    ada.user.save()
    assert client.get("/players/Ada/").status_code == 404


def test_a_deleted_accounts_shared_game_stays_without_the_name(ada, client):
    game = shared_game(ada, new_player("Bo"))
    ada.user.delete()
    assert listed(client) == [game.public_id]
    for path in ("/replays/", f"/replays/{game.public_id}/"):
        assert "Ada" not in client.get(path).text


def test_a_guests_games_follow_them_into_an_account(archived, ada, client):
    client.post("/play/classic/grid/1/")
    game = archived(Game.objects.get().seats.get().player, visibility="unlisted")
    client.force_login(ada.user)
    assert listed(client, "/players/Ada/") == [game.public_id]
