"""The geometry of charts, in percentages of the plot, for the templates' SVG."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ladder import dailies

_MOST_POINTS = 200
_FEWEST_BARS, _MOST_BARS = 5, 8


class Tick(NamedTuple):
    y: float
    label: str


class Line(NamedTuple):
    points: str
    last_y: float
    ticks: list[Tick]


class Bar(NamedTuple):
    x: float
    width: float
    height: float
    label: str
    players: int
    is_won: bool
    is_own: bool

    @property
    def middle(self) -> float:
        return round(self.x + self.width / 2, 2)

    @property
    def y(self) -> float:
        return round(100 - self.height, 2)


def draw_line(values: Sequence[float], step: int, unit: str = "") -> Line | None:
    """None with fewer than two values. The grid's lines are a multiple of `step` apart."""
    if len(values) < 2:
        return None
    step *= max(1, math.ceil((max(values) - min(values)) / step / 4))
    low = math.floor(min(values) / step) * step
    high = max(math.ceil(max(values) / step) * step, low + step)

    def place(value: float) -> float:
        return round(100 * (high - value) / (high - low), 1)

    count = min(len(values), _MOST_POINTS)
    points = (
        f"{100 * at / (count - 1):.1f},{place(values[at * (len(values) - 1) // (count - 1)])}"
        for at in range(count)
    )
    ticks = [Tick(place(value), f"{value}{unit}") for value in range(low, high + 1, step)]
    return Line(" ".join(points), place(values[-1]), ticks)


def draw_histogram(counts: Mapping[int, int], own_score: int | None) -> list[Bar]:
    """A day's results, from the shortest loss to the fastest win."""
    results = {dailies.read_score(score): count for score, count in counts.items()}
    own = None if own_score is None else dailies.read_score(own_score)
    if own:
        results.setdefault(own, 0)
    columns = []
    for is_won in (False, True):
        side = {rounds: count for (won, rounds), count in results.items() if won == is_won}
        first = min(side, default=1)
        last = min(max([*side, first + _FEWEST_BARS - 1]), first + _MOST_BARS - 1)
        for rounds in range(last, first - 1, -1) if is_won else range(first, last + 1):
            held = [each for each in side if min(each, last) == rounds]
            label = f"{rounds}+" if max(held, default=0) > last else str(rounds)
            is_own = any((is_won, each) == own for each in held)
            columns.append((label, sum(side[each] for each in held), is_won, is_own))
    # Half a bar's room parts the losses from the wins.
    slot, tallest = 100 / (len(columns) + 0.5), max(1, *(count for _, count, _, _ in columns))
    return [
        Bar(
            round(slot * (at + 0.1 + is_won / 2), 2),
            round(slot * 0.8, 2),
            round(max(100 * count / tallest, 1), 2),
            *(label, count, is_won, is_own),
        )
        for at, (label, count, is_won, is_own) in enumerate(columns)
    ]
