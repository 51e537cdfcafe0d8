"""What the ladder's views share."""

from collections.abc import Callable, Iterable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import patch_cache_control

from game import access, limits, players
from game.models import Game, Player
from game.refusals import Refusal
from game.responses import refuse_in_page
from ladder import pictures
from ladder.models import GradedMap
from ladder.standings import FollowedRanking, Ranking

_LAST_PAGE = 1_000_000
_PICTURE_SECONDS = 7 * 24 * 60 * 60


def start_and_go(request: HttpRequest, start: Callable[[Player], Game]) -> HttpResponse:
    try:
        limits.spend_new_game(request)
        return redirect(start(players.ensure_player(request)))
    except Refusal as refusal:
        return refuse_in_page(request, "That game can't start", refusal)


def read_standings(
    request: HttpRequest, table: str, viewer: Player | None, *, with_counts: bool = False
) -> dict[str, Any]:
    """The context of ladder/_standings.html, and if asked how many have each score."""
    try:
        number = int(request.GET.get("page") or 1)
    except ValueError:
        number = 0
    if not 1 <= number <= _LAST_PAGE:
        raise Http404("There is no such page of the standings.")
    only_followed = request.GET.get("who") == "followed" and request.user.is_authenticated
    if only_followed:
        ranking: Ranking = FollowedRanking(table, viewer or players.ensure_player(request))
    else:
        ranking = Ranking(table)
    counts = ranking.count_scores() if with_counts else None
    page = ranking.read_page(number, viewer)
    return {"page": page, "only_followed": only_followed, "counts": counts}


def link_replays(result_numbers: Iterable[int | None], viewer: Player | None) -> dict[int, str]:
    """The ids of those games that are public, and open to this viewer."""
    games = access.visible_games(viewer).filter(
        result__number__in=list(filter(None, result_numbers)), visibility=Game.Visibility.PUBLIC
    )
    return dict(games.values_list("result__number", "public_id"))


def daily_address(request: HttpRequest) -> str:
    return request.build_absolute_uri(reverse("daily"))


def send_picture(graded: GradedMap) -> HttpResponse:
    """Pages put the map's key in the address, so a replaced map gets a new one."""
    content = pictures.draw_opening(graded.size, graded.layout, graded.number)
    response = HttpResponse(content, "image/webp")
    patch_cache_control(response, public=True, max_age=_PICTURE_SECONDS)
    return response
