"""Staff's changes to levels and coming dailies."""

from django.db import transaction

from game.refusals import Refusal
from ladder import dailies, maps
from ladder.models import Daily, GradedMap, Level


def can_change(place: Level | Daily) -> bool:
    return isinstance(place, Level) or place.day > dailies.today()


def grade_choice(size: str, layout: str, number: int) -> GradedMap:
    """An unsaved map. Raises Refusal."""
    graded = maps.grade_map(size, layout, number)
    maps.try_coach(graded)
    if graded.par is None:
        raise Refusal("illegal", f"The coach lost all {graded.coach_games} of its games there.")
    return graded


def redraw(place: Level | Daily) -> bool:
    """Swap the map for a new one that is as hard. False if it is pinned, or its day has come."""
    if place.is_pinned:
        return False
    found = maps.find_map_with_par(place.size, place.map.win_rate)
    if not can_change(place):
        return False
    # Or the next night would put the shipped level back.
    place.is_pinned = isinstance(place, Level)
    put_map(place, found)
    return True


@transaction.atomic
def put_map(place: Level | Daily, graded: GradedMap) -> None:
    graded.save()
    place.map = graded
    place.save()
