"""What a table needs to know of a game, beyond its rules. Each game's is in the registry."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple


class Setting(NamedTuple):
    """A field of the table form. Its value goes to the rule set's `parse_settings`."""

    name: str
    label: str
    choices: Sequence[tuple[str, str]]  # values and their labels
    default: str = ""  # the first choice, unless given


class TableSetup(NamedTuple):
    settings: Sequence[Setting]
    most_seats: int
    # Whether a game with these parsed settings may be rated.
    is_standard: Callable[[Any], bool]
    # Raises BadSettings.
    parse_map_number: Callable[[str], int]
    draw_map_number: Callable[[], int]
    # The name of the clock that quick play uses, and that the form starts with.
    usual_pace: str = "rapid"
    # Chosen for each seat. The rule set gets a list of each, in seat order.
    seat_settings: Sequence[Setting] = ()

    def reseat(self, settings: Mapping[str, Any], order: Sequence[int]) -> dict[str, Any]:
        """The settings once each seat goes to whoever had the place that `order` names."""
        moved = {
            name: [settings[name][place] for place in order] for name, *_ in self.seat_settings
        }
        return {**settings, **moved}
