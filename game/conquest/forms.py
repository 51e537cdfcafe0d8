"""A game against computers, or between them."""

from collections.abc import Mapping
from typing import Any

from django import forms

from engine.conquest.ruleset import CONQUEST
from engine.ruleset import PLAIN_BOT
from game.conquest.tables import SETUP
from game.lobby.game_forms import GameForm
from game.models import Game
from game.registry import GAME_TYPES
from game.starting import draft_game

_YOU = "you"
_LEVELS = [(level, level.title()) for level in CONQUEST.computer_levels]


class NewGameForm(GameForm):
    def __init__(self, data: Mapping[str, Any] | None, initial: dict[str, Any]) -> None:
        super().__init__(GAME_TYPES[CONQUEST.name], data, initial)
        for seat in range(SETUP.most_seats):
            choices = _LEVELS if seat else [(_YOU, "You"), *_LEVELS]
            self.fields[f"who{seat + 1}"] = forms.ChoiceField(choices=choices, required=False)

    @property
    def seats(self) -> list[tuple[forms.BoundField, list[forms.BoundField]]]:
        return [(self[f"who{n}"], fields) for n, fields in enumerate(self.seat_fields, 1)]

    def make_draft(self, visibility: str) -> Game:
        typed = self.cleaned_data["map_number"]
        first, *others = (self.cleaned_data[f"who{n + 1}"] for n in range(self.settings.players))
        is_playing = first in (_YOU, "")
        return draft_game(
            CONQUEST,
            self.settings,
            int(typed or SETUP.draw_map_number()),
            kind=Game.Kind.CASUAL if is_playing else Game.Kind.EXHIBITION,
            computers=[None if is_playing else first, *(level or PLAIN_BOT for level in others)],
            visibility=visibility if is_playing else Game.Visibility.UNLISTED,
            hides_map_number=not typed,
        )
