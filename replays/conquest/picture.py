"""A still picture of a world, in the look of Field Command."""

from typing import Any, Final

import msgspec
from PIL import Image, ImageDraw, ImageFilter

_GROUNDS: Final = {"?": "#232b19", "~": "#4d7684", ".": "#a9b47a", "^": "#8a8059"}
_SEATS: Final = ("#b82330", "#17805f", "#ecd24e", "#3566c4")
_INK, _PAPER = "#171a10", "#ece4c8"
_PIXELS_A_TILE: Final = 12


def draw(shown: Any, size: tuple[int, int]) -> Image.Image:
    """The whole world, repeated as far as it takes to fill a picture of this many pixels."""
    view = msgspec.to_builtins(shown)
    world = _draw_ground(view)
    pen = ImageDraw.Draw(world)

    def mark(tile: int, owner: int | None, radius: float) -> None:
        row, column = divmod(tile, view["width"])
        x, y = (column + 0.5) * _PIXELS_A_TILE, (row + 0.5) * _PIXELS_A_TILE
        colour = _PAPER if owner is None else _SEATS[owner]
        pen.rectangle((x - radius, y - radius, x + radius, y + radius), colour, _INK, 2)

    for unit in view["units"].values():
        mark(unit["tile"], unit["owner"], 5)
    for tile, city in view["cities"].items():
        mark(int(tile), city["owner"], 9)
    scale = min(size[0] / world.width, size[1] / world.height)
    world = world.resize((round(world.width * scale), round(world.height * scale)), reducing_gap=2)
    picture = Image.new("RGB", size)
    for left in range(0, size[0], world.width):
        for top in range(0, size[1], world.height):
            picture.paste(world, (left, top))
    return picture


def _draw_ground(view: dict[str, Any]) -> Image.Image:
    """Blurring each ground's mask and cutting it again rounds the tiles' corners."""
    tiles = Image.frombytes("L", (view["width"], view["height"]), view["terrain"].encode())
    size = (tiles.width * _PIXELS_A_TILE, tiles.height * _PIXELS_A_TILE)
    world = Image.new("RGB", size, _GROUNDS["~"])
    for letters, colour, level in (
        (b".^", "#7ba4a6", 20),
        (b".^", "#e0d4a2", 105),
        (b".^", _GROUNDS["."], 160),
        (b"^", _GROUNDS["^"], 128),
        (b"?", _GROUNDS["?"], 128),
    ):
        mask = tiles.point([255 * (value in letters) for value in range(256)])
        soft = mask.resize(size, Image.Resampling.BILINEAR).filter(ImageFilter.BoxBlur(2))
        world.paste(colour, mask=soft.point([255 * (value > level) for value in range(256)]))
    return world
