"""Branching, uploading, deleting and closing games."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from game import limits, players
from game.refusals import Refusal
from game.responses import refuse_in_page
from replays import file_format, uploads
from replays.file_format import BadReplay
from replays.practice import start_practice
from replays.verification import verify
from replays.views.watching import find_replay
from replays.visibility import set_visibility


@require_POST
def practice(request: HttpRequest, public_id: str) -> HttpResponse:
    parent, _ = find_replay(request, public_id)
    try:
        cursor = _read_cursor(request.POST.get("cursor", ""))
        limits.spend_new_game(request)
        return redirect(start_practice(parent, cursor, players.ensure_player(request)))
    except Refusal as refusal:
        return refuse_in_page(request, "Practice can't start here", refusal)


@require_POST
def visibility(request: HttpRequest, public_id: str) -> HttpResponse:
    game, viewer = find_replay(request, public_id)
    chosen = request.POST.get("visibility", "")
    try:
        set_visibility(game, viewer, chosen)
    except Refusal as refusal:
        return refuse_in_page(request, "Nothing was changed", refusal)
    messages.success(request, f"This game is now {chosen}.")
    return redirect("replay", public_id)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def upload(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {
        "max_megabytes": file_format.MAX_MEGABYTES,
        "max_moves": file_format.MAX_MOVES,
    }
    if request.method != "POST":
        return render(request, "replays/upload.html", context)
    try:
        if (file := request.FILES.get("file")) is None:
            raise BadReplay("Choose a replay file first.")
        file_format.check_size(file.size or 0)
        limits.spend_new_game(request)
        replay = file_format.read_replay(file.read())
        verified = verify(replay)
    except BadReplay as error:
        return render(request, "replays/upload.html", context | {"problem": error}, status=400)
    except Refusal as refusal:
        return refuse_in_page(request, "Nothing was uploaded", refusal)
    game = uploads.store_upload(replay, verified, players.ensure_player(request))
    return redirect("replay", game.public_id)


@require_POST
def delete_upload(request: HttpRequest, public_id: str) -> HttpResponse:
    game, viewer = find_replay(request, public_id)
    if not uploads.is_uploader(game, viewer):
        raise Http404("You didn't upload this game.")
    game.delete()
    messages.success(request, "The uploaded game is deleted.")
    return redirect("replays")


def _read_cursor(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refusal("malformed", "Practice starts after a move, given by its number.") from None
