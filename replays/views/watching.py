"""A finished game: its page, its data, its pictures and its file."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header, quote_etag
from django.utils.text import slugify
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from game import access, dice, players
from game.models import Game, Player
from game.refusals import Refusal
from game.responses import json_response, refuse_in_page
from replays import recordings, uploads, visibility
from replays.cards import list_marks
from replays.files import dump_replay
from replays.pictures import Picture
from replays.registry import REPLAY_TYPES
from replays.scrubber import make_replay_data
from replays.summaries import describe_result


def find_replay(request: HttpRequest, public_id: str) -> tuple[Game, Player | None]:
    """A finished game that the viewer may see, and the viewer. Raises Http404."""
    viewer = players.find_viewer(request)
    game = access.find_game(public_id, viewer)
    if game.finished_at is None:
        raise Http404("This game isn't over yet.")
    return game, viewer


@require_safe
@never_cache
def replay(request: HttpRequest, public_id: str) -> HttpResponse:
    viewer = players.find_viewer(request)
    game = access.find_game(public_id, viewer)
    if game.finished_at is None:
        return redirect(game)
    data = make_replay_data(game, access.find_seat(game, viewer))
    context: dict[str, Any] = {
        "game": game,
        "data": data,
        "summary": describe_result(game.ruleset, data["result"], data["names"]),
        "marks": list_marks(game),
        "accounts": game.seats.filter(player__user__is_active=True).values_list(
            "player__user__username", flat=True
        ),
        "again_url": game.type.links(game.parsed_settings, game.shown_map_number)["again"],
        "preview_url": request.build_absolute_uri(reverse("replay-preview", args=[public_id])),
        "dice": [secret | {"commitment": dice.commit_to(secret)} for secret in game.secrets],
        "visibilities": visibility.list_choices(game, viewer),
        "is_uploader": uploads.is_uploader(game, viewer),
    }
    return render(request, REPLAY_TYPES[game.ruleset].template, context)


@require_safe
@never_cache
def data(request: HttpRequest, public_id: str) -> HttpResponse:
    game, viewer = find_replay(request, public_id)
    return json_response(make_replay_data(game, access.find_seat(game, viewer)))


@require_safe
@never_cache
def last_round(request: HttpRequest, public_id: str) -> HttpResponse:
    viewer = players.find_viewer(request)
    game = access.find_game(public_id, viewer)
    seat = access.find_seat(game, viewer)
    if seat is None or game.finished_at is not None:
        raise Http404("You aren't playing this game.")
    recording = recordings.record_last_round(game, seat)
    return json_response({"view": recording.first_view, "moves": recording.moves})


@require_safe
# A browser keeps the picture but asks before each use, so closing a game takes effect at once.
@cache_control(private=True, no_cache=True)
def picture(request: HttpRequest, public_id: str, kind: Picture) -> HttpResponse:
    game, _ = find_replay(request, public_id)
    tag = quote_etag(kind.tag(game))
    response = get_conditional_response(request, etag=tag)
    response = response or HttpResponse(kind.load(game), f"image/{kind.format}")
    response["ETag"] = tag
    return response


@require_safe
@never_cache
def download(request: HttpRequest, public_id: str) -> HttpResponse:
    game, _ = find_replay(request, public_id)
    if game.shown_map_number is None:
        refusal = Refusal("forbidden", "The file holds the map's number, which is still hidden.")
        return refuse_in_page(request, "Not yet", refusal)
    name = f"netwars-{slugify(game.title)}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(dump_replay(game), "application/json", headers=headers)
