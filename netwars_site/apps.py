from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "netwars_site"

    def ready(self) -> None:
        from netwars_site.celery import make_app

        make_app().set_default()
