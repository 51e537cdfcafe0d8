"""How fast bots play given boards on one core, and how fast maps are made.

Run with `uv run python -m benchmarks.engine [--peer COMMAND]`.
"""

import shlex
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Final

import click
import msgspec

from engine.network.board_file import opening_of
from engine.network.maps import Map, make_map
from engine.network.settings import parse_settings
from engine.network.simulation import play_openings

BOARDS: Final = 5000
BATCH: Final = 250
MAPS: Final = 500
RUNS: Final = 5


def best_seconds(work: Callable[[], object]) -> float:
    """The first run is left out, since it loads the compiled code."""
    seconds = []
    for _ in range(1 + RUNS):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return min(seconds[1:])


def make_maps(size: str, layout: str, count: int) -> list[Map]:
    settings = parse_settings({"size": size, "layout": layout})
    return [make_map(settings, number) for number in range(1, count + 1)]


def games_a_second(maps: list[Map]) -> float:
    """Whole games, deadlocks included, with setting up and the statistics of `simulate`."""
    openings = [opening_of(board) for board in maps]

    def play() -> None:
        for start in range(0, len(openings), BATCH):
            play_openings(openings[start : start + BATCH], range(start, start + BATCH), short=False)

    return len(maps) / best_seconds(play)


def peer_games_a_second(command: str, maps: list[Map]) -> float:
    lines = [{name: rows.tolist() for name, rows in board._asdict().items()} for board in maps]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "boards.jsonl"
        path.write_bytes(msgspec.json.Encoder().encode_lines(lines))
        return max(
            float(subprocess.check_output([*shlex.split(command), path])) for _ in range(RUNS)
        )


@click.command()
@click.option("--peer", help="A command that is given a board file and prints its games a second.")
def main(peer: str | None) -> None:
    classic = make_maps("classic", "grid", BOARDS)
    ours = games_a_second(classic)
    click.echo(f"Bot-only Classic games: {ours:,.0f} a second (target: 4 times the peer)")
    if peer:
        theirs = peer_games_a_second(peer, classic)
        click.echo(f"The peer on the same boards: {theirs:,.0f} a second ({ours / theirs:.1f}×)")
    epic = games_a_second(make_maps("epic", "grid", BOARDS))
    click.echo(f"Bot-only Epic games: {epic:,.0f} a second (target: 12,000)")
    for size, layout, target in (("classic", "grid", 0.1), ("epic", "organic", 3)):
        each = 1000 * best_seconds(partial(make_maps, size, layout, MAPS)) / MAPS
        click.echo(f"Making a map, {size} {layout}: {each:.3f} ms (target: under {target})")


if __name__ == "__main__":
    main()
