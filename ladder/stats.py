"""A player's figures for each size and layout."""

import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import OuterRef, Subquery

from game.models import Player
from ladder import levels, ratings, standings
from ladder.sizes import SIZES, Size
from ladder.streaks import Streak, count_run
from replays.coaching.models import Review
from replays.coaching.registry import COACHES

_FORM_GAMES = 20


class _Result(NamedTuple):
    size: str
    layout: str
    is_won: bool
    rounds: int
    accuracy: float | None


@dataclass
class Tally:
    games: int
    win_rate: float
    streak: Streak
    fastest_win: int | None
    accuracy: float | None


@dataclass
class SizeStats:
    size: Size
    total: Tally
    layouts: dict[str, Tally]
    # The win rate, as a percentage, over the last _FORM_GAMES at each point.
    form: list[float]
    accuracies: list[float]
    # The figures of their rows in the standings, where they have one.
    levels: dict[str, Any] | None
    rating: dict[str, Any] | None
    people_rating: dict[str, Any] | None
    rating_history: list[float]

    @property
    def is_coached(self) -> bool:
        return self.size.rules.name in COACHES


def read_stats(player: Player) -> list[SizeStats]:
    """For each size that they have played."""
    review = Review.objects.filter(game=OuterRef("game"), seat=OuterRef("seat"))
    records = player.records.annotate(accuracy=Subquery(review.values("accuracy")[:1]))
    by_size = defaultdict(list)
    for row in records.order_by("result_number").values_list(*_Result._fields):
        by_size[row[0]].append(_Result(*row))
    return [_sum_up(player, size, by_size[slug]) for slug, size in SIZES.items() if by_size[slug]]


def _sum_up(player: Player, size: Size, results: Sequence[_Result]) -> SizeStats:
    def figures_in(table: str) -> dict[str, Any] | None:
        standing = standings.find(table, player)
        return standing.figures if standing else None

    wins = [each.is_won for each in results]
    window = min(_FORM_GAMES, max(len(wins) // 2, 1))
    rated = ratings.table_of(ratings.MAPS, size.slug)
    return SizeStats(
        size=size,
        total=_tally(results),
        layouts={
            layout: _tally([each for each in results if each.layout == layout])
            for layout in sorted({each.layout for each in results})
        },
        form=[
            100 * statistics.fmean(wins[max(end - _FORM_GAMES, 0) : end])
            for end in range(window, len(wins) + 1)
        ],
        accuracies=_list_accuracies(results),
        levels=figures_in(levels.table_of(size.slug)),
        rating=figures_in(rated),
        people_rating=figures_in(ratings.table_of(ratings.PEOPLE, size.slug)),
        rating_history=ratings.list_history(rated, player),
    )


def _tally(results: Sequence[_Result]) -> Tally:
    accuracies = _list_accuracies(results)
    return Tally(
        games=len(results),
        win_rate=statistics.fmean(each.is_won for each in results),
        streak=count_run(each.is_won for each in results),
        fastest_win=min((each.rounds for each in results if each.is_won), default=None),
        accuracy=statistics.fmean(accuracies) if accuracies else None,
    )


def _list_accuracies(results: Sequence[_Result]) -> list[float]:
    return [each.accuracy for each in results if each.accuracy is not None]
