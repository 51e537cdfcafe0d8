"""A move in progress: the position that it changes, its dice, and who is watching."""

import functools
import random

from engine.conquest.events import Battle, Event
from engine.conquest.pieces import Line, Topic, Unit
from engine.conquest.position import Position


class Audience:
    """Is told all that happens. This one takes no notice, which keeps replaying cheap."""

    def stepped(self, unit: Unit, source: int) -> None:
        """Called once it has arrived."""

    def fought(self, battle: Battle) -> None:
        """Called once the dead are gone."""

    def happened(self, event: Event) -> None:
        """Called once it has taken effect."""


class Play:
    def __init__(self, position: Position, dice: int, audience: Audience | None = None) -> None:
        self.position = position
        self.audience = audience or Audience()
        self._seed = dice

    @functools.cached_property
    def dice(self) -> random.Random:
        """Use only `random()`, which is the same in every release of Python."""
        return random.Random(self._seed)

    def report(self, seat: int, topic: Topic, tile: int | None, text: str) -> None:
        """Add a line to a person's next dispatch."""
        if (player := self.position.players[seat]).is_person:
            player.news += (Line(topic, tile, text),)
