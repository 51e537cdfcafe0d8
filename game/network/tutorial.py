"""The tutorial's small game. Nothing is stored: each request plays the page's actions again."""

import secrets
from typing import Annotated, Any

import msgspec
import numpy as np
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from engine.network import views
from engine.network.actions import Command
from engine.network.kernel.position import new_board, new_position
from engine.network.maps import Map
from engine.network.ruleset import NETWORK
from engine.network.settings import Settings
from engine.network.state import State
from engine.ruleset import IllegalAction, MalformedAction
from game import wire
from game.refusals import Refusal
from game.responses import json_response, refuse_in_json

MOST_ACTIONS = 400
PUPIL, GREEN, GOLD = range(3)

# The pupil's one stack has one way out: through two single armies, to a cut-off pair of nodes.
_NODES = [
    # x, y, owner, armies
    (10, 0, GREEN, 3),
    (110, 0, GREEN, 3),
    (210, 10, GOLD, 3),
    (30, 95, PUPIL, 1),
    (130, 95, PUPIL, 1),
    (230, 110, GOLD, 3),
    (105, 190, GREEN, 1),
    (210, 225, GOLD, 2),
    (60, 280, GREEN, 1),
    (215, 335, PUPIL, 1),
    (115, 370, PUPIL, 8),
    (15, 385, PUPIL, 1),
]
_LINKS = [(0, 1), (0, 3), (1, 2), (1, 4), (2, 5), (3, 4), (4, 5), (4, 6), (5, 7), (6, 7), (6, 8)]
_LINKS += [(7, 9), (8, 10), (9, 10), (10, 11)]
_table = np.array(_NODES)
_MAP = Map(_table[:, :2], np.array(_LINKS), _table[:, 2], _table[:, 3])


class _SmallGame(Settings, frozen=True):
    @property
    def nodes(self) -> int:
        return len(_NODES)


class _Asked(msgspec.Struct):
    dice: Annotated[int, msgspec.Meta(ge=0, lt=2**32)]
    actions: str


@require_safe
@never_cache
def tutorial(request: HttpRequest) -> HttpResponse:
    state = _set_up()
    opening = {
        "cursor": 0,
        "seat": PUPIL,
        "names": [],
        "view": views.view_on(views.view_map(state.settings, _MAP, number=None), state),
        "options": NETWORK.options(state, PUPIL),
        "links": {},
        "socket": f"{request.path}moves/?dice={secrets.randbits(32)}",
    }
    context = {"title": "Tutorial", "opening": msgspec.to_builtins(opening)}
    return render(request, "game/tutorial.html", context)


@require_safe
def moves(request: HttpRequest) -> HttpResponse:
    try:
        asked = msgspec.convert(request.GET.dict(), _Asked, strict=False)
        return json_response(play_actions(asked.actions.split(","), asked.dice))
    except (msgspec.ValidationError, MalformedAction, IllegalAction) as error:
        return refuse_in_json(Refusal("malformed", str(error)))


def play_actions(actions: list[str], dice: int) -> wire.Moves:
    """What the last of the pupil's actions brings. Raises MalformedAction or IllegalAction."""
    if len(actions) > MOST_ACTIONS:
        raise IllegalAction(f"The tutorial stops after {MOST_ACTIONS} moves. Start it again.")
    state, after = _set_up(), 0
    shown: list[wire.ShownMove] = []

    def play(seat: int, action: Any) -> State:
        next_state, events = NETWORK.apply(state, seat, action, dice << 16 | len(shown))
        shown.append(wire.ShownMove(seat, str(action), events))
        return next_state

    for text in actions:
        after = len(shown)
        state = play(PUPIL, NETWORK.parse_action(text))
        while state.seat is not None and state.seat != PUPIL:
            state = play(state.seat, Command.BOT_TURN)
    return wire.Moves(after, shown[after:], NETWORK.options(state, PUPIL), NETWORK.outcome(state))


def _set_up() -> State:
    settings = _SmallGame(factions=3)
    board = new_board(settings.nodes, _MAP.links, settings.factions, settings.win_at)
    position = new_position(board, _MAP.owners, _MAP.armies)
    position["people"] = 1 << PUPIL
    return State(settings, 0, board, position)
