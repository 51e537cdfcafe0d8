from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from engine.network.ruleset import NETWORK
from game import access, limits, players
from game.models import Game, Player
from game.network.views import NO_SUCH_MAP, read_map
from game.openings import make_opening, render_play_page
from game.refusals import Refusal
from game.responses import json_response, refuse_in_json, refuse_in_page
from replays.coaching import duplicates, retries, reviews
from replays.coaching.registry import find_coach
from replays.scrubber import make_replay_data
from replays.views.watching import find_replay

_read_or_start = require_http_methods(["GET", "HEAD", "POST"])


@_read_or_start
@never_cache
def review(request: HttpRequest, public_id: str, seat: int) -> HttpResponse:
    try:
        game, _ = _find_seat(request, public_id, seat)
        if request.method == "POST" and reviews.describe(game, seat)["status"] == "none":
            _spend_review(request)
            reviews.start_review(game, seat)
    except Refusal as refusal:
        return refuse_in_json(refusal)
    return json_response(reviews.describe(game, seat))


@require_POST
def retry(request: HttpRequest, public_id: str, seat: int, number: int) -> HttpResponse:
    try:
        game, _ = _find_seat(request, public_id, seat)
        limits.spend_new_game(request)
        branch = retries.start_retry(game, seat, number, players.ensure_player(request))
    except Refusal as refusal:
        return refuse_in_json(refusal)
    return json_response({"url": branch.get_absolute_url()})


@require_safe
@never_cache
def duplicate(request: HttpRequest, public_id: str) -> HttpResponse:
    try:
        game, viewer = _find_comparable(request, public_id)
    except Refusal as refusal:
        return refuse_in_page(request, "Not yet", refusal)
    again = game.type.links(game.parsed_settings, game.shown_map_number)["again"]
    data = make_replay_data(game, access.find_seat(game, viewer))
    name = "You" if data["seat"] is not None else data["names"][duplicates.SEAT] or "The player"
    context = {
        "game": game,
        "data": data,
        "sides": [("person", name), ("coach", "The coach")],
        "was_assisted": bool({*game.assists_used} & {*access.COACHING}),
        "challenge_url": again and f"/duplicate{again}",
    }
    return render(request, find_coach(game).duplicate_template, context)


@_read_or_start
@never_cache
def comparison(request: HttpRequest, public_id: str) -> HttpResponse:
    try:
        game, _ = _find_comparable(request, public_id)
        if request.method != "POST":
            return json_response(duplicates.describe(game))
        if duplicates.describe(game)["status"] == "none":
            _spend_review(request)
            duplicates.start_comparison(game)
    except Refusal as refusal:
        return refuse_in_json(refusal)
    return json_response({"url": reverse("duplicate", args=[public_id])})


@_read_or_start
@never_cache
def challenge(request: HttpRequest, **chosen: Any) -> HttpResponse:
    """Like a map's play page, this stores nothing until the page posts to it."""
    is_starting = request.method == "POST"
    try:
        game_settings, number = read_map(request.GET.dict() | chosen)
        visibility = players.default_visibility(request.user)
        game = duplicates.draft_challenge(NETWORK, game_settings, number, visibility)
        if not is_starting:
            return render_play_page(request, game, duplicates.SEAT)
        _spend_review(request)
        limits.spend_new_game(request)
    except Refusal as refusal:
        if is_starting:
            return refuse_in_json(refusal)
        return refuse_in_page(request, NO_SUCH_MAP, refusal)
    duplicates.start_challenge(game, players.ensure_player(request))
    return json_response(make_opening(game, duplicates.SEAT))


def _find_coached(request: HttpRequest, public_id: str) -> tuple[Game, Player | None]:
    """A finished game on which the viewer may hear the coach. Raises Http404 or Refusal."""
    game, viewer = find_replay(request, public_id)
    find_coach(game)
    access.check_coach_is_free(game, viewer)
    return game, viewer


def _find_seat(request: HttpRequest, public_id: str, seat: int) -> tuple[Game, Player | None]:
    game, viewer = _find_coached(request, public_id)
    if seat not in game.people_seats:
        raise Http404("No person played in that seat.")
    return game, viewer


def _find_comparable(request: HttpRequest, public_id: str) -> tuple[Game, Player | None]:
    game, viewer = _find_coached(request, public_id)
    if not duplicates.can_compare(game):
        raise Http404("Only one person's game against plain bots can be compared.")
    return game, viewer


def _spend_review(request: HttpRequest) -> None:
    limits.spend("reviews", settings.REVIEW_LIMIT, limits.identify(request))
