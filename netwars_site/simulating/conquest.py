"""Simulating games of Conquest."""

import statistics
import time
from collections import Counter
from functools import partial
from itertools import product
from typing import Final

import click
import msgspec

from engine.conquest.settings import (
    LAYOUTS,
    MAX_MAP_NUMBER,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PLAYER_NAMES,
    SIZES,
    Settings,
)
from engine.conquest.simulation import PLAYERS, Result, play_game
from netwars_site.simulating.running import Row, expand, number_games, run_tasks, show_progress

DEFAULT_GAMES: Final = 20


def simulate(
    size: str | None,
    layout: str | None,
    games: int | None,
    first_map: int,
    jobs: int,
    each: bool,
    *,
    levels: str,
    swap_seats: bool,
    rounds: int,
) -> list[Row]:
    usual, seated = Settings(), _parse_levels(levels)
    sizes = expand("size", (size or usual.size).replace("×", "x"), SIZES)
    layouts = expand("layout", layout or usual.layout, LAYOUTS)
    numbers = number_games(first_map, games or DEFAULT_GAMES, MAX_MAP_NUMBER)
    seatings = [seated[n:] + seated[:n] for n in range(len(seated) if swap_seats else 1)]
    rows = []
    for name, shape in product(sizes, layouts):
        play = partial(play_game, Settings(name, shape, len(seated)), last_round=rounds)
        tasks = (partial(play, number, seating) for number in numbers for seating in seatings)
        results, started = [], time.perf_counter()
        for result in show_progress("games", run_tasks(tasks, jobs), len(numbers) * len(seatings)):
            results.append(result)
            if each:
                click.echo(msgspec.json.encode(result))
        row = _describe(results, seated, time.perf_counter() - started)
        rows.append({"Map": f"{name} {shape.title()}", **row})
    return rows


def _parse_levels(text: str) -> list[str]:
    levels = [name.strip().lower() for name in text.split(",")]
    if unknown := [name for name in levels if name not in PLAYERS]:
        raise click.UsageError(f"--levels: {unknown[0]!r} isn't one of {', '.join(PLAYERS)}.")
    if len(levels) > MAX_PLAYERS:
        raise click.UsageError(f"--levels: a game has at most {MAX_PLAYERS} players.")
    return levels if len(levels) > 1 else levels * MIN_PLAYERS


def _describe(results: list[Result], levels: list[str], seconds: float) -> Row:
    wins = Counter[str]()
    for result in results:
        if result.winner is not None:
            wins.update((PLAYER_NAMES[result.winner], result.levels[result.winner]))
    names = [*PLAYER_NAMES[: len(levels)], *(dict.fromkeys(levels) if len({*levels}) > 1 else ())]
    rounds = [result.rounds for result in results if result.winner is not None]
    return {
        "Games": f"{len(results):,}",
        **{f"{name.title()} wins": f"{wins[name] / len(results):.1%}" for name in names},
        "No winner": f"{1 - len(rounds) / len(results):.1%}",
        "Median rounds": str(statistics.median_low(rounds)) if rounds else "-",
        "Longest win": str(max(rounds, default="-")),
        "Games a second": f"{len(results) / seconds:,.2f}",
    }
