"""`netwars simulate`: play games without the site."""

import os
import signal
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from itertools import chain, islice, product
from typing import Any, Final, TextIO, TypeVar

import click
import msgspec
from click.core import ParameterSource
from tqdm import tqdm

from engine.network import settings as limits
from engine.network.board_file import MAX_LINE, BadBoard, Opening, read_boards
from engine.network.coach.games import TurnPlayer
from engine.network.coach.players import EFFORTS, ByNetwork
from engine.network.kernel.position import NOBODY
from engine.network.settings import FACTION_NAMES, LAYOUTS, MAX_MAP_NUMBER, SIZES, parse_settings
from engine.network.simulation import (
    Games,
    Summary,
    play_maps,
    play_openings,
    quantile,
    results,
    summarise,
    win_interval,
)

Result = TypeVar("Result")
Batch = Callable[[], Games]
Row = dict[str, str]

# How many of each player's games make a batch: one task, and one step of progress.
_BATCHES: Final = {"bot": 250, "coach": 2}
_LINES_A_TASK: Final = 250
_DEFAULT_GAMES: Final = 1000
_ALL: Final = "all"


def _choice(name: str, choices: Iterable[str], text: str) -> Any:
    """An option whose default is its first choice."""
    listed = list(choices)
    return click.option(
        name, type=click.Choice(listed, case_sensitive=False), default=listed[0], help=text
    )


@click.command("simulate", context_settings={"show_default": True})
@_choice("--size", [*SIZES, _ALL], "The size of the maps.")
@_choice("--layout", [*LAYOUTS, _ALL], "Their layout.")
@click.option(
    "--factions",
    type=click.IntRange(limits.MIN_FACTIONS, limits.MAX_FACTIONS),
    show_default="the size's own",
    help="How many factions play.",
)
@click.option("--short", is_flag=True, help="Win with two thirds of the nodes, not four fifths.")
@click.option(
    "--games",
    type=click.IntRange(1, MAX_MAP_NUMBER),
    show_default=f"{_DEFAULT_GAMES}, or each board once",
    help="How many games to play.",
)
@click.option(
    "--first-map",
    type=click.IntRange(1, MAX_MAP_NUMBER),
    default=1,
    help="The first game's map number. The others count up from it.",
)
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="How many cores to use.")
@_choice("--player", _BATCHES, "Who plays seat 0.")
@_choice("--effort", EFFORTS, "How hard the coach thinks.")
@click.option(
    "--boards",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    help="Play the boards in this JSON Lines file (- is standard input).",
)
@click.option("--each", is_flag=True, help="Print one JSON line a game instead of the table.")
def command(
    size: str,
    layout: str,
    factions: int | None,
    short: bool,
    games: int | None,
    first_map: int,
    jobs: int,
    player: str,
    effort: str,
    boards: TextIO | None,
    each: bool,
) -> None:
    """Play games without the site, and print how they went."""
    seat_0 = stand_in = None
    if player == "coach":
        seat_0, stand_in = TurnPlayer(EFFORTS[effort]), TurnPlayer(ByNetwork())
    else:
        _refuse("can only go with --player coach", "effort")
    batch_size = _BATCHES[player]
    jobs = min(jobs, os.cpu_count() or 1)
    rows = []
    if boards:
        _refuse("can't go with --boards, whose boards are fixed", "size", "layout", "factions")
        openings = _read(boards, short, jobs)
        numbers = range(first_map, first_map + (games or len(openings)))
        # One game loads the compiled code before the clock starts and processes are forked.
        play_openings(openings[:1], numbers[:1], short, stand_in)
        batches = (
            partial(play_openings, _pick(openings, part, first_map), part, short, seat_0)
            for part in _split(numbers, batch_size)
        )
        row = _play(batches, len(numbers), jobs, each, player)
        rows.append({"Boards": f"{len(openings):,}", **row})
    else:
        numbers = range(first_map, first_map + (games or _DEFAULT_GAMES))
        if numbers[-1] > MAX_MAP_NUMBER:
            raise click.UsageError(f"The games would run past the last map, {MAX_MAP_NUMBER:,}.")
        for name, shape in product(_expand(size, SIZES), _expand(layout, LAYOUTS)):
            settings = parse_settings(
                {"size": name, "layout": shape, "factions": factions, "short": short}
            )
            play_maps(settings, numbers[:1], stand_in)
            batches = (
                partial(play_maps, settings, part, seat_0) for part in _split(numbers, batch_size)
            )
            row = _play(batches, len(numbers), jobs, each, player)
            rows.append({"Map": f"{name} {shape}".title(), **row})
    if not each:
        click.echo(_format(rows))


