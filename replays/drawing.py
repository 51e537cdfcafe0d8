"""The site's colours and lettering, for pictures made on the server."""

import functools
from typing import Final

from django.contrib.staticfiles import finders
from PIL import ImageFont

GROUND: Final = "#070a16"
TEXT: Final = "#e8edff"
MUTED: Final = "#9daad0"
ACCENT: Final = "#3ce6d0"


@functools.cache
def load_font(height: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(finders.find("fonts/oxanium.woff2")), height)
