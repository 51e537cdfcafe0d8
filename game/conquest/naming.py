"""A Conquest world's title and address."""

from urllib.parse import urlencode

from django.urls import reverse

from engine.conquest.settings import Settings

# A drawn number has up to 39 digits, and would swamp a title.
_LONGEST_NAMED = 999_999_999


def name_size(size: str) -> str:
    return size.replace("x", "×")


def title(settings: Settings, number: int | None) -> str:
    named = number if number and number <= _LONGEST_NAMED else ""
    name = f"Conquest {name_size(settings.size)} {settings.layout.title()} {named}".strip()
    handicaps = "/".join(map(str, settings.handicaps))
    return f"{name}, production {handicaps}%" if settings.is_custom else name


def links(settings: Settings, number: int | None) -> dict[str, str | None]:
    """Both lead to the new-game form, filled in."""
    fields = {"size": settings.size, "layout": settings.layout, "players": settings.players}
    address = f"{reverse('conquest')}?{urlencode(fields)}"
    return {"again": f"{address}&map_number={number}" if number else None, "next": address}
