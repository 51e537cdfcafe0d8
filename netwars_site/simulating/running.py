"""What simulations of every game share: options, processes, progress and tables."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, Final

import click
from click.core import ParameterSource
from tqdm import tqdm

Row = dict[str, str]

ALL: Final = "all"


def expand(option: str, choice: str, choices: Iterable[str]) -> list[str]:
    """The choices that an option's value stands for."""
    context, listed = click.get_current_context(), list(choices)
    parameter = next(each for each in context.command.params if each.name == option)
    valid = click.Choice([*listed, ALL], case_sensitive=False).convert(choice, parameter, context)
    return listed if valid == ALL else [valid]


def number_games(first: int, games: int, last_map: int) -> range:
    if first + games - 1 > last_map:
        raise click.UsageError(f"The games would run past the last map, {last_map:,}.")
    return range(first, first + games)


def refuse(reason: str, *options: str) -> None:
    context = click.get_current_context()
    for name in options:
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name.replace('_', '-')} {reason}.")


def show_progress(unit: str, items: Any = None, total: int | None = None) -> tqdm[Any]:
    return tqdm(items, total=total, unit=f" {unit}", delay=2, mininterval=0.5, leave=False)


def run_tasks[Result](tasks: Iterable[Callable[[], Result]], jobs: int) -> Iterator[Result]:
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


def format_rows(rows: list[Row]) -> str:
    """One run reads downwards. Several make a Markdown table."""
    labels = max((list(row) for row in rows), key=len)
    if len(rows) == 1:
        return "\n".join(f"{label:<15} {rows[0][label]:>12}" for label in labels)
    table = [labels, ["---"] * len(labels), *([row.get(at, "") for at in labels] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = (" | ".join(map(str.ljust, cells, widths, strict=True)) for cells in table)
    return "\n".join(f"| {line} |" for line in lines)
