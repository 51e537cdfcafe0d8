"""A game of Network is short enough to be told whole."""

from typing import Any

from game import history
from game.models import Game
from replays import recordings
from replays.network import measures


def describe(game: Game, seat: int | None) -> dict[str, Any]:
    """Every move, so that seeking asks for nothing."""
    recording, outcome = recordings.record(game, seat), history.final_outcome(game)
    highlights = measures.find_highlights(recording.first_view, recording.events, outcome, seat)
    return {"view": recording.first_view, "moves": recording.moves, "highlights": highlights}


def measure_comebacks(game: Game) -> list[float]:
    recording = recordings.record(game, None)
    first, events = recording.first_view, recording.events
    return [measures.measure_comeback(first, events, seat) for seat in range(len(game.computers))]
