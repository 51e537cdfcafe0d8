"""One turn of a finished game of Conquest."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from engine.conquest.ruleset import CONQUEST
from engine.ruleset import EVERYTHING
from game import history, keyframes
from game.conquest.views import check_computer
from game.keyframes import Turn
from game.models import Game
from game.responses import json_response
from replays.conquest.story import show_turn
from replays.views.watching import find_replay


@require_safe
@never_cache
def turn(request: HttpRequest, public_id: str, index: int, seat: int = EVERYTHING) -> HttpResponse:
    """With `?still`, only the view at its start."""
    game, _ = find_replay(request, public_id)
    start, end = _find_turn(game, index)
    if seat >= len(game.computers):
        raise Http404("This game has no such seat.")
    return json_response(show_turn(game, start, start if "still" in request.GET else end, seat))


@require_safe
@never_cache
def thinking(request: HttpRequest, public_id: str, index: int, seat: int) -> HttpResponse:
    game, _ = find_replay(request, public_id)
    check_computer(game, seat)
    start, _ = _find_turn(game, index)
    moment, _ = history.load_span(game, start.cursor, start.cursor)
    return json_response(CONQUEST.thinking(moment.state, seat, game.computer_level(seat)))


def _find_turn(game: Game, index: int) -> tuple[Turn, Turn]:
    """Its start and its end. Raises Http404."""
    turns = keyframes.list_turns(game)[index : index + 2]
    if not turns:
        raise Http404("This game has no such turn.")
    return turns[0], turns[-1]
