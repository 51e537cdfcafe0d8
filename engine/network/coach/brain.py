"""The trained weights, and the memory that a search works in."""

import functools
from pathlib import Path
from typing import Any, Final

import numpy as np

from engine.network.coach.core.network import BRAIN, Brain
from engine.network.coach.core.outcomes import fill_battles
from engine.network.coach.core.records import new_record
from engine.network.coach.core.tree import TREE, Tree
from engine.network.kernel.position import NOBODY, Board, Position

WEIGHTS_FILE: Final = Path(__file__).with_name("weights.npy")


def new_brain(weights: Any) -> Brain:
    brain = new_record(BRAIN)
    brain["weights"] = weights
    fill_battles(brain["battles"])
    return brain


@functools.cache
def shipped_brain() -> Brain:
    return new_brain(np.load(WEIGHTS_FILE)[()])


def new_tree() -> Tree:
    return new_record(TREE)


def scale_effort(board: Board, effort: int) -> int:
    """A larger board gets fewer simulations, so that a move takes about as long."""
    return effort * 30 // max(int(board.nodes), 30)


def check_turn(position: Position) -> None:
    if position.seat == NOBODY or not position.held[position.seat].any():
        raise ValueError("The game is over, so there is no move to consider.")
