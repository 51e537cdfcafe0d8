"""What the network is told of each node and faction, as the seat to move sees them."""

import math
from typing import Any, Final

import numpy as np

from engine.jit import inlined
from engine.network.coach.core.outcomes import outcomes_of
from engine.network.coach.core.records import copy_into, inner
from engine.network.coach.core.rounds import is_playing, play_typical_turn
from engine.network.coach.core.rows import Matrix
from engine.network.kernel import masks
from engine.network.kernel.groups import count_nodes, largest_group
from engine.network.kernel.masks import EMPTY, Mask
from engine.network.kernel.position import Board, Position
from engine.network.kernel.turn import end_turn

NODE_FEATURES: Final = 42
FACTION_FEATURES: Final = 12
_OWN_FEATURES: Final = NODE_FEATURES - FACTION_FEATURES  # a node is also told of its faction

# Stacks matter less the larger they are, and the largest look alike.
_STRENGTH: Final = np.array([2 * math.log1p(armies / 6) for armies in range(64)], np.float32)


@inlined
def _strength(armies: int) -> float:
    return _STRENGTH[min(armies, 63)]


@inlined
def _holds(mask: Mask, node: int) -> bool:
    return masks.has_any(masks.common(mask, masks.single(node)))


@inner
def describe(battles: Any, sheet: Any, board: Board, position: Position) -> None:
    """Fill in `sheet.features` and `sheet.standings`."""
    seat = position.seat
    forecast = copy_into(sheet.forecast, position)
    end_turn(board, forecast, None)
    while is_playing(forecast, seat) and forecast.seat != seat:
        play_typical_turn(board, forecast)
    _describe_factions(sheet.standings, sheet.features, board, position, forecast)
    _describe_groups(sheet.features, board, position)
    _describe_nodes(battles, sheet.features, board, position, forecast)
    for node in range(board.nodes):
        owner = position.owners[node]
        for feature in range(FACTION_FEATURES):
            sheet.features[node, _OWN_FEATURES + feature] = sheet.standings[owner, feature]


@inner
def _describe_factions(
    standings: Matrix, features: Matrix, board: Board, position: Position, forecast: Position
) -> None:
    scale = 2 / board.win_at
    for seat in range(board.factions):
        group, border = largest_group(board, position, seat)
        later_group = largest_group(board, forecast, seat)[0]
        share, spare = divmod(masks.count(group), max(masks.count(border), 1))
        armies = 0
        own = masks.read(position.held, seat)
        while masks.has_any(own):
            node, own = masks.pop_lowest(own)
            armies += position.armies[node] - 1
            is_border = _holds(border, node)
            features[node, 0] = _holds(group, node)
            features[node, 1] = _strength(is_border * (share + (spare > 0))) * 2
            features[node, 2] = _holds(later_group, node)
            spare -= is_border
        wait = (seat - position.seat) % board.factions
        standings[seat, 0] = wait == 0
        standings[seat, 1] = wait / board.factions
        standings[seat, 2] = count_nodes(position, seat) * scale
        standings[seat, 3] = masks.count(group) * scale
        standings[seat, 4] = min(armies * scale / 2, 4)
        standings[seat, 5] = masks.count(border) * scale
        standings[seat, 6] = count_nodes(forecast, seat) * scale
        standings[seat, 7] = masks.count(later_group) * scale
        standings[seat, 8] = count_nodes(forecast, position.seat) * scale
        standings[seat, 9] = 1 - 30 / max(board.nodes, 20)
        standings[seat, 10] = 4 - 5 * board.win_at / board.nodes
        standings[seat, 11] = (board.factions - 5) / 3


@inner
def _describe_groups(features: Matrix, board: Board, position: Position) -> None:
    """The size of each node's group, and of the groups that taking the node would join."""
    scale = 2 / board.win_at
    for node in range(board.nodes):
        features[node, 4] = features[node, 5] = features[node, 6] = 0
    for seat in range(board.factions):
        own = unvisited = masks.read(position.held, seat)
        while masks.has_any(unvisited):
            frontier = group = masks.single(masks.pop_lowest(unvisited)[0])
            around = EMPTY
            while masks.has_any(frontier):
                node, frontier = masks.pop_lowest(frontier)
                around = masks.union(around, masks.read(board.neighbours, node))
                found = masks.without(masks.common(around, own), group)
                frontier, group = masks.union(frontier, found), masks.union(group, found)
            unvisited = masks.without(unvisited, group)
            size = masks.count(group) * scale
            around = masks.without(around, own)
            while masks.has_any(group):
                node, group = masks.pop_lowest(group)
                features[node, 3] = size
            while masks.has_any(around):
                node, around = masks.pop_lowest(around)
                features[node, 4 if seat == position.seat else 5] += size
                features[node, 6] += 0.5 * (seat == position.seat)


@inner
def _describe_nodes(
    battles: Any, features: Matrix, board: Board, position: Position, forecast: Position
) -> None:
    mine = masks.read(position.held, position.seat)
    for node in range(board.nodes):
        armies, owner = position.armies[node], position.owners[node]
        neighbours = masks.read(board.neighbours, node)
        enemies = others = masks.without(neighbours, masks.read(position.held, owner))
        # Armies, then the node number as the bots break ties, then whether it is the mover's.
        weakest = 1 << 40
        my_best = their_best = 1
        while masks.has_any(others):
            other, others = masks.pop_lowest(others)
            is_mine = position.owners[other] == position.seat
            weakest = min(weakest, position.armies[other] << 8 | other << 1 | is_mine)
            my_best = max(my_best, position.armies[other] * is_mine)
            their_best = max(their_best, position.armies[other] * (not is_mine))
        is_border = masks.has_any(enemies)
        prey = (weakest >> 8) * is_border
        attacks = is_border & (armies > max(prey, 1))
        stays_mine = forecast.owners[node] == position.seat
        later = _strength(forecast.armies[node])
        features[node, 7] = _strength(armies)
        features[node, 8] = _strength(armies) * (owner == position.seat)
        features[node, 9] = armies == 0
        features[node, 10] = armies > 1
        features[node, 11] = armies > 2
        features[node, 12] = min(armies, 24) / 8
        features[node, 13] = is_border
        features[node, 14] = masks.count(enemies) / 3
        features[node, 15] = masks.count(neighbours) / 3 - 1.5
        features[node, 16] = masks.count(masks.common(neighbours, mine)) / 3
        features[node, 17] = _strength(prey)
        features[node, 18] = attacks
        features[node, 19] = attacks & (weakest & 1)
        features[node, 20] = outcomes_of(battles, armies, prey).capture * is_border
        features[node, 21] = outcomes_of(battles, my_best, armies).capture
        features[node, 22] = outcomes_of(battles, their_best, armies).capture
        features[node, 23] = their_best > max(armies, 1)
        features[node, 24] = _strength(max(their_best - armies, 0))
        features[node, 25] = _strength(max(my_best - armies, 0))
        features[node, 26] = stays_mine
        features[node, 27] = forecast.owners[node] != owner
        features[node, 28] = later * stays_mine
        features[node, 29] = later * (not stays_mine)
