"""The archive, and a person's page."""

import dataclasses
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game import players
from replays.cards import make_card
from replays.forms import SearchForm, find_account, player_of
from replays.search import find_page


@require_safe
@never_cache
def archive(request: HttpRequest) -> HttpResponse:
    return _render_list(request, "replays/archive.html", SearchForm(request.GET), {})


@require_safe
@never_cache
def player(request: HttpRequest, name: str) -> HttpResponse:
    if (person := find_account(name)) is None:
        raise Http404("There is no such player.")
    if person.get_username() != name:
        return redirect("player", person.get_username())
    form = SearchForm(request.GET)
    del form.fields["player"]
    whose = {"player": player_of(person), "is_own": person == request.user}
    return _render_list(request, "replays/player.html", form, whose, person=person)


def _render_list(
    request: HttpRequest, template: str, form: SearchForm, whose: dict[str, Any], **context: Any
) -> HttpResponse:
    chosen = request.GET.copy()
    for name in [name for name in chosen if not chosen[name]]:
        del chosen[name]
    context |= whose | {
        "form": form,
        "chosen": chosen,
        "is_filtered": bool(set(chosen) - {"after"}),
    }
    if form.is_valid():
        search = dataclasses.replace(form.make_search(), **whose)
        page = find_page(search, players.find_viewer(request))
        context |= {"cards": [make_card(each) for each in page.entries], "after": page.next_after}
    is_update = request.headers.get("HX-Target") == "results"
    response = render(request, "replays/_results.html" if is_update else template, context)
    if is_update:
        # The form sends its blanks too, and the address is better without them.
        response["HX-Push-Url"] = f"{request.path}?{chosen.urlencode()}".rstrip("?")
    return response
