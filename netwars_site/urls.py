from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("game.urls")),
    path("", include("replays.urls")),
    path("", include("ladder.urls")),
    path("", include("netwars_site.accounts.urls")),
    path("admin/", admin.site.urls),
]
