"""Network's answers to each assist. docs/protocol.md gives their shapes."""

from collections.abc import Callable
from typing import Any

from engine.network.odds import capture_chance
from engine.network.state import State
from engine.network.views import options


def list_odds(state: State) -> dict[int, dict[int, float]]:
    armies = state.armies
    return {
        source: {target: capture_chance(armies[source], armies[target]) for target in targets}
        for source, targets in options(state).attacks.items()
    }


ASSISTS: dict[str, Callable[[State], Any]] = {"odds": list_odds}
