"""Pictures of a finished game's last position, cached on disk."""

import functools
import hashlib
import io
import textwrap
from collections.abc import Callable
from importlib.metadata import version
from typing import Final, NamedTuple

from django.core.cache.backends.filebased import FileBasedCache
from PIL import Image, ImageDraw

from engine.ruleset import EVERYTHING
from game import history
from game.models import Game
from netwars_site.settings.environment import DATA_DIR
from replays.drawing import ACCENT, GROUND, MUTED, TEXT, load_font
from replays.recordings import show_state
from replays.registry import REPLAY_TYPES
from replays.summaries import describe_result

THUMBNAIL_SIZE: Final = (480, 400)
PREVIEW_SIZE: Final = (1200, 630)
_CACHED_PICTURES: Final = 2000
_RELEASE: Final = version("netwars")


class Picture(NamedTuple):
    format: str
    draw: Callable[[Game], Image.Image]

    def tag(self, game: Game) -> str:
        """Changes whenever the picture would. The title does, when a map number comes out."""
        facts = f"{_RELEASE} {self.draw.__name__} {game.public_id} {game.title}"
        return hashlib.sha256(facts.encode()).hexdigest()[:24]

    def load(self, game: Game) -> bytes:
        """Ask game.access first: the cache knows nothing of who may look."""
        content = _cache().get_or_set(self.tag(game), lambda: encode(self.draw(game), self.format))
        assert content is not None
        return content


def encode(image: Image.Image, image_format: str) -> bytes:
    content = io.BytesIO()
    image.save(content, image_format, quality=82, method=2)
    return content.getvalue()


def _draw_board(game: Game, size: tuple[int, int] = THUMBNAIL_SIZE) -> Image.Image:
    view = show_state(game, game.rules.load(bytes(game.final_state)), EVERYTHING)
    return REPLAY_TYPES[game.ruleset].draw(view, size)


def _draw_preview(game: Game) -> Image.Image:
    """It names no person, so that no copy of it outlives an account."""
    width, height = PREVIEW_SIZE
    image = Image.new("RGB", PREVIEW_SIZE, GROUND)
    image.paste(_draw_board(game, (680, height)), (width - 700, 0))
    result = describe_result(
        game.ruleset, history.final_outcome(game), [None] * len(game.computers)
    )
    if game.kind == Game.Kind.UPLOADED:
        result += " (uploaded)"
    pen = ImageDraw.Draw(image)
    pen.text((60, 60), "N E T W A R S", ACCENT, load_font(36))
    pen.multiline_text((60, 200), textwrap.fill(game.title, 13), TEXT, load_font(56), spacing=14)
    pen.multiline_text((60, 510), textwrap.fill(result, 26), MUTED, load_font(32), spacing=10)
    return image


@functools.cache
def _cache() -> FileBasedCache:
    options = {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": _CACHED_PICTURES}}
    return FileBasedCache(str(DATA_DIR / "pictures"), options)


THUMBNAIL: Final = Picture("webp", _draw_board)
PREVIEW: Final = Picture("jpeg", _draw_preview)
