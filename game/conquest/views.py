from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from engine.conquest.ai.levels import LEVELS
from engine.conquest.handbook import backdrop, handbook
from engine.conquest.ruleset import CONQUEST
from game import access, assists, history, limits, openings, players
from game.access import Assist
from game.conquest.forms import NewGameForm
from game.conquest.tables import draw_map_number
from game.models import Game
from game.refusals import Refusal
from game.responses import json_response, refuse_in_json
from game.starting import start_game

_THINKING_LIMIT = "240/minute"
_CHOSEN = "This map was chosen by its number and may be known, so the game is unrated."


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    is_posted = request.method == "POST"
    form = NewGameForm(request.POST if is_posted else None, request.GET.dict())
    if form.is_valid():
        try:
            limits.spend_new_game(request)
        except Refusal as refusal:
            form.add_error(None, refusal.reason)
        else:
            game = form.make_draft(players.default_visibility(request.user))
            seated = {seat: players.ensure_player(request) for seat in game.people_seats}
            return redirect(start_game(game, seated))
    context = {"form": form, "levels": LEVELS, **handbook()}
    return render(request, "conquest/home.html", context, status=400 if is_posted else 200)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "conquest/rules.html", handbook())


@require_safe
@never_cache
def world(request: HttpRequest) -> HttpResponse:
    """A fresh world with no game on it, to drift behind a page."""
    return json_response(backdrop("64x64", "regular", draw_map_number()))


@require_POST
def thinking(request: HttpRequest, public_id: str, seat: int) -> HttpResponse:
    """What a computer has in mind just now. For a player it is an assist, and is recorded."""
    viewer = players.find_viewer(request)
    game = access.find_game(public_id, viewer)
    check_computer(game, seat)
    try:
        limits.spend("looks at its thinking", _THINKING_LIMIT, limits.identify(request))
        if game.people_seats and game.finished_at is None:
            if access.find_seat(game, viewer) is None:
                raise Refusal("forbidden", "You have no seat in this game.")
            access.check_assist(game, viewer, Assist.THINKING)
            assists.record_use(game, Assist.THINKING)
    except Refusal as refusal:
        return refuse_in_json(refusal)
    state = history.load_latest(game).state
    return json_response(CONQUEST.thinking(state, seat, game.computer_level(seat)))


def check_computer(game: Game, seat: int) -> None:
    """Raises Http404."""
    if game.rules is not CONQUEST or seat >= len(game.computers) or not game.computers[seat]:
        raise Http404("No computer of Conquest plays that seat.")


@openings.extension
def _extend(game: Game, seat: int | None, opening: dict[str, Any]) -> None:
    if game.rules is not CONQUEST:
        return
    opening |= {"computers": game.computers, "kinds": handbook()["kinds"]}
    if game.kind == Game.Kind.CASUAL and not game.hides_map_number:
        opening["notice"] = f"{_CHOSEN} {opening['notice']}".strip()
