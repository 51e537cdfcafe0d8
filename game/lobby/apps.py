from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "game.lobby"

    def ready(self) -> None:
        from game.lobby import receivers  # noqa: F401 (connects them)
