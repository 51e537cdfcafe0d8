import pytest

from tests.netwars_site.test_simulate import each, run, table

SMALL = "--game conquest --size 32x32"


def test_each_game_has_a_line_that_depends_only_on_its_map():
    lines = each(f"{SMALL} --levels idle,captain --games 3 --jobs 2")
    assert [(line["map"], line["winner"]) for line in lines] == [(1, 1), (2, 1), (3, 1)]
    assert all(10 < line["rounds"] < 400 and line["cities"][0] == 0 for line in lines)
    assert each(f"{SMALL} --levels idle,captain --games 1 --first-map 3") == lines[2:]


def test_swapping_seats_plays_each_map_both_ways():
    shown = table(f"{SMALL} --layout islands --levels general,idle --games 1 --swap-seats")
    labels = ("Map", "Games", "Red wins", "General wins", "No winner")
    assert [shown[label] for label in labels] == ["32x32 Islands", "2", "50.0%", "100.0%", "0.0%"]


def test_a_game_that_is_stopped_has_no_winner():
    (line,) = each(f"{SMALL} --levels bot,bot,bot --rounds 5 --games 1 --first-map {2**128 - 1}")
    assert (line["winner"], line["rounds"], len(line["cities"])) == (None, 5, 3)
    assert table(f"{SMALL} --levels bot --rounds 5 --games 1")["No winner"] == "100.0%"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game conquest --size epic", "'epic' is not one of '32x32'"),
        ("--game conquest --layout grid", "'grid' is not one of 'regular'"),
        ("--game conquest --levels bot,admiral", "'admiral' isn't one of bot"),
        ("--game conquest --levels bot,bot,bot,bot,bot", "at most 4"),
        ("--game conquest --factions 4", "--factions can only go with --game network"),
        (f"--game conquest --first-map {2**128 - 1} --games 2", "past the last map"),
        ("--swap-seats", "--swap-seats can only go with --game conquest"),
        ("--size 64x64", "'64x64' is not one of 'classic'"),
    ],
)
def test_bad_options_are_refused_by_name(arguments, cause):
    result = run(arguments)
    assert result.exit_code == 2 and cause in result.stderr
