"""The daily's page, for today or a day gone by."""

from datetime import date
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from game import players
from ladder import dailies, days, streaks
from ladder.models import Daily
from ladder.sizes import GRADERS
from ladder.views import common


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    return show_day(request, dailies.today(), next(iter(GRADERS)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def show_day(request: HttpRequest, day: date, size: str) -> HttpResponse:
    on_the_day = dailies.list_dailies(day)
    daily = _pick(on_the_day, size)
    if request.method == "POST":
        return common.start_and_go(request, partial(dailies.start_daily, daily))
    viewer = players.find_viewer(request)
    cards, kept = days.list_cards(on_the_day, viewer), streaks.read_days(viewer)
    result = next(card.result for card in cards if card.daily == daily)
    table = common.read_standings(request, dailies.table_of(daily), viewer, with_counts=True)
    context = {
        "daily": daily,
        "today": dailies.today(),
        "now": timezone.now(),
        "ends": dailies.end_of(day),
        "cards": cards,
        "result": result,
        "spread": days.measure_spread(daily, table["counts"], result),
        "days": kept,
        "share": days.write_share(cards, kept.played_streak, common.daily_address(request)),
        "month": days.lay_out_month(daily, viewer),
        "replays": common.link_replays((row.result_number for row in table["page"].rows), viewer),
    }
    return render(request, "ladder/daily.html", table | context)


@require_safe
def picture(request: HttpRequest, day: date, size: str) -> HttpResponse:
    return common.send_picture(_pick(dailies.list_dailies(day), size).map)


def _pick(on_the_day: list[Daily], size: str) -> Daily:
    for daily in on_the_day:
        if daily.size == size:
            return daily
    raise Http404("There is no daily map for that day.")
