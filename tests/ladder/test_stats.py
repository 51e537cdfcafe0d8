import io
import json
import zipfile

import pytest
from click.testing import CliRunner

from engine.network.ruleset import NETWORK
from game.models import Game
from game.starting import draft_game, start_game
from ladder import charts, dailies, rated, stats
from ladder.models import GradedMap, Record, Standing
from netwars_site.accounts.deletion import delete_account
from netwars_site.accounts.export import export_data
from netwars_site.cli import main
from replays.coaching.models import Review
from tests.ladder.climbing import finish_table, lose, new_account, set_dailies, start_level, win

pytestmark = pytest.mark.django_db


def start_casual(player, settings=None, **fields):
    draft = draft_game(NETWORK, NETWORK.parse_settings(settings or {}), 3, **fields)
    return start_game(draft, {0: player})


def test_a_players_page_has_figures_for_each_size_and_layout(ada, client):
    games = [win(start_casual(ada), [rounds]) for rounds in (9, 7)]
    lose(start_casual(ada, {"layout": "ring"}))
    win(start_casual(ada), [8])
    lose(start_casual(ada, {"size": "epic"}))
    for game, accuracy in zip(games, (70, 90), strict=True):
        Review.objects.create(game=game, seat=0, accuracy=accuracy)
    classic, epic = stats.read_stats(ada)
    assert classic.total == stats.Tally(4, 0.75, (1, 2), 7, 80)
    assert classic.layouts == {
        "grid": stats.Tally(3, 1, (3, 3), 7, 80),
        "ring": stats.Tally(1, 0, (0, 0), None, None),
    }
    assert epic.total.games == 1
    assert client.get("/players/ada/").text.count("<polyline") == 2


@pytest.mark.parametrize(
    ("settings", "fields", "counts"),
    [
        ({}, {"kind": Game.Kind.PRACTICE}, False),
        ({}, {"kind": Game.Kind.UPLOADED}, False),
        ({"short": 1}, {}, False),
        ({"factions": 4}, {}, False),
        ({}, {"assists_used": ["hints"]}, False),
        ({}, {"assists_used": ["threats"]}, False),
        ({}, {"assists_used": ["odds", "sweep"]}, True),
    ],
)
def test_practice_uploaded_custom_and_assisted_games_never_count(ada, settings, fields, counts):
    lose(start_casual(ada, settings, **fields))
    assert Record.objects.exists() == counts


@pytest.mark.parametrize(("assist", "counts"), [("hints", False), ("sweep", True)])
def test_a_ladder_game_that_somehow_had_the_coach_earns_nothing(ada, assist, counts):
    game = start_level(ada)
    Game.objects.update(assists_used=[assist])
    win(game)
    assert Standing.objects.exists() == counts


def test_one_command_rebuilds_the_same_numbers_even_after_an_opponent_has_left(transactional_db):
    ada, gone, bob = map(new_account, ["ada", "gone", "bob"])
    lose(start_level(ada))
    win(start_level(ada))
    win(dailies.start_daily(set_dailies(), ada))
    lose(rated.start_rated("classic", ada))
    finish_table([gone, bob], [1, 0])
    finish_table([ada, gone, bob], [1, 2, 0])
    finish_table([ada, bob], [0, 1])
    delete_account(gone.user)

    def read_all():
        rows = Standing.objects.order_by("table", "player")
        return (
            [stats.read_stats(player) for player in (ada, bob)],
            list(rows.values_list("table", "player", "score", "result_number", "figures")),
            list(GradedMap.objects.order_by("pk").values_list("people_games", "people_wins")),
        )

    before = read_all()
    assert len(before[1]) == 8
    Record.objects.update(rounds=1, is_won=True)
    Standing.objects.update(score=0)
    assert CliRunner().invoke(main, ["restat"]).exit_code == 0
    assert read_all() == before


def test_the_download_has_the_ladder_but_no_secret_map_number(ada):
    win(start_level(ada))
    game = rated.start_rated("classic", ada)
    text = zipfile.ZipFile(io.BytesIO(export_data(ada.user))).read("ladder.json").decode()
    assert json.loads(text)["standings"][0]["figures"]["level"] == 1
    assert (game.public_id in text, game.map_number in text) == (True, False)


def test_a_long_history_is_drawn_with_few_points_and_keeps_its_ends():
    line = charts.draw_line([1500 + game / 20 for game in range(10_001)], step=50)
    points = line.points.split()
    assert (len(points), points[0], points[-1]) == (200, "0.0,100.0", f"100.0,{line.last_y}")
    assert [tick.label for tick in line.ticks] == ["1500", "1650", "1800", "1950", "2100"]
