"""Conquest, as the site knows it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.conquest import actions, cards, moves, questions, turns, views
from engine.conquest import state as states
from engine.conquest.actions import Action
from engine.conquest.ai import levels, player, thinking
from engine.conquest.creation import make_map
from engine.conquest.events import Event
from engine.conquest.moves import Move
from engine.conquest.play import Play
from engine.conquest.settings import SIZES, Settings, parse_map_number, parse_settings
from engine.conquest.state import State
from engine.conquest.torus import torus_of
from engine.ruleset import Outcome, RuleSet


class Conquest(RuleSet[Settings, State, Action, Move]):
    name = "conquest"
    version = 1
    computer_levels = tuple(levels.LEVELS)
    has_scripted_bot = False
    has_fog = True
    hand_over_action = actions.HANDOVER

    def parse_settings(self, fields: Mapping[str, Any]) -> Settings:
        return parse_settings(fields)

    def count_seats(self, settings: Settings) -> int:
        return settings.players

    def set_up(self, settings: Settings, map_number: int, people: Sequence[int]) -> State:
        position = turns.set_up(settings, make_map(settings, parse_map_number(map_number)), people)
        return State(position, position)

    def seat_to_move(self, state: State) -> int | None:
        return state.position.seat

    def is_computer(self, state: State, seat: int) -> bool:
        return not state.position.players[seat].is_person or seat in state.position.out

    def tally(self, state: State) -> tuple[int, int | None, list[int]]:
        """The round, the seat to move, and how many cities each seat holds."""
        position = state.position
        cities = [player.holdings.bit_count() for player in position.players]
        return position.round, position.seat, cities

    def parse_action(self, text: str) -> Action:
        return actions.parse_action(text)

    def apply(self, state: State, seat: int, action: Action, dice: int) -> tuple[State, list[Move]]:
        move = moves.apply(state, seat, action, dice)
        return move.after, [move]

    def view(
        self, state: State, viewer: int | None, *, hide_map_number: bool = False
    ) -> views.View:
        return views.view(state.position_for(viewer), viewer)

    def view_events(self, events: Sequence[Move], viewer: int | None) -> list[Event]:
        return [event for move in events for event in moves.watch(move, viewer)]

    def options(self, state: State, viewer: int | None) -> cards.Options | None:
        if viewer is None or viewer != state.position.seat or self.is_computer(state, viewer):
            return None
        return cards.options(state, viewer)

    def answer(self, state: State, viewer: int | None, question: str) -> questions.Answer:
        return questions.answer(state.position_for(viewer), viewer, question)

    def computer_action(self, state: State, level: str, dice: int) -> Action:
        return player.play_turn(Play(state.position.copy(), dice), levels.LEVELS[level])

    def thinking(self, state: State, seat: int, level: str = levels.BEST) -> thinking.Thinking:
        return thinking.describe(state.position_for(seat), seat, levels.LEVELS[level])

    def outcome(self, state: State) -> Outcome | None:
        return turns.outcome(state.position)

    def dump(self, state: State) -> bytes:
        return states.dump(state)

    def load(self, dumped: bytes) -> State:
        return states.load(dumped)

    def warm_up(self) -> None:
        torus_of(*SIZES[Settings().size])


CONQUEST = Conquest()
