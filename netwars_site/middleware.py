import logging

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from game.outages import OUTAGES, refuse_for

logger = logging.getLogger(__name__)


class OutageMiddleware(MiddlewareMixin):
    """Answers 503 with the cause when the database or Redis is down."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OUTAGES):
            return None
        logger.error("A page failed", exc_info=error)
        context = {"title": "Back in a moment", "reason": refuse_for(error).reason}
        # Without the request, since its user would have to be read from the database.
        page = render_to_string("error.html", context)
        return HttpResponse(page, status=503, headers={"Retry-After": "5"})


class ReleaseMiddleware(MiddlewareMixin):
    """Turns away the scripts of another release, which answer by reloading their page."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        is_current = request.headers.get("X-Release", settings.RELEASE) == settings.RELEASE
        return None if is_current else HttpResponse(status=412)
