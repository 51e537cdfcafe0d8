"""What makes the site installable: its manifest, and the service worker of this release."""

import json

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

GROUND = "#070a16"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/{side}.png"), "sizes": f"{side}x{side}", "purpose": purpose}
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "name": "Netwars",
        "short_name": "Netwars",
        "description": "Quick strategy games. Take the network, node by node.",
        "start_url": "/",
        "display": "standalone",
        "background_color": GROUND,
        "theme_color": GROUND,
        "categories": ["games"],
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with each release, which is what makes a browser replace the worker."""
    release = {
        "name": settings.RELEASE,
        # Without the request, so that it holds nothing of any person's.
        "offlinePage": render_to_string("offline.html"),
        "signOut": reverse("account_logout"),
    }
    script = f'const RELEASE = {json.dumps(release)};\nimportScripts("{static("js/worker.js")}");\n'
    return HttpResponse(script, "text/javascript")
