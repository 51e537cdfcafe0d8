"""Whole turns played with the network."""

from engine.network.coach.core.network import Brain
from engine.network.coach.core.records import lean
from engine.network.coach.core.rounds import END_TURN, unpack
from engine.network.coach.core.search import ANY_EDGE, best_edge, search
from engine.network.coach.core.tree import Tree, forget, is_half_full
from engine.network.kernel.position import Board, Position
from engine.network.kernel.turn import attack, end_turn


@lean
def play_network_turn(
    brain: Brain, tree: Tree, board: Board, position: Position, effort: int, whim: float
) -> int:
    """Play the turn of the seat to move, and return how many attacks it made.

    Each search goes on from what the one before it had found out about the position.
    """
    seat, attacks = position.seat, 0
    forget(tree)
    while position.seat == seat:
        if is_half_full(tree):
            forget(tree)
        spot = search(brain, tree, board, position, effort, ANY_EDGE)
        has_attacks = tree.spots[spot].edges > 1
        move = tree.edges[best_edge(tree, spot, whim)].move if has_attacks else END_TURN
        if move == END_TURN:
            end_turn(board, position, None)
            break
        source, target = unpack(move)
        attack(board, position, source, target, None)
        attacks += 1
    return attacks
