"""A finished game in a few words, for lists, pages, link previews and the command line."""

from collections.abc import Sequence

from django.template.defaultfilters import pluralize

from engine.ruleset import Outcome
from game.registry import GAME_TYPES


def describe_result(ruleset: str, outcome: Outcome, names: Sequence[str | None]) -> str:
    length = f"{outcome.rounds} round{pluralize(outcome.rounds)}"
    if outcome.winner is None:
        return f"No winner after {length}"
    faction = GAME_TYPES[ruleset].seat_names[outcome.winner]
    name = names[outcome.winner] if outcome.is_won_by(outcome.winner) else None
    return f"{name} won as {faction} in {length}" if name else f"{faction} won in {length}"
