"""One map a day for each size. Days are dates in UTC, wherever the server or the viewer is."""

from datetime import UTC, date, datetime, time, timedelta

from django.db import transaction
from django.utils import timezone

from game.access import COACHING, Assist
from game.models import Game, Player
from ladder import attempts, maps, standings
from ladder.models import Attempt, Daily, GradedMap
from ladder.sizes import GRADERS

# How far along the levels each day's map would stand, from Monday to Sunday.
_WEEK = (0.1, 0.22, 0.34, 0.46, 0.58, 0.74, 0.86)
# A game begun just before midnight still has this long.
_LEAST_TIME = timedelta(hours=2)
# Scores: a win is this less its rounds, and a loss is the rounds survived.
_WON = 1_000_000


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def table_of(daily: Daily) -> str:
    return standings.name_table("daily", daily.size, daily.day)


def win_rate_for(size: str, day: date) -> float:
    return maps.win_rate_at(size, _WEEK[day.weekday()])


def list_dailies(day: date) -> list[Daily]:
    """Never a coming day's. Today's are drawn on the spot if no night's work has."""
    now = today()
    if day > now:
        return []
    found = {each.size: each for each in Daily.objects.filter(day=day).select_related("map")}
    for size in GRADERS:
        if size not in found and day == now:
            found[size] = add_daily(day, maps.find_map(size, win_rate_for(size, day)))
    return [found[size] for size in GRADERS if size in found]


@transaction.atomic
def add_daily(day: date, graded: GradedMap) -> Daily:
    """The first map to be stored for a day stands."""
    graded.save()
    daily, is_new = Daily.objects.get_or_create(size=graded.size, day=day, defaults={"map": graded})
    if not is_new:
        graded.delete()
    return daily


@transaction.atomic
def start_daily(daily: Daily, player: Player) -> Game:
    """Or go back to the attempt that is still open."""
    attempts.lock(player)
    if unfinished := attempts.list_open(player).filter(daily=daily).first():
        return unfinished.game
    game = attempts.draft(daily.map, player, Game.Kind.DAILY)
    end = end_of(daily.day)
    if game.started_at < end:
        is_first = not player.attempts.filter(size=daily.size, daily=daily).exists()
        game.counts_for_ladder = is_first and player.user_id is not None
        game.hides_map_number, game.embargo, game.embargo_until = True, table_of(daily), end
        # Not in practice either, or a guest could have the coach scout the map.
        game.assists_allowed = [assist.value for assist in Assist if assist not in COACHING]
    deadline = max(end, game.started_at + _LEAST_TIME) if game.counts_for_ladder else None
    return attempts.start(game, daily.map, player, daily=daily, deadline=deadline)


def score(is_won: bool, rounds: int) -> int:
    return _WON - rounds if is_won else rounds


def read_score(points: int) -> tuple[bool, int]:
    """Whether it was a win, and its rounds."""
    return (True, _WON - points) if points > _WON // 2 else (False, points)


def post_standing(attempt: Attempt, daily: Daily, result_number: int) -> None:
    standings.post(
        table_of(daily),
        attempt.player,
        score(attempt.is_won, attempt.rounds),
        result_number,
        is_won=attempt.is_won,
        rounds=attempt.rounds,
    )
