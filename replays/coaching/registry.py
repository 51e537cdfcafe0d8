"""The games that have a coach. Nothing else in `coaching` tells them apart."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from django.http import Http404

from engine.network.ruleset import NETWORK
from game.models import Game
from replays.coaching import network
from replays.coaching.reports import Note, Report


class Coach(NamedTuple):
    play_script: str
    duplicate_template: str
    # A state, how many moves led to it, and the action played there.
    write_note: Callable[[Any, int, str], Note]
    # One seat's notes, whether it won, and whether it resigned.
    write_report: Callable[[Sequence[Note], bool, bool], Report]
    choose_action: Callable[[Any], str]
    # A first state and a dice seed, to whether the coach won and in which round it ended.
    play_trial: Callable[[Any, int], tuple[bool, int]]


COACHES = {
    NETWORK.name: Coach(
        play_script="js/coaching/live.js",
        duplicate_template="coaching/duplicate.html",
        write_note=network.write_note,
        write_report=network.write_report,
        choose_action=network.choose_action,
        play_trial=network.play_trial,
    )
}


def find_coach(game: Game) -> Coach:
    """Raises Http404."""
    if game.ruleset not in COACHES:
        raise Http404("This game has no coach.")
    return COACHES[game.ruleset]
