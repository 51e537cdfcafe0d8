from collections.abc import Mapping
from typing import Any

import msgspec
from django import forms

from engine.ruleset import PLAIN_BOT
from game.lobby.game_forms import LONGEST_TYPED, GameForm
from game.lobby.hosting import Plan
from game.lobby.models import Chair, Table
from game.lobby.paces import PACES
from game.models import Game
from game.registry import GameType


class ChairForm(forms.Form):
    """Left blank, it makes a plain bot."""

    who = forms.ChoiceField(required=False)
    invitee = forms.CharField(
        required=False,
        max_length=LONGEST_TYPED,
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


class TableForm(GameForm):
    """It has a chair form for the most seats that a game can have, and uses those it needs."""

    pace = forms.ChoiceField(
        label="Clock: time for each turn + a reserve",
        choices=[(name, str(pace)) for name, pace in PACES.items()],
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

    def __init__(
        self, game_type: GameType, data: Mapping[str, Any] | None, initial: dict[str, Any]
    ) -> None:
        super().__init__(game_type, data, {"pace": game_type.tables.usual_pace} | initial)
        first = initial.get("first_chair", {})
        self.chairs = [
            ChairForm(game_type, data, prefix=f"seat{number}", initial=first if number == 2 else {})
            for number in range(2, game_type.tables.most_seats + 1)
        ]
        for chair in self.chairs:
            chair.initial.setdefault("who", PLAIN_BOT)

    @property
    def seats(self) -> list[tuple[ChairForm | None, list[forms.BoundField]]]:
        """Each seat's chair form, which the host's lacks, and its settings."""
        return list(zip([None, *self.chairs], self.seat_fields, strict=True))

    def clean(self) -> None:
        super().clean()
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
