"""A still picture of a board, in the look of Neon Grid."""

import math
from collections.abc import Sequence
from typing import Final

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from engine.network.views import View
from replays.drawing import GROUND, TEXT, load_font

Point = tuple[float, float]

PALETTE: Final = (
    *("#fc2a45", "#25ce73", "#ffdb3b", "#5998e7"),
    *("#9b4cf5", "#ff9400", "#0decff", "#ffffff"),
)
# Each faction's outline, as on the live board: corners, their alternating radii, and a turn.
_SHAPES: Final = (
    (32, (1,), 0),
    (4, (1.22,), 0.5),
    (4, (1.24,), 0),
    (6, (1.1,), 0),
    (6, (0.78, 1.34), 0),
    (10, (1.3, 0.84), 0),
    (16, (1.04, 1.14, 0.74, 1.14), 0),
    (20, (1.18, 0.88), 0),
)
_CONTESTED_LINK: Final = "#6a749a"
_OVERSAMPLING: Final = 2  # Pillow draws no smooth edges of its own.
_LEGIBLE_PIXELS: Final = 8


def draw(view: View, size: tuple[int, int]) -> Image.Image:
    """Any position, fitted into a picture of this many pixels."""
    sketch = _Sketch(view, (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING))
    sketch.territory()
    sketch.links()
    sketch.nodes()
    sharp = sketch.image.reduce(_OVERSAMPLING)
    glow = sharp.filter(ImageFilter.BoxBlur(5 * sketch.scale)).point(lambda v: max(v - 30, 0) * 0.7)
    return ImageChops.screen(sharp, glow)


class _Sketch:
    def __init__(self, view: View, size: tuple[int, int]) -> None:
        self.view = view
        self.image = Image.new("RGB", size, GROUND)
        self.pen = ImageDraw.Draw(self.image)
        left, top, right, bottom = view.map.bounds
        self.scale = 0.94 * min(size[0] / (right - left), size[1] / (bottom - top))
        self.origin = (
            (size[0] - (left + right) * self.scale) / 2,
            (size[1] - (top + bottom) * self.scale) / 2,
        )
        self.centres = [self._place(node) for node in view.map.nodes]

    def territory(self) -> None:
        cells = list(zip(self.view.map.cells, self.view.owners, strict=True))
        for cell, owner in cells:
            self.pen.polygon([self._place(corner) for corner in cell], _tint(owner, 0.13))
        for cell, owner in cells:
            for corner, following in zip(cell, [*cell[1:], cell[0]], strict=True):
                if corner[2] < 0 or self.view.owners[corner[2]] != owner:
                    edge = [self._place(corner), self._place(following)]
                    self.pen.line(edge, _tint(owner, 0.4), self._width(3))

    def links(self) -> None:
        owners = self.view.owners
        for a, b in self.view.map.links:
            colour, width = (
                (PALETTE[owners[a]], 4) if owners[a] == owners[b] else (_CONTESTED_LINK, 2)
            )
            self.pen.line([self.centres[a], self.centres[b]], colour, self._width(width))

    def nodes(self) -> None:
        for centre, owner, armies in zip(
            self.centres, self.view.owners, self.view.armies, strict=True
        ):
            radius = self.scale * (18 if armies < 2 else 24 if armies < 10 else 28)
            inner = radius - self._width(3 if armies < 2 else 5)
            self.pen.polygon(_outline(owner, centre, radius), PALETTE[owner])
            self.pen.polygon(_outline(owner, centre, inner), _tint(owner, 0.3 * (armies > 1)))
            if (height := round(radius * (0.8 if armies > 99 else 1.1))) >= (
                _LEGIBLE_PIXELS * _OVERSAMPLING
            ):
                self.pen.text(centre, str(armies), TEXT, load_font(height), anchor="mm")

    def _place(self, point: Sequence[int]) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def _width(self, map_units: float) -> int:
        return max(round(map_units * self.scale), 1)


def _outline(seat: int, centre: Point, size: float) -> list[Point]:
    count, radii, turn = _SHAPES[seat]
    corners = [(math.tau * (i + turn) / count, size * radii[i % len(radii)]) for i in range(count)]
    return [
        (centre[0] + r * math.sin(angle), centre[1] - r * math.cos(angle)) for angle, r in corners
    ]


def _tint(seat: int, strength: float) -> tuple[int, ...]:
    channels = zip(ImageColor.getrgb(GROUND), ImageColor.getrgb(PALETTE[seat]), strict=True)
    return tuple(round(dark + (light - dark) * strength) for dark, light in channels)
