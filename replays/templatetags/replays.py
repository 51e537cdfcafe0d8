import json
from typing import Any

import msgspec
from django import template
from django.http import HttpRequest
from django.utils.html import json_script

from game import players
from game.models import Game
from replays import origins
from replays.archive import NEVER_LISTED

register = template.Library()


class _QuickEncoder(json.JSONEncoder):
    def encode(self, o: Any) -> str:
        return msgspec.json.encode(o).decode()


@register.filter
def structs_script(value: Any, element_id: str) -> str:
    """`json_script` for msgspec's structs, and many times quicker on a long game."""
    return json_script(value, element_id, _QuickEncoder)


@register.inclusion_tag("replays/_origin.html")
def game_origin(request: HttpRequest) -> dict[str, Any]:
    """Marks the page of a practice or uploaded game, whose view has checked access."""
    public_id = request.resolver_match and request.resolver_match.kwargs.get("public_id")
    game = public_id and Game.objects.filter(public_id=public_id, kind__in=NEVER_LISTED).first()
    if not game:
        return {}
    return {"game": game, "fork": origins.find_fork(game, players.find_viewer(request))}
