from collections.abc import Mapping
from typing import Any

import msgspec
from django import forms

from engine.ruleset import PLAIN_BOT, BadSettings
from game.lobby.hosting import Plan
from game.lobby.models import Chair, Table
from game.lobby.paces import PACES, USUAL_PACE
from game.models import Game
from game.registry import GameType

_LONGEST_TYPED = 320


class ChairForm(forms.Form):
    """Left blank, it makes a plain bot."""

    who = forms.ChoiceField(required=False)
    invitee = forms.CharField(
        required=False,
        max_length=_LONGEST_TYPED,
        widget=forms.TextInput(
            {
                "placeholder": "Name, email, or blank for a link",
                "aria-label": "Whom to invite",
                "autocapitalize": "none",
            }
        ),
    )

    def __init__(self, game_type: GameType, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        levels = game_type.rules.computer_levels
        self.fields["who"].choices = [  # type: ignore[attr-defined]
            (Chair.Kind.OPEN.value, "Open to anyone"),
            (Chair.Kind.INVITED.value, "Invited"),
            *((level, f"Computer: {level.title()}") for level in levels),
        ]

    def make_plan(self) -> Plan:
        who = self.cleaned_data["who"] or PLAIN_BOT
        if who == Chair.Kind.INVITED:
            return Plan(Chair.Kind.INVITED, invitee=self.cleaned_data["invitee"])
        return Plan(Chair.Kind.OPEN) if who == Chair.Kind.OPEN else Plan(Chair.Kind.COMPUTER, who)


class TableForm(forms.Form):
    """It has a chair form for the most seats that a game can have, and uses those it needs."""

    pace = forms.ChoiceField(
        label="Clock: time for each turn + a reserve",
        choices=[(name, str(pace)) for name, pace in PACES.items()],
        initial=USUAL_PACE,
        widget=forms.RadioSelect,
    )
    visibility = forms.ChoiceField(
        label="Who can watch",
        choices=[
            (Game.Visibility.PUBLIC.value, "Anyone"),
            (Game.Visibility.UNLISTED.value, "With the link"),
            (Game.Visibility.PRIVATE.value, "Nobody"),
        ],
        widget=forms.RadioSelect,
    )
    rated = forms.BooleanField(required=False)
    map_number = forms.CharField(
        required=False,
        max_length=_LONGEST_TYPED,
        widget=forms.TextInput({"inputmode": "numeric", "placeholder": "Drawn at the start"}),
    )

    def __init__(
        self, game_type: GameType, data: Mapping[str, Any] | None, initial: dict[str, Any]
    ) -> None:
        super().__init__(data, initial=initial)
        self.type = game_type
        for name, label, choices in game_type.tables.settings:
            self.fields[name] = forms.ChoiceField(
                label=label,
                choices=choices,
                initial=choices[0][0],
                required=False,
                widget=forms.RadioSelect,
            )
        first = initial.get("first_chair", {})
        self.chairs = [
            ChairForm(game_type, data, prefix=f"seat{number}", initial=first if number == 2 else {})
            for number in range(2, game_type.tables.most_seats + 1)
        ]
        for chair in self.chairs:
            chair.initial.setdefault("who", PLAIN_BOT)

    @property
    def game_fields(self) -> list[forms.BoundField]:
        return [self[setting.name] for setting in self.type.tables.settings]

    @property
    def seat_count(self) -> int:
        return describe_settings(self.type, self.data)["seats"]

    def clean_map_number(self) -> str:
        typed = self.cleaned_data["map_number"]
        try:
            return typed and str(self.type.tables.parse_map_number(typed))
        except BadSettings as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        try:
            self.settings = self.type.rules.parse_settings(self.cleaned_data)
        except BadSettings as error:
            raise forms.ValidationError(str(error)) from None
        if not all(chair.is_valid() for chair in self._used_chairs()):
            raise forms.ValidationError("One of the seats needs another look.")

    def make_draft(self) -> Table:
        return Table(
            ruleset=self.type.rules.name,
            settings=msgspec.to_builtins(self.settings),
            map_number=self.cleaned_data["map_number"],
            is_rated=self.cleaned_data["rated"],
            visibility=self.cleaned_data["visibility"],
            **PACES[self.cleaned_data["pace"]]._asdict(),
        )

    def make_plans(self) -> list[Plan]:
        return [chair.make_plan() for chair in self._used_chairs()]

    def _used_chairs(self) -> list[ChairForm]:
        return self.chairs[: self.type.rules.count_seats(self.settings) - 1]


def describe_settings(game_type: GameType, fields: Mapping[str, Any]) -> dict[str, Any]:
    """What the form shows of settings as they are chosen. Bad ones count as the defaults."""
    try:
        settings = game_type.rules.parse_settings(fields)
    except BadSettings:
        settings = game_type.rules.parse_settings({})
    return {
        "seats": game_type.rules.count_seats(settings),
        "isStandard": game_type.tables.is_standard(settings),
    }
