"""A size's ladder: its levels, and its ratings against maps and against people."""

from functools import partial
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game import players
from game.models import Player
from ladder import attempts, computers, levels, rated, ratings, skill, standings
from ladder.models import Level
from ladder.sizes import GRADERS, SIZES, Size
from ladder.views import common


@require_safe
def first_ladder(request: HttpRequest) -> HttpResponse:
    return redirect("ladder", next(iter(SIZES)))


@require_safe
@never_cache
def path(request: HttpRequest, size: str) -> HttpResponse:
    if size not in GRADERS:
        return redirect("ladder-computers", size)
    viewer = players.find_viewer(request)
    progress, steps = levels.read_progress(viewer, size), levels.list_levels(size)
    context = {
        "progress": progress,
        "steps": [(level, progress.get(level.number, levels.Best())) for level in steps],
        "coming": next((level for level in steps if level.number > progress.reached), None),
        "most_stars": levels.MOST_STARS * len(steps),
    }
    context |= common.read_standings(request, levels.table_of(size), viewer)
    return render(request, "ladder/levels.html", _frame(size, "ladder") | context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def level(request: HttpRequest, size: str, number: int) -> HttpResponse:
    found = _find_level(size, number)
    if request.method == "POST":
        return common.start_and_go(request, partial(levels.start_level, found))
    viewer = players.find_viewer(request)
    progress, wins = levels.read_progress(viewer, size), levels.list_fastest_wins(found)
    context = {
        "level": found,
        "best": progress.get(number, levels.Best()),
        "is_open": number <= progress.reached + 1,
        "is_last": not Level.objects.filter(size=size, number__gt=number).exists(),
        "unfinished": attempts.list_open(viewer).filter(level=found).first(),
        "two_stars": found.map.par and levels.rounds_for_two_stars(found.map.par),
        "wins": wins,
        "replays": common.link_replays((win.result_number for win in wins), viewer),
    }
    return render(request, "ladder/level.html", context)


@require_safe
def level_picture(request: HttpRequest, size: str, number: int) -> HttpResponse:
    return common.send_picture(_find_level(size, number).map)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def against_maps(request: HttpRequest, size: str) -> HttpResponse:
    if request.method == "POST":
        if not request.user.is_authenticated:
            return redirect_to_login(request.path)
        return common.start_and_go(request, partial(rated.start_rated, size))
    viewer = players.find_viewer(request)
    context = _frame(size, "ladder-rated") | _read_rating(request, ratings.MAPS, size, viewer)
    context["unfinished"] = rated.find_open(viewer, size)
    return render(request, "ladder/rated.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def against_computers(request: HttpRequest, size: str) -> HttpResponse:
    if request.method == "POST":
        if not request.user.is_authenticated:
            return redirect_to_login(request.path)
        start = partial(computers.start_rated, SIZES[size], request.POST.get("level", ""))
        return common.start_and_go(request, start)
    viewer = players.find_viewer(request)
    context = _frame(size, "ladder-computers") | _read_rating(request, ratings.MAPS, size, viewer)
    context["unfinished"] = computers.find_open(viewer, SIZES[size])
    context["days_a_turn"] = computers.DAYS_A_TURN
    return render(request, "ladder/computers.html", context)


@require_safe
@never_cache
def against_people(request: HttpRequest, size: str) -> HttpResponse:
    viewer = players.find_viewer(request)
    context = _frame(size, "ladder-people") | _read_rating(request, ratings.PEOPLE, size, viewer)
    return render(request, "ladder/people.html", context)


def _frame(size: str, part: str) -> dict[str, Any]:
    """The context of ladder/_ladder.html. A part is named by its view."""
    by_game: dict[str, list[Size]] = {}
    for each in SIZES.values():
        by_game.setdefault(each.rules.name, []).append(each)
    return {
        "size": SIZES[size],
        "part": part,
        "game_tabs": [sizes[0] for sizes in by_game.values()],
        "size_tabs": by_game[SIZES[size].rules.name],
        "has_maps": size in GRADERS,
    }


def _read_rating(
    request: HttpRequest, part: str, size: str, viewer: Player | None
) -> dict[str, Any]:
    all_time = ratings.table_of(part, size)
    month = timezone.now() if request.GET.get("period") == "month" else None
    own = standings.find(all_time, viewer)
    return common.read_standings(request, ratings.table_of(part, size, month), viewer) | {
        "month": month,
        "rating": own and own.figures,
        "history": ratings.list_history(all_time, viewer),
        "provisional_games": skill.PROVISIONAL_GAMES,
    }


def _find_level(size: str, number: int) -> Level:
    for each in levels.list_levels(size):
        if each.number == number:
            return each
    raise Http404("There is no such level.")
