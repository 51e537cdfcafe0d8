from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import access, players
from game.openings import render_play_page


@require_safe
@never_cache
def show_game(request: HttpRequest, public_id: str) -> HttpResponse:
    viewer = players.find_viewer(request)
    game = access.find_game(public_id, viewer)
    return render_play_page(request, game, access.find_seat(game, viewer))
