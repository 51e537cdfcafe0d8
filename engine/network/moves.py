"""Checking an action and applying it."""

from engine.network.actions import Action, Attack, Command
from engine.network.events import Event, Left, Out, read_log
from engine.network.kernel import recorded
from engine.network.kernel.log import Note
from engine.network.kernel.position import Board, Position
from engine.network.state import State
from engine.ruleset import IllegalAction


def apply(state: State, seat: int, action: Action, dice: int) -> tuple[State, list[Event]]:
    """Raises IllegalAction."""
    if reason := _find_fault(state, seat, action):
        raise IllegalAction(reason)
    position = state.position.copy()
    position["dice"] = dice
    events: list[Event] = [Left(seat)] if action is Command.RESIGN else []
    events += read_log(_perform(state.board, position, seat, action), seat)
    # The dice are secret, and states are handed to computer players.
    position["dice"] = 0
    departed = state.departed + tuple(
        event.seat
        for event in events
        if isinstance(event, Out | Left) and event.seat not in state.departed
    )
    return state._replace(position=position, departed=departed), events


def _perform(board: Board, position: Position, seat: int, action: Action) -> list[Note]:
    match action:
        case Attack(source, target):
            return recorded.record_attack(board, position, source, target)
        case Command.BOT_TURN:
            return recorded.record_bot_turn(board, position)
        case Command.RESIGN:
            return recorded.record_leaving(board, position, seat)
        case _:
            return recorded.record_end_turn(board, position)


def _find_fault(state: State, seat: int, action: Action) -> str | None:
    if state.seat is None:
        return "The game is over."
    if action is Command.RESIGN:
        is_playing = 0 <= seat < state.settings.factions and state.has_person(seat)
        return None if is_playing else "You are no longer in this game."
    if seat != state.seat:
        return "It isn't your turn."
    if action is Command.BOT_TURN and state.has_person(seat):
        return "A bot can't play a person's turn."
    if isinstance(action, Attack) and action not in recorded.list_attacks(
        state.board, state.position
    ):
        return _explain_attack(state, action)
    return None


def _explain_attack(state: State, attack: Attack) -> str:
    source, target = attack
    if max(attack) >= state.settings.nodes:
        return f"There is no node {max(attack)}."
    if state.owners[source] != state.seat:
        return f"Node {source} isn't yours."
    if state.owners[target] == state.seat:
        return f"Node {target} is already yours."
    if state.armies[source] < 2:
        return f"An attack needs 2 armies, and node {source} has {state.armies[source]}."
    return f"Nodes {source} and {target} aren't linked."
