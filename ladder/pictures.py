"""Pictures of opening boards."""

import functools

from ladder.sizes import GRADERS, SIZES
from replays.pictures import THUMBNAIL_SIZE, encode
from replays.registry import REPLAY_TYPES


@functools.lru_cache(maxsize=256)
def draw_opening(size: str, layout: str, number: int) -> bytes:
    rules = SIZES[size].rules
    state = rules.set_up(GRADERS[size].settings(layout), number, [0])
    view = rules.view(state, 0, hide_map_number=True)
    return encode(REPLAY_TYPES[rules.name].draw(view, THUMBNAIL_SIZE), "webp")
