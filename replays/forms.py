from typing import Any

from django import forms
from django.contrib.auth import get_user_model
from django.core.exceptions import ObjectDoesNotExist

from game.models import Player
from replays.registry import REPLAY_TYPES
from replays.search import Search

_SORTS = [("", "Newest"), ("fastest", "Fastest win"), ("comeback", "Biggest comeback")]


def find_account(name: str) -> Any:
    """The active account of this name, or None."""
    if "\0" in name:
        return None
    try:
        user = get_user_model().objects.get_by_natural_key(name)
    except ObjectDoesNotExist:
        return None
    return user if user.is_active else None


def player_of(user: Any) -> Player:
    """Someone who has never played has no record yet; one that matches no game stands in."""
    return Player.objects.filter(user=user).first() or Player(pk=0, user=user)


def _choice(*values: str) -> forms.ChoiceField:
    choices = [("", "Any"), *((value, value.capitalize()) for value in dict.fromkeys(values))]
    return forms.ChoiceField(choices=choices, required=False)


def _day(label: str) -> forms.DateField:
    widget = forms.DateInput({"type": "date"})
    return forms.DateField(label=label, required=False, widget=widget, input_formats=["%Y-%m-%d"])


class SearchForm(forms.Form):
    player = forms.CharField(required=False, max_length=150)
    size = _choice(*(size for kind in REPLAY_TYPES.values() for size in kind.sizes))
    layout = _choice(*(layout for kind in REPLAY_TYPES.values() for layout in kind.layouts))
    map = forms.IntegerField(
        label="Map number",
        required=False,
        min_value=1,
        widget=forms.TextInput({"inputmode": "numeric"}),
    )
    result = _choice("won", "lost")
    since = _day("From")
    until = _day("To")
    sort = forms.ChoiceField(label="Sort by", choices=_SORTS, required=False)
    after = forms.IntegerField(required=False, min_value=0, max_value=2**63 - 1)

    def __init__(self, fields: Any) -> None:
        super().__init__(fields, label_suffix="")

    def clean_player(self) -> Player | None:
        if not (name := self.cleaned_data["player"]):
            return None
        if (user := find_account(name)) is None:
            raise forms.ValidationError("Nobody here has that name.")
        return player_of(user)

    def clean_until(self) -> Any:
        since, until = self.cleaned_data.get("since"), self.cleaned_data["until"]
        if since and until and until < since:
            raise forms.ValidationError("The last day comes before the first.")
        return until

    def make_search(self) -> Search:
        fields = self.cleaned_data
        return Search(
            player=fields.get("player"),
            size=fields["size"],
            layout=fields["layout"],
            map_number=fields["map"],
            won=fields["result"] == "won" if fields["result"] else None,
            since=fields["since"],
            until=fields["until"],
            sort=fields["sort"] or "newest",
            after=fields["after"],
        )
