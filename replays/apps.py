from django.apps import AppConfig


class ReplaysConfig(AppConfig):
    name = "replays"

    def ready(self) -> None:
        from replays import archive  # noqa: F401 (connects its listener and receivers)
