"""Applying an action to a state, and working out what a viewer saw of it."""

from typing import NamedTuple

from engine.conquest import commands, undo
from engine.conquest.actions import Action, Command, Script
from engine.conquest.events import Event
from engine.conquest.play import Play
from engine.conquest.state import State, retrace
from engine.conquest.watcher import Watcher
from engine.ruleset import EVERYTHING, IllegalAction

UNDO = Command("undo")


class Move(NamedTuple):
    """Enough to play a move again in front of a viewer. Nobody else pays for what they see."""

    before: State
    seat: int
    action: Action
    dice: int
    after: State


def apply(state: State, seat: int, action: Action, dice: int) -> Move:
    """Raises IllegalAction."""
    after = _take_back(state, seat) if action == UNDO else _advance(state, seat, action, dice)
    return Move(state, seat, action, dice, after)


def watch(move: Move, viewer: int | None) -> list[Event]:
    before, mover = move.before, move.before.position.seat
    is_live = viewer in (mover, EVERYTHING)
    if mover is None or not (is_live or _is_final(move)):
        return []
    position = before.position_for(viewer).copy()
    watcher = Watcher(position, viewer)
    if move.action == UNDO:
        watcher.turn_to(move.after.position)
    else:
        play = Play(position, move.dice, watcher)
        for step in () if is_live else before.undoable:
            commands.perform(play, mover, step)
        commands.perform(play, move.seat, move.action)
    watcher.catch_up()
    return watcher.events


def _advance(state: State, seat: int, action: Action, dice: int) -> State:
    before, position = state.position, state.position.copy()
    commands.require_turn(before, seat, action.verb if isinstance(action, Command) else "play")
    is_person = before.players[seat].is_person
    if is_person and isinstance(action, Script):
        raise IllegalAction("A computer can't play a person's turn.")
    commands.perform(Play(position, dice), seat, action)
    active = state.active if position.seat == before.seat else 0
    if isinstance(action, Command) and action.subject and action.verb not in ("build", "rally"):
        active = action.subject
        if is_person and undo.is_undoable(before, position, seat, action):
            return State(position, state.settled, (*state.undoable, action), active)
    return State(position, position, (), active)


def _take_back(state: State, seat: int) -> State:
    commands.require_turn(state.position, seat, UNDO.verb)
    if not state.undoable:
        raise IllegalAction("There is no step that can be undone.")
    kept, step = state.undoable[:-1], state.undoable[-1]
    return State(retrace(state.settled, kept), state.settled, kept, step.subject or 0)


def _is_final(move: Move) -> bool:
    return move.after.settled is not move.before.settled
