"""Everything that a page needs to show a game."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from engine.ruleset import PLAIN_BOT, TIMEOUT
from game import access, dice, history
from game.history import Moment
from game.models import Game, Move

_PUBLIC = "When it ends, this game will be public. You can change that in your settings."

# Lets other apps retitle an opening, point its links elsewhere, or add what their scripts need.
Extension = Callable[[Game, int | None, dict[str, Any]], None]
_extensions: list[Extension] = []


def extension(function: Extension) -> Extension:
    _extensions.append(function)
    return function


def make_opening(game: Game, seat: int | None) -> dict[str, Any]:
    """For a stored game or a draft."""
    is_stored = game.pk is not None
    latest = history.load_latest(game) if is_stored else history.first_moment(game)
    moment = _last_seen(game, seat, latest) if game.is_between_people else latest
    people = game.people_seats if game.is_between_people else []
    map_number = game.shown_map_number
    replay_url = f"/replays/{game.public_id}/" if is_stored else None
    opening = {
        "game": game.ruleset,
        "url": game.get_absolute_url() if is_stored else None,
        "socket": f"/sockets/games/{game.public_id}/" if is_stored else None,
        "cursor": moment.cursor_of(seat),
        "seat": seat,
        "names": list_names(game),
        "view": game.rules.view(moment.state, seat, hide_map_number=map_number is None),
        "options": game.rules.options(moment.state, seat) if moment is latest else None,
        "result": game.rules.outcome(moment.state),
        "links": game.type.links(game.parsed_settings, map_number) | {"replay": replay_url},
        "commitment": dice.commit_to(game.secrets[-1]) if is_stored else None,
        "title": game.title,
        "notice": _PUBLIC if seat is not None and game.visibility == Game.Visibility.PUBLIC else "",
        "assists": [] if seat is None else access.list_assists(game),
        "turnSeconds": game.turn_seconds,
        "people": people,
        "left": [person for person in people if game.rules.is_computer(moment.state, person)],
        "scripts": ["js/table/table.js"] if people else [],
    }
    for extend in _extensions:
        extend(game, seat, opening)
    return msgspec.to_builtins(opening)


def _last_seen(game: Game, seat: int | None, latest: Moment) -> Moment:
    """The page opens at the person's last move, and its first sync plays what happened since."""
    if seat is None or game.finished_at or game.rules.is_computer(latest.state, seat):
        return latest
    own_moves = Move.objects.filter(game_id=game.pk, seat=seat).exclude(action=TIMEOUT)
    cursor = own_moves.aggregate(last=Max("number"))["last"] or 0
    return latest if cursor >= latest.cursor else history.load_at(game, cursor)


def list_names(game: Game) -> list[str | None]:
    names = [None if level in (None, PLAIN_BOT) else level.title() for level in game.computers]
    for seat in game.seats.select_related("player__user") if game.pk else ():
        names[seat.number] = seat.player.name if seat.player else None
    return names


def render_play_page(request: HttpRequest, game: Game, seat: int | None) -> HttpResponse:
    opening = make_opening(game, seat)
    context = {
        "game": game,
        "opening": opening,
        "title": opening["title"],
        "notice": opening["notice"],
    }
    return render(request, game.type.play_template, context)
