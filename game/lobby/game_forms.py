"""The fields that set a game up, for a table or for a game's own front page."""

from collections.abc import Mapping
from typing import Any

from django import forms

from engine.ruleset import BadSettings
from game.lobby.setup import Setting
from game.registry import GameType

LONGEST_TYPED = 320


class GameForm(forms.Form):
    """Once it is valid, `settings` holds what was chosen."""

    map_number = forms.CharField(
        required=False,
        max_length=LONGEST_TYPED,
        widget=forms.TextInput({"inputmode": "numeric", "placeholder": "Drawn at the start"}),
    )

    def __init__(
        self, game_type: GameType, data: Mapping[str, Any] | None, initial: dict[str, Any]
    ) -> None:
        super().__init__(data, initial=initial)
        self.type = game_type
        for setting in game_type.tables.settings:
            self._add(setting.name, setting, forms.RadioSelect())
        for setting in game_type.tables.seat_settings:
            for number, name in enumerate(self._name_seats(setting), 1):
                label = {"aria-label": f"{setting.label} of seat {number}"}
                self._add(name, setting, forms.Select(label))

    @property
    def game_fields(self) -> list[forms.BoundField]:
        return [self[setting.name] for setting in self.type.tables.settings]

    @property
    def seat_fields(self) -> list[list[forms.BoundField]]:
        """For each of the most seats that a game can have."""
        names = [self._name_seats(setting) for setting in self.type.tables.seat_settings]
        return [[self[each[seat]] for each in names] for seat in range(self.type.tables.most_seats)]

    @property
    def seat_count(self) -> int:
        return describe_settings(self.type, self.data or self.initial)["seats"]

    def clean_map_number(self) -> str:
        typed = self.cleaned_data["map_number"]
        try:
            return typed and str(self.type.tables.parse_map_number(typed))
        except BadSettings as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        try:
            self.settings = _parse_settings(self.type, self.cleaned_data)
        except BadSettings as error:
            raise forms.ValidationError(str(error)) from None

    def _add(self, name: str, setting: Setting, widget: forms.Widget) -> None:
        self.fields[name] = forms.ChoiceField(
            label=setting.label,
            choices=setting.choices,
            initial=setting.default or setting.choices[0][0],
            required=False,
            widget=widget,
        )

    def _name_seats(self, setting: Setting) -> list[str]:
        return [f"{setting.name}{seat + 1}" for seat in range(self.type.tables.most_seats)]


def describe_settings(game_type: GameType, fields: Mapping[str, Any]) -> dict[str, Any]:
    """What the form shows of settings as they are chosen. Bad ones count as the defaults."""
    try:
        settings = _parse_settings(game_type, fields)
    except BadSettings:
        settings = game_type.rules.parse_settings({})
    return {
        "seats": game_type.rules.count_seats(settings),
        "isStandard": game_type.tables.is_standard(settings),
    }


def _parse_settings(game_type: GameType, fields: Mapping[str, Any]) -> Any:
    """Raises BadSettings."""
    rules, setup = game_type.rules, game_type.tables
    chosen = {name: fields.get(name) for name, *_ in setup.settings}
    seats = range(1, rules.count_seats(rules.parse_settings(chosen)) + 1)
    for setting in setup.seat_settings:
        chosen[setting.name] = [fields.get(f"{setting.name}{n}") or setting.default for n in seats]
    return rules.parse_settings(chosen)
