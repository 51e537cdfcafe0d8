import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from game import access, chat, players
from game.models import Game, Player
from game.openings import render_play_page
from game.refusals import Refusal
from game.responses import json_response, refuse_in_json

_CALLED_OFF = "Someone never made their first move, so it has no result."


class _Complaint(msgspec.Struct):
    reason: str = ""


@require_safe
@never_cache
def show_game(request: HttpRequest, public_id: str) -> HttpResponse:
    viewer = players.find_viewer(request)
    if Game.objects.filter(public_id=public_id, is_called_off=True).exists():
        context = {"title": "This game was called off", "reason": _CALLED_OFF}
        return render(request, "error.html", context, status=410)
    game = access.find_game(public_id, viewer)
    return render_play_page(request, game, access.find_seat(game, viewer))


@require_POST
def block_seat(request: HttpRequest, public_id: str, seat: int) -> HttpResponse:
    _, viewer, other = _find_opponent(request, public_id, seat)
    chat.block(viewer, other)
    return json_response({})


@require_POST
def report_seat(request: HttpRequest, public_id: str, seat: int) -> HttpResponse:
    try:
        reason = msgspec.json.decode(request.body, type=_Complaint).reason
        chat.report(*_find_opponent(request, public_id, seat), reason)
    except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        return refuse_in_json(Refusal("malformed", "A report is a JSON object with a reason."))
    except Refusal as refusal:
        return refuse_in_json(refusal)
    return json_response({})


def _find_opponent(request: HttpRequest, public_id: str, seat: int) -> tuple[Game, Player, Player]:
    """The game, the viewer, and whoever shares it with them in that seat. Raises Http404."""
    viewer = players.find_viewer(request)
    game = access.find_game(public_id, viewer)
    if viewer is None or access.find_seat(game, viewer) in (None, seat):
        raise Http404("You don't share this game with that seat.")
    return game, viewer, get_object_or_404(Player, seats__game=game, seats__number=seat)
