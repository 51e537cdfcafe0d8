"""Boards and positions as flat records, which numba passes by pointer and copies in one go."""

from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.jit import compiled
from engine.network.kernel import masks
from engine.network.settings import MAX_FACTIONS

MAX_NODES: Final = 128
NOBODY: Final = -1

# Both are numpy records: `board.nodes` reads the same in Python and in compiled code.
Board = Any
Position = Any

BOARD: Final = np.dtype(
    (
        np.record,
        [
            ("nodes", np.int64),
            ("factions", np.int64),
            ("win_at", np.int64),
            ("neighbours", np.int64, (MAX_NODES, 2)),  # a mask for each node
        ],
    ),
    align=True,
)
POSITION: Final = np.dtype(
    (
        np.record,
        [
            ("dice", np.uint64),
            ("seat", np.int64),  # NOBODY once the game is over
            ("round", np.int64),
            ("winner", np.int64),
            ("people", np.int64),  # a bit for each seat in which a person still plays
            ("held", np.int64, (MAX_FACTIONS, 2)),  # a mask for each seat
            ("armies", np.int32, (MAX_NODES,)),
            ("owners", np.uint8, (MAX_NODES,)),
        ],
    ),
    align=True,
)


def new_board(nodes: int, links: ArrayLike, factions: int, win_at: int) -> Board:
    board = np.zeros(1, BOARD)[0]
    fill_board(board, nodes, np.asarray(links, np.int64), factions, win_at)
    return board


def new_position(board: Board, owners: ArrayLike, armies: ArrayLike) -> Position:
    """The start of round 1, with bots in every seat and the dice at 0."""
    position = np.zeros(1, POSITION)[0]
    fill_position(board, position, np.asarray(owners, np.int64), np.asarray(armies, np.int64))
    return position


@compiled
def fill_board(
    board: Board, nodes: int, links: NDArray[np.int64], factions: int, win_at: int
) -> None:
    board.nodes = nodes
    board.factions = factions
    board.win_at = win_at
    board.neighbours.fill(0)
    for link in range(len(links)):
        masks.put(board.neighbours, links[link, 0], links[link, 1])
        masks.put(board.neighbours, links[link, 1], links[link, 0])


@compiled
def fill_position(
    board: Board, position: Position, owners: NDArray[np.int64], armies: NDArray[np.int64]
) -> None:
    position.seat = 0
    position.round = 1
    position.winner = NOBODY
    position.people = 0
    position.held.fill(0)
    for node in range(board.nodes):
        position.owners[node] = owners[node]
        position.armies[node] = armies[node]
        masks.flip(position.held, owners[node], node)
