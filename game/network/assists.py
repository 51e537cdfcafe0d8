"""Network's answers to each assist. docs/protocol.md gives their shapes."""

from collections.abc import Callable
from typing import Any

from engine.network.actions import from_coach
from engine.network.coach import advice, sweep, threats
from engine.network.odds import capture_chance
from engine.network.state import State
from engine.network.views import options


def list_odds(state: State) -> dict[int, dict[int, float]]:
    armies = state.armies
    return {
        source: {target: capture_chance(armies[source], armies[target]) for target in targets}
        for source, targets in options(state).attacks.items()
    }


def give_hints(state: State) -> list[dict[str, Any]]:
    """The best move, then the runners-up."""
    found = advice.advise(state.board, state.position)
    return [
        {"action": str(from_coach(each.move)), "chance": each.win_chance, "reason": each.reason}
        for each in (found.best, *found.runners_up)
    ]


def list_threats(state: State) -> list[threats.Threat]:
    return threats.preview_threats(state.board, state.position)


def is_sweep_offered(state: State) -> bool:
    return sweep.is_sure(state.board, state.position)


def choose_sweep_action(state: State) -> str | None:
    """None once the win is no longer sure."""
    if not is_sweep_offered(state):
        return None
    return str(from_coach(sweep.sweep_move(state.board, state.position)))


ASSISTS: dict[str, Callable[[State], Any]] = {
    "hints": give_hints,
    "threats": list_threats,
    "odds": list_odds,
    "sweep": choose_sweep_action,
    "sweep-offer": is_sweep_offered,
}
