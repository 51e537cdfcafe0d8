"""The clocks that a host can choose from."""

from typing import NamedTuple

DAY = 24 * 60 * 60


class Pace(NamedTuple):
    turn_seconds: int
    reserve_seconds: int

    def __str__(self) -> str:
        turn = f"{describe_span(self.turn_seconds)} a turn"
        return f"{turn} + {describe_span(self.reserve_seconds)}" if self.reserve_seconds else turn

    @property
    def is_live(self) -> bool:
        return self.turn_seconds < DAY


PACES = {
    "blitz": Pace(20, 60),
    "rapid": Pace(45, 180),
    "relaxed": Pace(120, 600),
    "daily": Pace(DAY, 0),
    "slow": Pace(3 * DAY, 0),
    "weekly": Pace(7 * DAY, 0),
}


def describe_span(seconds: float) -> str:
    """To the nearest whole number of the largest unit that fits."""
    for size, one, many in ((DAY, "day", "days"), (3600, "hour", "hours"), (60, "min", "min")):
        if seconds >= size:
            count = round(seconds / size)
            return f"{count} {one if count == 1 else many}"
    return f"{max(0, round(seconds))} s"
