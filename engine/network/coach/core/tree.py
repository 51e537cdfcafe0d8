"""What a search remembers: the positions of one turn, joined by moves and their outcomes."""

import math
from typing import Any, Final

import numpy as np

from engine.jit import inlined
from engine.network.coach.core.network import (
    PACE_IF_ENDED,
    SHEET,
    WIN_IF_ENDED,
    Brain,
    judge,
    read_output,
    weigh_moves,
)
from engine.network.coach.core.outcomes import MAX_OUTCOMES
from engine.network.coach.core.records import inner, record_type
from engine.network.coach.core.rounds import MAX_MOVES, is_playing
from engine.network.kernel.dice import scramble
from engine.network.kernel.position import POSITION, Board, Position

MAX_SPOTS: Final = 1 << 16
MAX_EDGES: Final = 1 << 19
MAX_DEPTH: Final = 256
_TABLE_SIZE: Final = 1 << 17
UNSEEN: Final = 0  # no spot has this number
# Just enough to prefer the quicker of two sure wins.
_PACE_WORTH: Final = 0.02
PRIOR_WORTH: Final = 0.08  # in logits of win chance, for each logit of prior
_LEAST_PRIOR: Final = 0.002  # of the highest; below the root, less likely attacks are left out

# A position is called a spot here, since a node is a part of the board.
Spot = Any
SPOT: Final = record_type(
    key=np.uint64,
    first_edge=np.int32,  # ending the turn; the attacks follow it
    edges=np.int32,  # 0 if the game is over
    visits=np.int32,
    win=np.float32,
    pace=np.float32,
    guessed_win=np.float32,
    guessed_pace=np.float32,
)
Edge = Any
EDGE: Final = record_type(
    move=np.int32,
    visits=np.int32,
    prior=np.float32,
    win=np.float32,
    pace=np.float32,
    children=(np.int32, MAX_OUTCOMES),
)
Tree = Any
TREE: Final = record_type(
    sheet=SHEET,
    walk=POSITION,
    spot_count=np.int64,
    edge_count=np.int64,
    path=(np.int32, (MAX_DEPTH, 4)),  # spot, edge, attackers, defenders
    table=(np.int32, _TABLE_SIZE),
    spots=(SPOT, MAX_SPOTS),
    edges=(EDGE, MAX_EDGES),
)


@inlined
def utility(of: Spot | Edge) -> float:
    return of.win + _PACE_WORTH * of.pace


@inlined
def stakes(win: float) -> float:
    """How far the win chance moves with one unit of its logit: the scale for comparing moves."""
    return max(win * (1 - win), 0.0) + 0.002


@inlined
def forget(tree: Tree) -> None:
    tree.spot_count = tree.edge_count = 0


@inlined
def has_room(tree: Tree) -> bool:
    return (tree.spot_count < MAX_SPOTS - 1) & (tree.edge_count < MAX_EDGES - MAX_MOVES)


@inlined
def is_half_full(tree: Tree) -> bool:
    return (2 * tree.spot_count > MAX_SPOTS) | (2 * tree.edge_count > MAX_EDGES)


@inner
def find_spot(brain: Brain, tree: Tree, board: Board, position: Position, seat: int) -> int:
    """The position's spot, which the network fills in if it is new."""
    key = np.uint64(0)
    for node in range(board.nodes):
        key += scramble(np.uint64(position.armies[node] << 11 | position.owners[node] << 7 | node))
    slot = key & np.uint64(_TABLE_SIZE - 1)
    number = np.int64(tree.table[slot])
    if UNSEEN < number <= tree.spot_count and tree.spots[number].key == key:
        return int(number)
    tree.spot_count += 1
    tree.table[slot] = tree.spot_count
    spot, sheet = tree.spots[tree.spot_count], tree.sheet
    spot.key, spot.first_edge, spot.edges, spot.visits = key, tree.edge_count, 0, 0
    spot.win, spot.pace = judge(brain, sheet, board, position, seat)
    spot.guessed_win, spot.guessed_pace = spot.win, spot.pace
    if not is_playing(position, seat):
        return tree.spot_count
    count = weigh_moves(brain, sheet, board, position)
    highest = 0.0
    for index in range(count):
        highest = max(highest, sheet.priors[index])
    for index in range(count):
        prior = sheet.priors[index] / highest
        if index > 0 and tree.spot_count > 1 and prior < _LEAST_PRIOR:
            continue
        edge = tree.edges[spot.first_edge + spot.edges]
        spot.edges += 1
        edge.move, edge.prior, edge.visits = sheet.moves[index], sheet.priors[index], 0
        # Until it is tried, an attack is taken to be as much worse as its prior is lower.
        edge.win = spot.win + PRIOR_WORTH * stakes(spot.win) * math.log(prior)
        edge.pace = spot.pace
        for kind in range(MAX_OUTCOMES):
            edge.children[kind] = UNSEEN
    ending = tree.edges[spot.first_edge]
    ending.win, ending.pace = read_output(sheet, WIN_IF_ENDED), read_output(sheet, PACE_IF_ENDED)
    tree.edge_count += spot.edges
    return tree.spot_count
