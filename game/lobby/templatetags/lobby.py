"""The lobby's parts of other pages."""

from typing import Any

from django import template

from game import players
from game.lobby import listings, relations, waiting
from game.lobby.mail import addresses
from game.lobby.models import Topic
from game.models import Player

register = template.Library()


@register.simple_tag(takes_context=True)
def count_waiting(context: template.Context) -> int | None:
    # An error page may be drawn before there is a user, or with no request at all.
    request = context.get("request")
    return waiting.count_waiting(request) if request and hasattr(request, "user") else None


@register.inclusion_tag("lobby/_own_games.html", takes_context=True)
def own_games(context: template.Context) -> dict[str, Any]:
    viewer = players.find_viewer(context["request"])
    games, tables = listings.list_own_games(viewer), listings.list_own_tables(viewer)
    cards = [*games, *(table | {"is_table": True} for table in tables)]
    return {"cards": sorted(cards, key=_is_not_awaited)}


@register.inclusion_tag("lobby/_relation.html", takes_context=True)
def relation_to(context: template.Context, person: Any) -> dict[str, Any]:
    request = context["request"]
    shown = {"request": request, "name": person.get_username(), "is_own": person == request.user}
    viewer, other = players.find_viewer(request), Player.objects.filter(user=person).first()
    if viewer is None or other is None or viewer == other:
        return shown
    record = relations.count_record(viewer, other)
    return shown | {
        "is_followed": viewer.follows.filter(followed=other).exists(),
        "is_blocked": viewer.blocks.filter(blocked=other).exists(),
        "record": record if any(record.values()) else None,
    }


@register.inclusion_tag("lobby/_settings.html", takes_context=True)
def lobby_settings(context: template.Context) -> dict[str, Any]:
    viewer = players.find_viewer(context["request"])
    address = addresses.find_verified(viewer or Player(user=context["request"].user))
    wanted = addresses.list_wanted(viewer, address)
    return {
        "has_address": bool(address),
        "topics": [(topic, label, topic in wanted) for topic, label in Topic.choices],
        "blocks": viewer.blocks.select_related("blocked__user") if viewer else (),
    }


def _is_not_awaited(card: listings.Card) -> bool:
    return not (card["people"] and (card.get("is_my_turn") or card.get("is_invitation")))
