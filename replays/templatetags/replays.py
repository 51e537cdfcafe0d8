import json
from typing import Any

import msgspec
from django import template
from django.http import HttpRequest
from django.utils.html import json_script

from game import players
from game.models import Game
from replays import origins

register = template.Library()


class _QuickEncoder(json.JSONEncoder):
    def encode(self, o: Any) -> str:
        return msgspec.json.encode(o).decode()


@register.filter
def structs_script(value: Any, element_id: str) -> str:
    """`json_script` for msgspec's structs, and many times quicker on a long game."""
    return json_script(value, element_id, _QuickEncoder)


@register.simple_tag
def find_fork(request: HttpRequest, game: Game) -> origins.Fork | None:
    if game.kind != Game.Kind.PRACTICE:
        return None
    return origins.find_fork(game, players.find_viewer(request))
