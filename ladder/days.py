"""A day of dailies as one person sees it."""

import calendar
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.template.defaultfilters import pluralize

from game.models import Player
from ladder import charts, dailies, standings
from ladder.models import Attempt, Daily
from ladder.sizes import GRADERS
from ladder.streaks import Streak


class Card(NamedTuple):
    daily: Daily
    unfinished: Attempt | None
    # The counted result, or else the first that was practice.
    result: Attempt | None


@dataclass
class Spread:
    bars: list[charts.Bar]
    players: int
    # The share of the others that the viewer's result beats, if there are both.
    percentile: int | None


class Cell(NamedTuple):
    day: date
    # A size whose map can be played.
    size: str | None
    # For each size: "won", "lost", "practised" or nothing.
    marks: dict[str, str]

    @property
    def summary(self) -> str:
        return ", ".join(f"{size} {mark}" for size, mark in self.marks.items() if mark)


@dataclass
class Month:
    weeks: list[list[Cell | None]]
    earlier: Daily | None
    later: Daily | None


def list_cards(found: list[Daily], viewer: Player | None) -> list[Card]:
    played = viewer.attempts.filter(daily__in=found) if viewer else Attempt.objects.none()
    in_order = list(played.select_related("game").order_by("-counts", "pk"))
    cards = []
    for daily in found:
        own = [each for each in in_order if each.daily_id == daily.pk]
        unfinished = next((each for each in own if each.game.finished_at is None), None)
        cards.append(Card(daily, unfinished, next((one for one in own if one.result_number), None)))
    return cards


def measure_spread(daily: Daily, counts: dict[int, int], own: Attempt | None) -> Spread:
    players, percentile = sum(counts.values()), None
    if own is None:
        return Spread(charts.draw_histogram(counts, None), players, None)
    score = dailies.score(own.is_won, own.rounds)
    row = standings.find(dailies.table_of(daily), own.player)
    if others := players - (row is not None and row.is_listed):
        beaten = sum(count for other, count in counts.items() if other < score)
        beaten -= row is not None and row.is_listed and row.score < score
        percentile = 100 * beaten // others
    return Spread(charts.draw_histogram(counts, score), players, percentile)


def write_share(cards: list[Card], streak: Streak, address: str) -> str:
    """Only results, so it gives nothing of a map away. Empty until there is one."""
    lines = [_describe(card.result) for card in cards if card.result]
    if not lines:
        return ""
    day = cards[0].daily.day
    run = [f"🔥 {streak.current} days in a row"] * (streak.current > 1 and day == dailies.today())
    return "\n".join([f"Netwars daily, {day.day} {day:%b %Y}", *lines, *run, address])


def lay_out_month(shown: Daily, viewer: Player | None) -> Month:
    first = shown.day.replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    past = Daily.objects.filter(day__lte=dailies.today())
    in_month = past.filter(day__gte=first, day__lt=following)
    playable: dict[date, str] = {}
    for day, size in in_month.values_list("day", "size"):
        if playable.get(day) != shown.size:
            playable[day] = size
    marks: dict[date, dict[str, str]] = defaultdict(lambda: dict.fromkeys(GRADERS, ""))
    if viewer:
        played = viewer.attempts.filter(daily__in=in_month, result_number__isnull=False)
        rows = played.order_by("counts").values_list("daily__day", "size", "counts", "is_won")
        for day, size, counts, is_won in rows:
            marks[day][size] = ("won" if is_won else "lost") if counts else "practised"
    weeks = [
        [
            Cell(day, playable.get(day), marks[day]) if day.month == first.month else None
            for day in week
        ]
        for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
    ]
    same_size = past.filter(size=shown.size).order_by("day")
    return Month(
        weeks, same_size.filter(day__lt=first).last(), same_size.filter(day__gte=following).first()
    )


def _describe(result: Attempt) -> str:
    mark, verb = ("🟩", "won in") if result.is_won else ("🟥", "lasted")
    length = f"{result.rounds} round{pluralize(result.rounds)}"
    return f"{mark} {result.size.title()}: {verb} {length}{'' if result.counts else ' (practice)'}"
