from datetime import date

from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

import game.urls  # noqa: F401 (registers the `id` converter)
from ladder.sizes import GRADERS, SIZES
from ladder.views import daily, ladders, results


class _Size(StringConverter):
    regex = "|".join(SIZES)


class _GradedSize(StringConverter):
    regex = "|".join(GRADERS)


class _UngradedSize(StringConverter):
    regex = "|".join(slug for slug, size in SIZES.items() if size.computer_ratings)


class _Day:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


register_converter(_Size, "size")
register_converter(_GradedSize, "graded")
register_converter(_UngradedSize, "ungraded")
register_converter(_Day, "day")

_ladder = [
    path("", ladders.first_ladder, name="ladders"),
    path("<size:size>/", ladders.path, name="ladder"),
    path("<graded:size>/levels/<int:number>/", ladders.level, name="level"),
    path("<graded:size>/levels/<int:number>/board.webp", ladders.level_picture, name="level-board"),
    path("<graded:size>/rated/", ladders.against_maps, name="ladder-rated"),
    path("<ungraded:size>/computers/", ladders.against_computers, name="ladder-computers"),
    path("<size:size>/people/", ladders.against_people, name="ladder-people"),
    path("results/<id:public_id>/", results.result, name="ladder-result"),
]
_daily = [
    path("", daily.today, name="daily"),
    path("<day:day>/<graded:size>/", daily.show_day, name="daily-map"),
    path("<day:day>/<graded:size>/board.webp", daily.picture, name="daily-board"),
]

urlpatterns = [path("ladder/", include(_ladder)), path("daily/", include(_daily))]
