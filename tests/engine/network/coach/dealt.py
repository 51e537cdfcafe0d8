"""Positions from real deals, on the maps that are kept for tuning."""

from engine.network.coach.core.rounds import END_TURN, pack, play_bots, play_move
from engine.network.coach.levels import choose_move
from engine.network.settings import Settings
from engine.network.state import set_up
from engine.network.views import options

CLASSIC = Settings()


def deal(number, settings=CLASSIC):
    state = set_up(settings, 1_000_000 + number, people=[])
    state.position["dice"] = number
    return state


def legal_moves(state):
    attacks = options(state._replace(position=with_person(state.position))).attacks
    return [None, *((source, target) for source in attacks for target in attacks[source])]


def with_person(position):
    copy = position.copy()
    copy["people"] = 1 << position.seat
    return copy


def play(state, move):
    play_move(state.board, state.position, END_TURN if move is None else pack(*move))


def decisions(number, settings=CLASSIC, seat=0, level="recruit"):
    """Each position in which the seat moves, in one game."""
    state = deal(number, settings)
    while play_bots(state.board, state.position, seat):
        yield state._replace(position=state.position.copy())
        play(state, choose_move(state.board, state.position, level))
