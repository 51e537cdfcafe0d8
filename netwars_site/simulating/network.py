"""Simulating games of Network."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice, product
from typing import Final, TextIO

import click
import msgspec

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
from netwars_site.simulating.running import (
    Row,
    expand,
    number_games,
    refuse,
    run_tasks,
    show_progress,
)

Batch = Callable[[], Games]

# How many of each player's games make a batch: one task, and one step of progress.
_BATCHES: Final = {"bot": 250, "coach": 2}
_LINES_A_TASK: Final = 250
DEFAULT_GAMES: Final = 1000


def simulate(
    size: str | None,
    layout: str | None,
    games: int | None,
    first_map: int,
    jobs: int,
    each: bool,
    *,
    factions: int | None,
    short: bool,
    player: str,
    effort: str,
    boards: TextIO | None,
) -> list[Row]:
    seat_0 = stand_in = None
    if player == "coach":
        seat_0, stand_in = TurnPlayer(EFFORTS[effort]), TurnPlayer(ByNetwork())
    else:
        refuse("can only go with --player coach", "effort")
    batch_size = _BATCHES[player]
    rows = []
    if boards:
        refuse("can't go with --boards, whose boards are fixed", "size", "layout", "factions")
        openings = _read(boards, short, jobs)
        numbers = number_games(first_map, games or len(openings), MAX_MAP_NUMBER)
        # One game loads the compiled code before the clock starts and processes are forked.
        play_openings(openings[:1], numbers[:1], short, stand_in)
        batches = (
            partial(play_openings, _pick(openings, part, first_map), part, short, seat_0)
            for part in _split(numbers, batch_size)
        )
        row = _play(batches, len(numbers), jobs, each, player)
        rows.append({"Boards": f"{len(openings):,}", **row})
    else:
        numbers = number_games(first_map, games or DEFAULT_GAMES, MAX_MAP_NUMBER)
        sizes = expand("size", size or "classic", SIZES)
        for name, shape in product(sizes, expand("layout", layout or "grid", LAYOUTS)):
            settings = parse_settings(
                {"size": name, "layout": shape, "factions": factions, "short": short}
            )
            play_maps(settings, numbers[:1], stand_in)
            batches = (
                partial(play_maps, settings, part, seat_0) for part in _split(numbers, batch_size)
            )
            row = _play(batches, len(numbers), jobs, each, player)
            rows.append({"Map": f"{name} {shape}".title(), **row})
    return rows


def _split(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))


def _read(file: TextIO, short: bool, jobs: int) -> list[Opening]:
    """The whole file, so that a bad board is refused before any game is played."""
    lines = enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), start=1)
    parts = iter(lambda: list(islice(lines, _LINES_A_TASK)), [])
    tasks = (partial(read_boards, part, short=short) for part in parts)
    try:
        openings = list(show_progress("boards", chain.from_iterable(run_tasks(tasks, jobs))))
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
    with show_progress("games", total=games) as bar:
        for summary, lines in run_tasks((partial(_report, batch, each) for batch in batches), jobs):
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


def _describe(summary: Summary, seconds: float) -> Row:
    games, won = summary.winners.total(), summary.rounds.total()
    stacks = sum(armies * count for armies, count in summary.biggest_stacks.items())
    seats = {f"{name} wins": seat for seat, name in enumerate(FACTION_NAMES[: summary.factions])}
    return {
        "Games": f"{games:,}",
        **{
            label: f"{summary.winners[seat] / games:.1%}"
            for label, seat in {**seats, "No winner": NOBODY}.items()
        },
        "Median rounds": str(quantile(summary.rounds, 0.5)) if won else "-",
        "Attacks a turn": f"{summary.attacks / summary.turns:.1f}" if won else "-",
        "Biggest stack": f"{stacks / won:.1f}" if won else "-",
        "Stack, 1 in 100": str(quantile(summary.biggest_stacks, 0.99)) if won else "-",
        "Mop-up rounds": f"{summary.mop_up_rounds / won:.1f}" if won else "-",
        "Games a second": f"{games / seconds:,.{0 if games > 100 * seconds else 2}f}",
    }
