from django.contrib import admin
from django.urls import include, path

from netwars_site import monitoring, web_app

urlpatterns = [
    path("", include("game.urls")),
    path("", include("replays.urls")),
    path("", include("replays.coaching.urls")),
    path("", include("ladder.urls")),
    path("", include("netwars_site.accounts.urls")),
    path("manifest.webmanifest", web_app.manifest, name="manifest"),
    path("service-worker.js", web_app.service_worker),
    path("health/", monitoring.health),
    path("metrics/", monitoring.metrics),
    path("admin/", admin.site.urls),
]
