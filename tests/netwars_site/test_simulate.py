import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from engine.network.kernel.bots import play_turn
from engine.network.maps import make_map
from engine.network.settings import Settings
from engine.network.simulation import play_maps, results, summarise
from netwars_site.commands.simulate import command

ROOT = Path(__file__).parents[2]
RECORDED = (ROOT / "tests/engine/network/bot-games.jsonl").read_text()
GAMES = [json.loads(line) for line in RECORDED.splitlines()]
ENDS = [
    {key: game[key] for key in ("winner", "rounds", "final_owners", "final_armies")}
    for game in GAMES
]
PROGRAM = [sys.executable, "-c", "from netwars_site.commands.simulate import command; command()"]


def run(arguments, boards=None):
    return CliRunner().invoke(command, arguments, input=boards, catch_exceptions=False)


def each(arguments, boards=None):
    result = run(f"--each {arguments}", boards)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def table(arguments, boards=None):
    return {
        line[:15].strip(): line[15:].strip() for line in run(arguments, boards).stdout.split("\n")
    }


def as_file(boards):
    return "".join(json.dumps(board) + "\n" for board in boards)


@pytest.mark.parametrize(
    "text",
    [RECORDED, "\ufeff" + RECORDED.replace("\n", "\r\n"), "\n" + RECORDED.replace("\n", "\n \n")],
    ids=["plain", "from Windows", "blank lines"],
)
def test_the_recorded_games_are_played_again_exactly(text, tmp_path):
    (tmp_path / "boards.jsonl").write_bytes(text.encode())
    assert each(f"--boards '{tmp_path}/boards.jsonl'") == ENDS


def test_links_may_be_listed_both_ways():
    boards = [
        game | {"links": game["links"] + [[b, a] for a, b in game["links"]]} for game in GAMES
    ]
    assert each("--boards -", as_file(boards)) == ENDS


def test_a_game_is_fixed_by_its_map_number_which_also_seeds_its_dice():
    played = each("--size large --layout ring --factions 7 --first-map 40 --games 3")
    board = make_map(Settings("large", "ring", 7), 42)
    listed = {name: rows.tolist() for name, rows in board._asdict().items()}
    assert each("--boards -", as_file([listed | {"dice": 42}])) == played[2:]
    assert each("--boards - --first-map 42", as_file([listed])) == played[2:]


def test_more_games_than_boards_go_round_again_with_fresh_dice():
    first, second, third = each("--boards - --games 3", as_file(GAMES[:1]))
    assert first == ENDS[0]
    assert first != second != third
    assert each("--boards - --games 2", RECORDED) == ENDS[:2]


def test_the_short_game_ends_at_two_thirds():
    won = [game for game in each("--short --games 20") if game["winner"] is not None]
    assert {game["final_owners"].count(game["winner"]) for game in won} == {20}


@pytest.mark.parametrize("source", ["--games=2000", "--boards=-"])
def test_results_do_not_depend_on_the_number_of_jobs(source):
    arguments = [source, "--each"]
    parallel = subprocess.check_output(
        [*PROGRAM, *arguments, "--jobs=2"], input=RECORDED * 40, text=True, cwd=ROOT
    )
    assert parallel.splitlines() == run(arguments, RECORDED * 40).stdout.splitlines()


def test_the_table_agrees_with_the_games_and_the_published_figures():
    shown, games = table("--games 2000"), each("--games 2000")
    assert shown["Games"] == "2,000"
    for label, winner in (("Red wins", 0), ("Purple wins", 4), ("No winner", None)):
        assert shown[label] == f"{sum(game['winner'] == winner for game in games) / 2000:.1%}"
    assert int(shown["Median rounds"]) in (7, 8)
    assert float(shown["Attacks a turn"]) == pytest.approx(3.2, abs=0.11)
    assert float(shown["Mop-up rounds"]) == pytest.approx(3.3, abs=0.11)


@pytest.mark.parametrize("size", ["classic", "epic"])
def test_organic_stacks_stay_smaller_than_those_of_a_grid(size):
    grid, organic = (
        table(f"--size {size} --layout {at} --games 500") for at in ("grid", "organic")
    )
    assert float(organic["Biggest stack"]) < 0.95 * float(grid["Biggest stack"]) <= 17
    assert int(organic["Stack, 1 in 100"]) < 0.8 * int(grid["Stack, 1 in 100"])


def test_a_run_that_nobody_wins_still_has_a_table():
    shown = table("--boards -", as_file(game for game in GAMES if game["winner"] is None))
    assert (shown["No winner"], shown["Median rounds"]) == ("100.0%", "-")


def test_all_sizes_and_layouts_make_a_row_each():
    lines = run("--size all --layout all --games 2").stdout.splitlines()
    assert len(lines) == 2 + 15
    assert lines[-1].startswith("| Epic Mirrored")


def test_a_player_takes_exactly_the_turns_of_seat_0():
    seats = set()

    def player(board, position):
        seats.add(position.seat)
        return play_turn(board, position, None)

    theirs, bots = (play_maps(Settings(), range(1, 30), who) for who in (player, None))
    assert seats == {0}
    assert (results(theirs), summarise(theirs)) == (results(bots), summarise(bots))


@pytest.mark.parametrize(
    ("arguments", "boards", "reason"),
    [
        ("--boards - --each", RECORDED * 7 + "\n{}", "Line 289: Object missing required field"),
        ("--boards -", b"\xff\xfe\n", "Line 1: JSON is malformed"),
        ("--boards -", "\n", "holds no boards"),
        ("--boards missing.jsonl", None, "No such file"),
        ("--boards - --size epic", RECORDED, "--size can't go with --boards"),
        ("--first-map 4294967295 --games 2", None, "past the last map"),
        ("--factions 9", None, "4<=x<=8"),
        ("--games 0", None, "--games"),
    ],
    ids=range(8),
)
def test_bad_input_is_refused_before_any_game_is_printed(arguments, boards, reason):
    result = run(arguments, boards)
    assert result.exit_code != 0
    assert result.stdout == ""
    assert reason in result.stderr


def test_it_ends_quietly_when_the_reader_leaves_and_never_loads_django():
    arguments = [sys.executable, "-X", "importtime", *PROGRAM[1:], "--each", "--games=999999999"]
    shell = ["sh", "-c", '"$@" --jobs=2 | head -n 1', "sh", *arguments]
    result = subprocess.run(shell, capture_output=True, text=True, cwd=ROOT, timeout=120)
    assert json.loads(result.stdout) == each("--games 1")[0]
    assert all(line.startswith("import time:") for line in result.stderr.splitlines())
    assert " django" not in result.stderr
