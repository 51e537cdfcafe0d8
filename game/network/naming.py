"""A Network map's title and address."""

from urllib.parse import urlencode

from django.urls import reverse

from engine.network.settings import MAX_MAP_NUMBER, SIZES, Settings


def title(settings: Settings, number: int | None) -> str:
    name = f"{settings.size} {settings.layout} {number or ''}".title().strip()
    changes = _changes(settings)
    notes = [f"{settings.factions} factions"] * ("factions" in changes) + ["short"] * settings.short
    return ", ".join([name, *notes])


def play_url(settings: Settings, number: int) -> str:
    path = reverse("play", args=[settings.size, settings.layout, number])
    return f"{path}?{urlencode(_changes(settings))}" if settings.is_custom else path


def links(settings: Settings, number: int | None) -> dict[str, str | None]:
    if number is None:
        return {"again": None, "next": None}
    return {
        "again": play_url(settings, number),
        "next": play_url(settings, number % MAX_MAP_NUMBER + 1),
    }


def _changes(settings: Settings) -> dict[str, int]:
    """How the settings differ from their size's usual game."""
    changes = {}
    if settings.factions != SIZES[settings.size].factions:
        changes["factions"] = settings.factions
    if settings.short:
        changes["short"] = 1
    return changes
