from django.contrib import admin
from django.urls import include, path

from netwars_site import monitoring

urlpatterns = [
    path("", include("game.urls")),
    path("", include("replays.urls")),
    path("", include("replays.coaching.urls")),
    path("", include("ladder.urls")),
    path("", include("netwars_site.accounts.urls")),
    path("health/", monitoring.health),
    path("metrics/", monitoring.metrics),
    path("admin/", admin.site.urls),
]
