"""Players with no network. Map grades rest on these, so their play must never change."""

import numpy as np
from numpy.typing import NDArray

from engine.jit import inlined
from engine.network.coach.core.records import copy_into, inner, lean
from engine.network.coach.core.rounds import END_TURN, is_playing, pack, play_move
from engine.network.coach.players import BOT, GREEDY
from engine.network.kernel import masks
from engine.network.kernel.bots import list_stacks, play_turn
from engine.network.kernel.groups import count_nodes, enemies_of, largest_group
from engine.network.kernel.masks import Mask
from engine.network.kernel.position import Board, Position


@inlined
def _strongest(position: Position, nodes: Mask) -> int:
    armies = 0
    while masks.has_any(nodes):
        node, nodes = masks.pop_lowest(nodes)
        armies = max(armies, position.armies[node])
    return armies


@inlined
def _tidiness(board: Board, position: Position, source: int, target: int) -> int:
    """First the target with most of the mover's nodes round it, then the biggest lead."""
    own = masks.read(position.held, position.seat)
    friends = masks.common(masks.read(board.neighbours, target), own)
    return masks.count(friends) << 32 | position.armies[source] - position.armies[target]


@inner
def _greed(board: Board, position: Position, group: Mask, source: int, target: int) -> int:
    """What an attack gains, less what it leaves open. Whole numbers play alike on every CPU."""
    own = masks.read(position.held, position.seat)
    around = masks.read(board.neighbours, target)
    friends, ahead = masks.common(around, own), masks.without(around, own)
    behind = masks.without(enemies_of(board, position, source), masks.single(target))
    lead = position.armies[source] - position.armies[target]
    threat_behind = _strongest(position, behind)
    grows = masks.has_any(masks.common(friends, group))
    joins = grows & masks.has_any(masks.without(friends, group))
    gains = 2 + 5 * min(lead, 2) + 2 * grows + 13 * joins + 4 * min(masks.count(friends), 4)
    urgency = (
        50 * count_nodes(position, position.owners[target]) // board.nodes
        + 40 * count_nodes(position, position.seat) // board.nodes
    )
    risks = (
        12 * (threat_behind > 1)
        + min(threat_behind, 6)
        + 8 * (_strongest(position, ahead) > max(lead, 1))
        + 6 * min(masks.count(ahead), 5)
    )
    return gains + urgency - risks


@lean
def choose_by_rule(board: Board, position: Position, rule: int) -> int:
    """The best attack by SWEEP or GREEDY on a stack no larger, or END_TURN if none scores."""
    best, best_score = END_TURN, 0
    group = largest_group(board, position, position.seat)[0] if rule == GREEDY else masks.EMPTY
    stacks = list_stacks(board, position)
    while masks.has_any(stacks):
        source, stacks = masks.pop_lowest(stacks)
        targets = enemies_of(board, position, source)
        while masks.has_any(targets):
            target, targets = masks.pop_lowest(targets)
            if position.armies[source] < position.armies[target]:
                continue
            if rule == GREEDY:
                score = _greed(board, position, group, source, target)
            else:
                score = _tidiness(board, position, source, target)
            if score > best_score:
                best, best_score = pack(source, target), score
    return best


@lean
def play_by_rule(
    board: Board,
    start: Position,
    position: Position,
    seat: int,
    rule: int,
    seeds: NDArray[np.uint64],
    last_round: int,
    stop_at_loss: bool,
    wins: NDArray[np.bool_],
    rounds: NDArray[np.int64],
) -> None:
    """Play a game for each seed, with the rule in `seat` and bots in the others."""
    for game in range(len(seeds)):
        copy_into(position, start)
        position.dice = seeds[game]
        while is_playing(position, seat) and position.round <= last_round:
            if rule == BOT or position.seat != seat:
                play_turn(board, position, None)
            else:
                play_move(board, position, choose_by_rule(board, position, rule))
        wins[game], rounds[game] = position.winner == seat, position.round
        if stop_at_loss and not wins[game]:
            return
