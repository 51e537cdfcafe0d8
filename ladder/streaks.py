"""Runs of wins, and of days."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from game.models import Player
from ladder import dailies


class Streak(NamedTuple):
    current: int
    best: int


class Days(NamedTuple):
    """The days on which someone made a counted attempt at any size's daily."""

    played: set[date]
    won: set[date]

    @property
    def played_streak(self) -> Streak:
        return count_days(self.played, dailies.today())

    @property
    def won_streak(self) -> Streak:
        return count_days(self.won, dailies.today())


def count_run(results: Iterable[bool]) -> Streak:
    current = best = 0
    for is_kept in results:
        current = current + 1 if is_kept else 0
        best = max(best, current)
    return Streak(current, best)


def count_days(days: set[date], today: date) -> Streak:
    """Today doesn't break a streak, since it isn't over."""
    first = min(days, default=today)
    span = (today - first).days + (today in days)
    return count_run(first + timedelta(days=offset) in days for offset in range(span))


def read_days(player: Player | None) -> Days:
    if player is None:
        return Days(set(), set())
    counted = player.attempts.filter(counts=True, daily__isnull=False)
    results = list(counted.values_list("daily__day", "is_won"))
    return Days({day for day, _ in results}, {day for day, is_won in results if is_won})
