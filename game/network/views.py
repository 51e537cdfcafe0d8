from collections.abc import Mapping
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from engine.network.map_codes import read_choice
from engine.network.odds import capture_chance
from engine.network.ruleset import NETWORK
from engine.network.settings import SIZES, Settings, parse_settings
from engine.ruleset import BadSettings
from game import limits, players
from game.network.demo import play_demo
from game.network.naming import play_url
from game.network.tables import SETUP, draw_map_number
from game.openings import make_opening, render_play_page
from game.refusals import Refusal
from game.responses import json_response, refuse_in_json, refuse_in_page
from game.starting import draft_game, start_game

NO_SUCH_MAP = "There is no such map"


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    context = {
        "choices": SETUP.settings,
        "demo": msgspec.to_builtins(play_demo(*read_map({}))),
    }
    return render(request, "game/home.html", context)


@require_safe
@never_cache
def demo(request: HttpRequest) -> HttpResponse:
    try:
        return json_response(play_demo(*read_map(request.GET.dict())))
    except Refusal as refusal:
        return refuse_in_json(refusal)


@require_safe
def new_game(request: HttpRequest, code: str = "") -> HttpResponse:
    try:
        return redirect(play_url(*read_map({"map": code} | request.GET.dict())))
    except Refusal as refusal:
        return refuse_in_page(request, NO_SUCH_MAP, refusal)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def play(request: HttpRequest, size: str, layout: str, number: str) -> HttpResponse:
    """Opening the address only shows the map. The page posts to it at the first move."""
    try:
        chosen = read_map(request.GET.dict() | {"size": size, "layout": layout, "map": number})
        game = draft_game(NETWORK, *chosen, visibility=players.default_visibility(request.user))
        if request.method != "POST":
            return render_play_page(request, game, seat=0)
        limits.spend_new_game(request)
    except Refusal as refusal:
        if request.method == "POST":
            return refuse_in_json(refusal)
        return refuse_in_page(request, NO_SUCH_MAP, refusal)
    start_game(game, {0: players.ensure_player(request)})
    return json_response(make_opening(game, seat=0))


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    defenders = (1, 2, 3, 4, 6, 10, 20)
    rows = [
        {
            "attackers": stack,
            "chances": [round(100 * capture_chance(stack, d), 1) for d in defenders],
        }
        for stack in (2, 3, 4, 6, 10, 20)
    ]
    usual_games = [parse_settings({"size": size}) for size in SIZES]
    sizes = [
        {"name": game.size, "nodes": game.nodes, "factions": game.factions, "win_at": game.win_at}
        for game in usual_games
    ]
    context = {"odds": {"defenders": defenders, "rows": rows}, "sizes": sizes}
    return render(request, "game/rules.html", context)


def read_map(fields: Mapping[str, Any]) -> tuple[Settings, int]:
    """`map` is a number, a code or a link; without one a number is drawn. Raises Refusal."""
    choice = fields.get("map", "").strip() or str(draw_map_number())
    try:
        return read_choice(choice, fields)
    except BadSettings as error:
        raise Refusal("malformed", str(error)) from None
