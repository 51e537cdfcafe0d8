"""What a finished game did for its player, as a piece of the end screen."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import access, players
from game.models import Game, Player
from ladder import dailies, days, ratings, settling, sizes, skill, standings, streaks
from ladder.models import Attempt, Daily, Level, RatingChange
from ladder.views import common


@require_safe
@never_cache
def result(request: HttpRequest, public_id: str) -> HttpResponse:
    """Status 202 until the game has ended and been counted."""
    viewer = players.find_viewer(request)
    game = access.find_game(public_id, viewer)
    if viewer is None or access.find_seat(game, viewer) is None:
        raise Http404("You have no seat in this game.")
    if not settling.is_settled(game):
        return HttpResponse(status=202)
    attempt = Attempt.objects.filter(game=game).select_related("map", "level", "daily").first()
    if attempt and attempt.level:
        later = Level.objects.filter(size=attempt.size, number__gt=attempt.level.number)
        context: dict[str, Any] = {"next_level": later.first()}
    elif attempt and attempt.daily:
        context = _read_daily(request, attempt, attempt.daily)
    else:
        context = _read_rating(game, viewer, attempt)
    return render(request, "ladder/_result.html", context | {"attempt": attempt})


def _read_daily(request: HttpRequest, attempt: Attempt, daily: Daily) -> dict[str, Any]:
    cards = days.list_cards(dailies.list_dailies(daily.day), attempt.player)
    counts = standings.Ranking(dailies.table_of(daily)).count_scores()
    streak = streaks.read_days(attempt.player).played_streak
    return {
        "spread": days.measure_spread(daily, counts, attempt),
        "share": days.write_share(cards, streak, common.daily_address(request)),
    }


def _read_rating(game: Game, viewer: Player, attempt: Attempt | None) -> dict[str, Any]:
    if (shelf := sizes.classify(game)) is None:
        return {}
    table = ratings.table_of(ratings.PEOPLE if game.is_between_people else ratings.MAPS, shelf[0])
    change = RatingChange.objects.filter(game=game, table=table, player=viewer).first()
    standing = standings.find(table, viewer)
    if change is None or standing is None:
        return {}
    return {
        "size": shelf[0],
        "is_between_people": game.is_between_people,
        "rating": {
            "rating": round(change.mu),
            "is_provisional": standing.figures["is_provisional"],
        },
        "gain": round(change.mu) - round(change.mu_before),
        "rank": standings.Ranking(table).rank_of(standing),
        "map_rating": attempt and round(skill.skill_of_map(attempt.map.win_rate).mu),
    }
