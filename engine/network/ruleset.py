"""Network, as the site knows it."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.network import actions, moves, views
from engine.network import state as states
from engine.network.actions import Action, Attack, Command
from engine.network.coach import levels
from engine.network.events import Event
from engine.network.settings import LAYOUTS, Settings, parse_map_number, parse_settings
from engine.network.state import State
from engine.ruleset import PLAIN_BOT, RESIGN, MalformedAction, Outcome, RuleSet


class Network(RuleSet[Settings, State, Action, Event]):
    name = "network"
    version = 1
    computer_levels = (PLAIN_BOT, *levels.LEVELS)
    has_scripted_bot = True
    has_fog = False
    hand_over_action = RESIGN

    def parse_settings(self, fields: Mapping[str, Any]) -> Settings:
        return parse_settings(fields)

    def count_seats(self, settings: Settings) -> int:
        return settings.factions

    def set_up(self, settings: Settings, map_number: int, people: Sequence[int]) -> State:
        return states.set_up(settings, parse_map_number(map_number), people)

    def seat_to_move(self, state: State) -> int | None:
        return state.seat

    def is_computer(self, state: State, seat: int) -> bool:
        return not state.has_person(seat)

    def parse_action(self, text: str) -> Action:
        return actions.parse_action(text)

    def apply(
        self, state: State, seat: int, action: Action, dice: int
    ) -> tuple[State, list[Event]]:
        return moves.apply(state, seat, action, dice)

    def view(
        self, state: State, viewer: int | None, *, hide_map_number: bool = False
    ) -> views.View:
        return views.view(state, hide_map_number=hide_map_number)

    def view_events(self, events: Sequence[Event], viewer: int | None) -> Sequence[Event]:
        return events

    def options(self, state: State, viewer: int | None) -> views.Options | None:
        if viewer is None or viewer != state.seat or not state.has_person(viewer):
            return None
        return views.options(state)

    def answer(self, state: State, viewer: int, question: str) -> Any:
        raise MalformedAction("This game has no questions: its options say everything.")

    def computer_action(self, state: State, level: str, dice: int = 0) -> Action:
        if level == PLAIN_BOT:
            return Command.BOT_TURN
        return actions.from_coach(levels.choose_move(state.board, state.position, level))

    def outcome(self, state: State) -> Outcome | None:
        if state.seat is not None:
            return None
        owners = state.owners
        standings = [
            (0, state.departed.index(seat)) if seat in state.departed else (1, owners.count(seat))
            for seat in range(state.settings.factions)
        ]
        ranks = tuple(1 + sum(other > own for other in standings) for own in standings)
        return Outcome(states.seat_or_none(state.position["winner"]), ranks, state.round)

    def dump(self, state: State) -> bytes:
        return states.dump(state)

    def load(self, dumped: bytes) -> State:
        return states.load(dumped)

    def warm_up(self) -> None:
        for layout in LAYOUTS:
            state = self.set_up(Settings(layout=layout), 1, people=[0])
        self.view(state, 0)
        source, targets = next(iter(views.options(state).attacks.items()))
        state, _ = self.apply(state, 0, Attack(source, targets[0]), dice=0)
        state, _ = self.apply(state, 0, Command.END_TURN, dice=0)
        state, _ = self.apply(state, 1, Command.BOT_TURN, dice=0)
        self.apply(state, 0, Command.RESIGN, dice=0)
        levels.warm_up()


NETWORK = Network()
