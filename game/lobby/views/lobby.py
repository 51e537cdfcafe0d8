"""The lobby, and the ways from it to a table."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from engine.ruleset import PLAIN_BOT
from game import access, limits, players
from game.lobby import forms, hosting, listings, quick, relations, rematch, tables, waiting
from game.lobby.game_forms import describe_settings
from game.lobby.models import Chair
from game.refusals import Refusal
from game.registry import GAME_TYPES, GameType
from game.responses import json_response, refuse_in_json, refuse_in_page

_SHOWN_FRIENDS = 30


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    viewer = players.find_viewer(request)
    context = {
        "rulesets": list(GAME_TYPES),
        "quick_wait": tables.QUICK_WAIT.seconds,
        "own_tables": listings.list_own_tables(viewer),
        "open_tables": listings.list_open_tables(viewer),
        "live_games": listings.list_live_games(),
        "live_count": listings.count_live_games(),
        "friends": relations.list_followed(viewer)[:_SHOWN_FRIENDS] if viewer else (),
    }
    return render(request, "lobby/lobby.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_table(request: HttpRequest) -> HttpResponse:
    if invitee := request.GET.get("invite"):
        first_chair = {"who": Chair.Kind.INVITED, "invitee": invitee}
    else:
        first_chair = {"who": PLAIN_BOT if "computers" in request.GET else Chair.Kind.OPEN}
    initial = {
        "first_chair": first_chair,
        "rated": request.user.is_authenticated,
        "visibility": players.default_visibility(request.user),
    }
    is_posted = request.method == "POST"
    form = forms.TableForm(_find_type(request), request.POST if is_posted else None, initial)
    if form.is_valid():
        try:
            limits.spend_new_game(request)
            host = players.ensure_player(request)
            table = hosting.open_table(form.make_draft(), host, form.make_plans())
        except Refusal as refusal:
            form.add_error(None, refusal.reason)
        else:
            return redirect(table.game or table)
    context = {"form": form, "rulesets": list(GAME_TYPES)}
    return render(request, "lobby/new_table.html", context, status=400 if is_posted else 200)


@require_safe
def preview_settings(request: HttpRequest) -> HttpResponse:
    return json_response(describe_settings(_find_type(request), request.GET))


@require_POST
def quick_play(request: HttpRequest) -> HttpResponse:
    rules = _find_type(request).rules
    try:
        limits.spend_new_game(request)
        return redirect(quick.find_table(rules, players.ensure_player(request)))
    except Refusal as refusal:
        return refuse_in_page(request, "Not so fast", refusal)


@require_POST
def ask_for_rematch(request: HttpRequest, public_id: str) -> HttpResponse:
    viewer = players.find_viewer(request)
    game = access.find_game(public_id, viewer)
    if viewer is None:
        raise Http404("You have no seat in this game.")
    try:
        limits.spend_new_game(request)
        table = rematch.offer_or_accept(game, viewer)
    except Refusal as refusal:
        return refuse_in_json(refusal)
    return json_response({"url": table.get_absolute_url()})


@require_safe
@never_cache
def next_waiting(request: HttpRequest) -> HttpResponse:
    """`after` is the page that they are on, so that clicking again and again visits them all."""
    viewer = players.find_viewer(request)
    urls = [item.url for item in waiting.list_waiting(viewer)] if viewer else []
    if not urls:
        messages.info(request, "Nothing is waiting on you.")
        return redirect("lobby")
    here = request.GET.get("after")
    return redirect(urls[(urls.index(here) + 1) % len(urls) if here in urls else 0])


def _find_type(request: HttpRequest) -> GameType:
    name = request.GET.get("game") or next(iter(GAME_TYPES))
    if name not in GAME_TYPES:
        raise Http404("There is no such game.")
    return GAME_TYPES[name]
