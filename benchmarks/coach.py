"""How often the coach wins and at what cost, how true its win chances are, and how fast it hints.

Run with `uv run python -m benchmarks.coach strength|calibrate|speed`.
"""

import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

import click
import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit, logit

from engine.network.coach.advice import advise
from engine.network.coach.analysis import Analysis
from engine.network.coach.core.rounds import END_TURN, pack, play_bots, play_move
from engine.network.coach.games import play_games
from engine.network.coach.levels import choose_move, warm_up
from engine.network.coach.players import EFFORTS, PLAYERS, Move
from engine.network.coach.review import review_decision
from engine.network.coach.sweep import is_sure
from engine.network.kernel.bots import play_turn
from engine.network.kernel.position import Board, Position, new_board, new_position
from engine.network.maps import make_map
from engine.network.settings import LAYOUTS, SIZES, nodes_to_win, parse_settings
from engine.network.simulation import win_interval

FIRST_HELD_OUT_MAP: Final = 1
FIRST_TUNING_MAP: Final = 1_000_001

Line = dict[str, Any]  # of a board file

size_option = click.option("--size", type=click.Choice(list(SIZES)), default="classic")


def map_line(size: str, layout: str, number: int) -> Line:
    dealt = make_map(parse_settings({"size": size, "layout": layout}), number)
    return {name: rows.tolist() for name, rows in dealt._asdict().items()} | {"dice": number}


def set_up(line: Line) -> tuple[Board, Position]:
    nodes, factions = len(line["owners"]), max(line["owners"]) + 1
    board = new_board(nodes, line["links"], factions, nodes_to_win(nodes, short=False))
    position = new_position(board, line["owners"], line["armies"])
    position["dice"] = line["dice"]
    return board, position


def play(board: Board, position: Position, move: Move) -> None:
    play_move(board, position, END_TURN if move is None else pack(*move))


def report(name: str, wins: int, games: int, seconds: float) -> None:
    low, high = win_interval(wins, games)
    click.echo(
        f"{name}: {wins:,} of {games:,}, {wins / games:.2%} ({low:.1%} to {high:.1%}), "
        f"{seconds / games:.3g} CPU seconds a game"
    )


