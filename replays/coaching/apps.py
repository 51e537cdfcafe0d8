from django.apps import AppConfig


class CoachingConfig(AppConfig):
    name = "replays.coaching"
