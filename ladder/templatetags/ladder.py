from collections.abc import Mapping
from typing import Any

from django import template
from django.utils.html import format_html

from game.models import Player
from ladder import charts, levels, stats, streaks

register = template.Library()
register.simple_tag(charts.draw_line)

_NOTHING = "–"


@register.filter
def percent(share: float | None) -> str:
    return _NOTHING if share is None else f"{share:.0%}"


@register.filter
def fine_percent(share: float) -> str:
    return f"{share:.1%}"


@register.filter
def stars(count: int) -> str:
    return format_html(
        '<span class="stars" role="img" aria-label="{} of {} stars"><b>{}</b>{}</span>',
        *(count, levels.MOST_STARS, "★" * count, "★" * (levels.MOST_STARS - count)),
    )


@register.filter
def rating(figures: Mapping[str, Any] | None) -> str:
    if not figures:
        return _NOTHING
    if figures["is_provisional"]:
        return format_html('{}<abbr title="Provisional">?</abbr>', figures["rating"])
    return str(figures["rating"])


@register.filter
def at(mapping: Mapping[Any, Any], key: Any) -> Any:
    return mapping.get(key)


@register.inclusion_tag("ladder/_stats.html")
def player_stats(person: Any) -> dict[str, Any]:
    player = Player.objects.filter(user=person).first()
    return {
        "sizes": stats.read_stats(player) if player else [],
        "days": streaks.read_days(player),
    }