def run_peer(command: str, lines: list[Line]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "boards.jsonl"
        path.write_bytes(msgspec.json.Encoder().encode_lines(lines))
        output = subprocess.check_output([*shlex.split(command), path])
    games = msgspec.json.Decoder().decode_lines(output)
    wins, seconds = (sum(game[key] for game in games) for key in ("won", "seconds"))
    report("peer", wins, len(games), seconds)


@click.group()
def main() -> None:
    warm_up()


@main.command()
@size_option
@click.option("--layout", type=click.Choice(LAYOUTS), default="grid")
@click.option("--games", default=2000, help="How many held-out maps to play, once each.")
@click.option("--boards", type=click.File("rb"), help="Play this board file instead.")
@click.option("--dice", default=20, help="How many games to play on each board of the file.")
@click.option("--player", type=click.Choice(list(PLAYERS)), multiple=True, default=list(EFFORTS))
@click.option(
    "--peer", help='A command that plays a board file, printing {"won", "seconds"} for each line.'
)
def strength(
    size: str, layout: str, games: int, boards: Any, dice: int, player: list[str], peer: str | None
) -> None:
    """Win rates as red."""
    if boards:
        given = msgspec.json.Decoder().decode_lines(boards.read()) * dice
        lines = [line | {"dice": number} for number, line in enumerate(given, start=1)]
    else:
        lines = [map_line(size, layout, FIRST_HELD_OUT_MAP + game) for game in range(games)]
    starts = [set_up(line) for line in lines]
    for name in player:
        started = time.process_time()
        wins = sum(play_games(*start, name, start[1].dice, 1).wins[0] for start in starts)
        report(name, wins, len(lines), time.process_time() - started)
    if peer:
        run_peer(peer, lines)


def follow_hints(size: str, first_map: int, games: int) -> Iterator[tuple[float, float, bool, int]]:
    """Each decision's value and shown chance, then its game's result and number.

    Openings are nearly all won, so a bot first plays up to three rounds in a seat that varies, and
    games that look won even then are passed over.
    """
    number = first_map
    for game in range(games):
        while True:
            number += 1
            layout = LAYOUTS[number // 2 % len(LAYOUTS)] if number % 2 else "grid"
            board, position = set_up(map_line(size, layout, number))
            seat = number // 10 % board.factions if number % 3 == 0 else 0
            while play_bots(board, position, seat) and position["round"] <= number // 7 % 4:
                play_turn(board, position, None)
            if position.seat == seat and 0.03 < Analysis(board, position, effort=0).value < 0.75:
                break
        seen = []
        while play_bots(board, position, seat):
            analysis = Analysis(board, position)
            seen.append((analysis.value, analysis.win_chance))
            play(board, position, analysis.best)
        yield from ((value, shown, position.winner == seat, game) for value, shown in seen)


def fit_chances(values: NDArray[Any], won: NDArray[Any]) -> tuple[float, float]:
    is_open = (values > 0.005) & (values < 0.995)
    logits, signs = logit(values[is_open]), 2 * won[is_open] - 1
    return minimize(lambda fit: -log_expit(signs * (fit[0] * logits + fit[1])).mean(), (1, 0)).x


@main.command()
@size_option
@click.option("--games", default=4000)
@click.option(
    "--fit", is_flag=True, help="Use the tuning maps, and print the best SLOPE and SHIFT."
)
def calibrate(size: str, games: int, fit: bool) -> None:
    """Shown win chances against the real rate, in each tenth of the range."""
    first_map = FIRST_TUNING_MAP if fit else FIRST_HELD_OUT_MAP
    values, shown, won, game = np.array(list(follow_hints(size, first_map, games))).T
    click.echo("| Tenth | Positions | Games | Shown | Won | Gap | Standard error |")
    tenths = np.minimum(shown * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        inside = tenths == tenth
        gaps = won[inside] - shown[inside]
        # Positions of one game share its result, so games are the unit of the error.
        games_of = np.unique(game[inside], return_inverse=True)[1]
        error = np.linalg.norm(np.bincount(games_of, gaps - gaps.mean())) / len(gaps)
        click.echo(
            f"| {10 * tenth}–{10 * tenth + 10}% | {len(gaps):,} | {games_of.max() + 1:,} "
            f"| {shown[inside].mean():.1%} | {won[inside].mean():.1%} "
            f"| {100 * gaps.mean():+.1f} | {100 * error:.1f} |"
        )
    if fit:
        click.echo("SLOPE {:.3f}, SHIFT {:.3f}".format(*fit_chances(values, won)))


@main.command()
@click.option("--games", default=10)
def speed(games: int) -> None:
    """CPU time of the assists, in games that the Sergeant plays."""

    def timed(work: Any, *arguments: Any) -> float:
        started = time.process_time()
        work(*arguments)
        return 1000 * (time.process_time() - started)

    hints: dict[str, list[float]] = {size: [] for size in SIZES}
    reviews, sweeps = [], []
    for number in range(FIRST_HELD_OUT_MAP, FIRST_HELD_OUT_MAP + games):
        for size, times in hints.items():
            times.append(timed(advise, *set_up(map_line(size, "grid", number))))
        board, position = set_up(map_line("classic", "grid", number))
        reviews.append(0.0)
        while play_bots(board, position, 0):
            move = choose_move(board, position, "sergeant")
            reviews[-1] += timed(review_decision, board, position, move)
            sweeps.append(timed(is_sure, board, position))
            play(board, position, move)
    rows = {f"First hint, {size}": times for size, times in hints.items()}
    for name, times in (rows | {"Whole Classic review": reviews, "Sweep check": sweeps}).items():
        click.echo(f"{name}: median {np.median(times):.1f} ms, slowest {max(times):.1f} ms")


if __name__ == "__main__":
    main()
