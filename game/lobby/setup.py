"""What a table needs to know of a game, beyond its rules. Each game's is in the registry."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple


class Setting(NamedTuple):
    """A field of the table form. Its value goes to the rule set's `parse_settings`."""

    name: str
    label: str
    choices: Sequence[tuple[str, str]]  # values and their labels; the first is the default


class TableSetup(NamedTuple):
    settings: Sequence[Setting]
    most_seats: int
    # Whether a game with these parsed settings may be rated.
    is_standard: Callable[[Any], bool]
    # Raises BadSettings.
    parse_map_number: Callable[[str], int]
    draw_map_number: Callable[[], int]
