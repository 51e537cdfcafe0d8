"""Auto-sweep: a fixed rule that finishes won games, and the check that a game is won for it."""

from typing import Final

import numpy as np

from engine.network.coach.brain import check_turn
from engine.network.coach.core.rounds import to_move
from engine.network.coach.core.rules_of_thumb import choose_by_rule, play_by_rule
from engine.network.coach.players import SWEEP, Move
from engine.network.kernel.position import NOBODY, Board, Position

TRIALS: Final = 1000
STALL_ROUNDS: Final = 30  # a trial that needs more rounds than this is a loss


def sweep_move(board: Board, position: Position) -> Move:
    """Of the attacks on stacks no larger, that on the node with most of one's own round it."""
    check_turn(position)
    return to_move(choose_by_rule(board, position, SWEEP))


def is_sure(board: Board, position: Position) -> bool:
    """Whether `sweep_move` wins every trial game for the seat to move."""
    if position.seat == NOBODY:
        return False
    seeds = np.arange(TRIALS, dtype=np.uint64)
    wins, rounds = np.zeros(TRIALS, np.bool_), np.zeros(TRIALS, np.int64)
    seat, last_round = position.seat, position["round"] + STALL_ROUNDS
    walk = position.copy()
    play_by_rule(board, position, walk, seat, SWEEP, seeds, last_round, True, wins, rounds)
    return bool(wins.all())
