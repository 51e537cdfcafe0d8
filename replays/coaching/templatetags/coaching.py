from typing import Any

from django import template
from django.urls import reverse

from game.models import Game
from replays.coaching.duplicates import find_comparison_url

register = template.Library()


@register.inclusion_tag("coaching/_review.html")
def review_bar(game: Game) -> dict[str, Any]:
    """Only addresses: the routes behind them decide what the viewer may read."""
    reviews = {seat: reverse("review", args=[game.public_id, seat]) for seat in game.people_seats}
    return {"links": {"reviews": reviews, "comparison": find_comparison_url(game)}}