def _refuse(reason: str, *options: str) -> None:
    context = click.get_current_context()
    for name in options:
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name} {reason}.")


def _expand(choice: str, choices: Iterable[str]) -> Iterable[str]:
    return choices if choice == _ALL else [choice]


def _split(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))


def _read(file: TextIO, short: bool, jobs: int) -> list[Opening]:
    """The whole file, so that a bad board is refused before any game is played."""
    lines = enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), start=1)
    parts = iter(lambda: list(islice(lines, _LINES_A_TASK)), [])
    tasks = (partial(read_boards, part, short=short) for part in parts)
    try:
        openings = list(_progress("boards", chain.from_iterable(_run(tasks, jobs))))
    except BadBoard as refusal:
        raise click.ClickException(str(refusal)) from None
    if not openings:
        raise click.ClickException("The file holds no boards.")
    return openings


def _pick(openings: list[Opening], numbers: range, first: int) -> list[Opening]:
    """Games past the last board go round again, with fresh dice."""
    places = (divmod(number - first, len(openings)) for number in numbers)
    return [openings[at]._replace(dice=None) if lap else openings[at] for lap, at in places]


def _play(batches: Iterable[Batch], games: int, jobs: int, each: bool, player: str) -> Row:
    total = Summary()
    started = time.perf_counter()
    with _progress("games", total=games) as bar:
        for summary, lines in _run((partial(_report, batch, each) for batch in batches), jobs):
            if each:
                click.echo(lines, nl=False)
            total.add(summary)
            bar.update(summary.winners.total())
    row = _describe(total, time.perf_counter() - started)
    if player == "coach":
        low, high = win_interval(total.winners[0], games)
        row |= {"Red, 95% range": f"{low:.1%}-{high:.1%}"}
        row |= {"CPU s a game": f"{total.cpu_seconds / games:.3f}"}
    return row


def _report(batch: Batch, each: bool) -> tuple[Summary, bytes]:
    started = time.process_time()
    games = batch()
    summary = summarise(games)
    summary.cpu_seconds = time.process_time() - started
    return summary, msgspec.json.Encoder().encode_lines(results(games)) if each else b""


def _progress(unit: str, items: Any = None, total: int | None = None) -> "tqdm[Any]":
    return tqdm(items, total=total, unit=f" {unit}", delay=2, mininterval=0.5, leave=False)


def _run(tasks: Iterable[Callable[[], Result]], jobs: int) -> Iterator[Result]:
    """Results in order. Only a few tasks wait at a time, however many there are."""
    if jobs == 1:
        yield from (task() for task in tasks)
        return
    # Ctrl-C reaches every process, and only this one should answer it.
    with ProcessPoolExecutor(jobs, None, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        waiting: deque[Future[Result]] = deque()
        for task in tasks:
            waiting.append(pool.submit(task))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _describe(summary: Summary, seconds: float) -> Row:
    games, won = summary.winners.total(), summary.rounds.total()
    seats = {f"{name} wins": seat for seat, name in enumerate(FACTION_NAMES[: summary.factions])}
    return {
        "Games": f"{games:,}",
        **{
            label: f"{summary.winners[seat] / games:.1%}"
            for label, seat in {**seats, "No winner": NOBODY}.items()
        },
        "Median rounds": str(quantile(summary.rounds, 0.5)) if won else "-",
        "Attacks a turn": f"{summary.attacks / summary.turns:.1f}" if won else "-",
        "Biggest stack": str(quantile(summary.biggest_stacks, 0.5)) if won else "-",
        "Stack, 1 in 100": str(quantile(summary.biggest_stacks, 0.99)) if won else "-",
        "Mop-up rounds": f"{summary.mop_up_rounds / won:.1f}" if won else "-",
        "Games a second": f"{games / seconds:,.{0 if games > 100 * seconds else 2}f}",
    }


def _format(rows: list[Row]) -> str:
    """One run reads downwards. Several make a Markdown table."""
    labels = max((list(row) for row in rows), key=len)
    if len(rows) == 1:
        return "\n".join(f"{label:<15} {rows[0][label]:>12}" for label in labels)
    table = [labels, ["---"] * len(labels), *([row.get(at, "") for at in labels] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join(f"| {' | '.join(map(str.ljust, cells, widths))} |" for cells in table)
