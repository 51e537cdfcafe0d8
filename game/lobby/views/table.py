"""A table's page, at its own address or at an invitation's. Its forms post back to it."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from game import access, limits, players
from game.lobby import hosting, seating
from game.lobby.forms import ChairForm
from game.lobby.models import Chair, Table
from game.lobby.paces import describe_span
from game.models import Player
from game.refusals import Refusal

_HOST_ACTIONS = {
    "start": hosting.start_now,
    "cancel": hosting.cancel,
    "withdraw-link": hosting.withdraw_link,
    "renew-link": hosting.renew_link,
}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def table_page(request: HttpRequest, public_id: str = "", key: str = "") -> HttpResponse:
    # An account that has never played has no record yet, and would be taken for a guest.
    find = players.ensure_player if request.user.is_authenticated else players.find_viewer
    viewer = find(request)
    table = _find_by_key(key) if key else Table.objects.filter(public_id=public_id).first()
    chairs = list(table.chairs.select_related("player__user", "invited__user")) if table else []
    if table is None or not (key or table.why_closed or seating.may_see(chairs, viewer)):
        return render(request, "lobby/no_table.html", {"is_link": bool(key)}, status=404)
    if request.method == "POST":
        try:
            return redirect(_act(request, table, viewer, key))
        except Refusal as refusal:
            messages.error(request, refusal.reason)
            return redirect(request.path)
    own = seating.find_own(chairs, viewer)
    if table.game and own:
        return redirect(table.game)
    if not table.is_waiting:
        game = access.visible_games(viewer).filter(table=table).first()
        return render(request, "lobby/no_table.html", {"table": table, "game": game}, status=410)
    if key and own and not own.is_vacant:
        return redirect(table)
    return render(request, "lobby/table.html", _describe(request, table, chairs, viewer, key))


def _find_by_key(key: str) -> Table | None:
    return (
        Table.objects.filter(link_key=key).first() or Table.objects.filter(chairs__key=key).first()
    )


def _act(request: HttpRequest, table: Table, viewer: Player | None, key: str) -> str:
    """Returns where to go next. Raises Refusal."""
    action = request.POST.get("action", "")
    if action == "join":
        limits.spend_new_game(request)
        seating.sit(table, players.ensure_player(request), key)
    elif action == "leave":
        seating.leave(table, viewer, key)
    elif viewer is None:
        raise Refusal("forbidden", "Only the host can do that.")
    elif action in _HOST_ACTIONS:
        _HOST_ACTIONS[action](table, viewer)
    else:
        _change_chair(request, table, viewer, action)
    return reverse("lobby") if action in ("leave", "cancel") else table.get_absolute_url()


def _change_chair(request: HttpRequest, table: Table, viewer: Player, action: str) -> None:
    numbers = {f"seat{number}": number for number in range(table.type.tables.most_seats)}
    form = ChairForm(table.type, request.POST, prefix=action)
    if action not in numbers or not form.is_valid():
        raise Refusal("malformed", "That isn’t a change that this table knows.")
    hosting.change_chair(table, viewer, numbers[action], form.make_plan())


def _describe(
    request: HttpRequest, table: Table, chairs: list[Chair], viewer: Player | None, key: str
) -> dict[str, Any]:
    own = seating.find_own(chairs, viewer)
    is_host = viewer is not None and viewer.pk == table.host_id
    is_seated = own is not None and not own.is_vacant
    seconds_left = max(0, (table.due_at - timezone.now()).total_seconds())
    context: dict[str, Any] = {
        "table": table,
        "own": own,
        "is_host": is_host,
        "is_seated": is_seated,
        "chairs": [(chair, _offer_changes(chair) if is_host else None) for chair in chairs],
        "vacancies": sum(chair.is_vacant for chair in chairs),
        "why_unrated": hosting.explain_unrated(table),
        "seconds_left": round(seconds_left),
        "time_left": describe_span(seconds_left),
        "may_decline": own or any(chair.address and chair.key == key for chair in chairs),
    }
    if is_host and table.link_key:
        path = reverse("invitation", args=[table.link_key])
        context["link"] = request.build_absolute_uri(settings.SITE_URL + path)
    if not is_seated:
        try:
            seating.choose_chair(table, chairs, viewer, key)
        except Refusal as refusal:
            context["obstacle"] = refusal.reason
    return context


def _offer_changes(chair: Chair) -> ChairForm | None:
    if chair.player_id == chair.table.host_id:
        return None
    initial = {"who": chair.level or chair.kind}
    return ChairForm(chair.table.type, prefix=f"seat{chair.number}", initial=initial)
