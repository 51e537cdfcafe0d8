from django.apps import AppConfig


class LadderConfig(AppConfig):
    name = "ladder"

    def ready(self) -> None:
        from ladder import admission, openings, settling  # noqa: F401 (each registers itself)
