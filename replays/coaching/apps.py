from django.apps import AppConfig


class CoachingConfig(AppConfig):
    name = "replays.coaching"

    def ready(self) -> None:
        from replays.coaching import openings  # noqa: F401 (registers its extension)
