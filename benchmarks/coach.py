"""How often the coach wins and at what cost, and how fast it hints.

Run with `uv run python -m benchmarks.coach strength|speed`.
"""

import shlex
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Final

import click
import msgspec
import numpy as np

from engine.network.coach.advice import advise
from engine.network.coach.core.rounds import END_TURN, pack, play_bots, play_move
from engine.network.coach.games import play_games
from engine.network.coach.levels import choose_move, warm_up
from engine.network.coach.players import EFFORTS, PLAYERS, Move
from engine.network.coach.review import review_decision
from engine.network.coach.sweep import is_sure
from engine.network.kernel.position import Board, Position, new_board, new_position
from engine.network.maps import make_map
from engine.network.settings import LAYOUTS, SIZES, nodes_to_win, parse_settings
from engine.network.simulation import win_interval

FIRST_HELD_OUT_MAP: Final = 1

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
