"""Answers that several views give."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.refusals import Refusal

_STATUSES = {"forbidden": 403, "stale": 409, "limited": 429, "unavailable": 503}


def json_response(content: Any, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(content), "application/json", status)


def refuse_in_json(refusal: Refusal) -> HttpResponse:
    return json_response({"reason": refusal.reason}, _STATUSES.get(refusal.code, 400))


def refuse_in_page(request: HttpRequest, title: str, refusal: Refusal) -> HttpResponse:
    context = {"title": title, "reason": refusal.reason}
    return render(request, "error.html", context, status=_STATUSES.get(refusal.code, 400))
