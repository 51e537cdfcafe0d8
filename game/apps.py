from django.apps import AppConfig
from django.urls import register_converter
from django.urls.converters import StringConverter


class PublicId(StringConverter):
    regex = "[A-Za-z0-9]{12}"


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from game import players  # noqa: F401 (connects its receivers)

        register_converter(PublicId, "id")
