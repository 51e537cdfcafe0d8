"""Search within one turn. Attacks branch on their outcomes; ending it samples the bots' round."""

import math
from typing import Final

import numpy as np

from engine.jit import inlined
from engine.network.coach.core.network import TURN_DISCOUNT, Brain, judge
from engine.network.coach.core.outcomes import Outcomes, margin_of, outcomes_of, settle_margin
from engine.network.coach.core.records import copy_into, inner, lean, merged
from engine.network.coach.core.rounds import END_TURN, play_round, unpack
from engine.network.coach.core.tree import (
    MAX_DEPTH,
    UNSEEN,
    Edge,
    Spot,
    Tree,
    find_spot,
    has_room,
    stakes,
    utility,
)
from engine.network.kernel.dice import scramble
from engine.network.kernel.position import Board, Position

ANY_EDGE: Final = -1
_OPENNESS_POWER: Final = 0.7  # how fast effort falls as the game gets decided
_SETTLED: Final = 0.65  # the share of the effort after which one move can't be overtaken
_SPARE_PRIOR: Final = 0.2  # spread over all moves, so that a long search tries unlikely ones too
_ENDING_GUESS: Final = 6  # the network's guess at ending the turn counts as this many rounds
_ARMY_WORTH: Final = 0.08  # in logits of win chance, on 30 nodes
_TOLERANCE: Final = 0.08  # in logits: how far below the best a move still counts


@inlined
def _imagine(tree: Tree, position: Position) -> Position:
    """A copy without the game's dice, in which everyone else is a bot."""
    walk = copy_into(tree.walk, position)
    walk.dice = walk.people = 0
    return walk


@lean
def search(
    brain: Brain, tree: Tree, board: Board, position: Position, effort: int, first_edge: int
) -> int:
    """Search on until the position has had its share of the effort, and return its spot.

    An even game gets `effort` simulations, and a decided one few. If `first_edge` isn't ANY_EDGE,
    every simulation starts with that edge instead, until it has had `effort` of them.
    """
    walk = _imagine(tree, position)
    number = find_spot(brain, tree, board, walk, position.seat)
    root = tree.spots[number]
    latest_visits = 0
    while has_room(tree):
        if first_edge == ANY_EDGE:
            share = effort * (4 * stakes(root.win)) ** _OPENNESS_POWER
            if root.edges <= 1 or root.visits >= share or latest_visits > _SETTLED * share:
                break
        elif tree.edges[first_edge].visits >= effort:
            break
        _simulate(brain, tree, board, position, number, first_edge)
        latest_visits = tree.edges[tree.path[0, 1]].visits
    return number


@merged
def _simulate(
    brain: Brain, tree: Tree, board: Board, position: Position, number: int, first_edge: int
) -> None:
    walk = _imagine(tree, position)
    depth = 0
    while tree.spots[number].edges > 0 and depth < MAX_DEPTH:
        spot = tree.spots[number]
        chosen = first_edge if depth == 0 and first_edge != ANY_EDGE else _select(tree, spot)
        edge = tree.edges[chosen]
        spot.visits += 1
        edge.visits += 1
        tree.path[depth, 0], tree.path[depth, 1] = number, chosen
        depth += 1
        if edge.move == END_TURN:
            play_round(board, walk, position.round << 24 | edge.visits)
            win, pace = judge(brain, tree.sheet, board, walk, position.seat)
            weight = 1 / (_ENDING_GUESS + edge.visits)
            edge.win += weight * (win - edge.win)
            edge.pace += weight * (pace * TURN_DISCOUNT - edge.pace)
            break
        source, target = unpack(edge.move)
        attackers, defenders = walk.armies[source], walk.armies[target]
        tree.path[depth - 1, 2], tree.path[depth - 1, 3] = attackers, defenders
        outcomes = outcomes_of(brain.battles, attackers, defenders)
        kind = _choose_outcome(tree, edge, outcomes)
        settle_margin(board, walk, source, target, margin_of(outcomes, kind, attackers, defenders))
        if edge.children[kind] == UNSEEN:
            edge.children[kind] = find_spot(brain, tree, board, walk, position.seat)
            break
        number = edge.children[kind]
    for step in range(depth - 1, -1, -1):
        edge = tree.edges[tree.path[step, 1]]
        if edge.move != END_TURN:
            outcomes = outcomes_of(brain.battles, tree.path[step, 2], tree.path[step, 3])
            _update_attack(tree, edge, outcomes, 30 / board.nodes)
        _update_spot(tree, tree.spots[tree.path[step, 0]])


@inner
def _select(tree: Tree, spot: Spot) -> int:
    curiosity = stakes(spot.win) * math.sqrt(spot.visits + 1)
    spare = _SPARE_PRIOR / spot.edges
    best, best_score = 0, -math.inf
    for number in range(spot.first_edge, spot.first_edge + spot.edges):
        edge = tree.edges[number]
        score = utility(edge) + curiosity * (edge.prior + spare) / (1 + edge.visits)
        if score > best_score:
            best, best_score = number, score
    return best


@inner
def _choose_outcome(tree: Tree, edge: Edge, outcomes: Outcomes) -> int:
    """The outcome that is furthest behind its share of the visits."""
    best, best_score = 0, -1.0
    for kind in range(outcomes.kinds):
        child = edge.children[kind]
        score = float(outcomes.chances[kind])
        if child == UNSEEN:
            score *= 2
        elif tree.spots[child].edges == 0:
            score = 0.0
        else:
            score /= tree.spots[child].visits + 1.5
        if score > best_score:
            best, best_score = kind, score
    return best


@inner
def _update_attack(tree: Tree, edge: Edge, outcomes: Outcomes, army_share: float) -> None:
    seen = win = pace = luck = 0.0
    for kind in range(outcomes.kinds):
        if edge.children[kind] != UNSEEN:
            chance, child = outcomes.chances[kind], tree.spots[edge.children[kind]]
            seen += chance
            win += chance * child.win
            pace += chance * child.pace
            luck += chance * outcomes.luck[kind]
    # The outcomes seen so far may be luckier or less lucky than the whole.
    win /= seen
    odds = math.exp(_ARMY_WORTH * army_share * luck / seen)
    edge.win = win / (win + (1 - win) * odds)
    edge.pace = pace / seen


@inlined
def _trust(edge: Edge, shortfall: float) -> float:
    """An edge's say in its spot's value: its visits, fading as it falls short of the best."""
    visits = edge.visits + (edge.move == END_TURN) * 0.5
    return visits * math.exp(max(-shortfall / _TOLERANCE, -30))


@inner
def _update_spot(tree: Tree, spot: Spot) -> None:
    scale = 1 / stakes(spot.win)
    edges = tree.edges[spot.first_edge : spot.first_edge + spot.edges]
    best = utility(edges[0])
    for edge in edges:
        if edge.visits > 0:
            best = max(best, utility(edge))
    total, win, pace = 1.0, float(spot.guessed_win), float(spot.guessed_pace)
    for edge in edges:
        if edge.visits > 0 or edge.move == END_TURN:
            trust = _trust(edge, (best - utility(edge)) * scale)
            total += trust
            win += trust * edge.win
            pace += trust * edge.pace
    spot.win, spot.pace = win / total, pace / total


@lean
def best_edge(tree: Tree, number: int, whim: float) -> int:
    """The edge to play: good, and well enough tried to believe it. Priors decide if none is.

    A whim of 1 picks moves as often as their priors say, by noise that the position fixes.
    """
    spot = tree.spots[number]
    scale = 1 / (stakes(spot.win) * _TOLERANCE)
    best, best_score = 0, -math.inf
    for candidate in range(spot.first_edge, spot.first_edge + spot.edges):
        edge = tree.edges[candidate]
        score = math.log(edge.visits + edge.prior) + (spot.visits > 0) * utility(edge) * scale
        noise = (scramble(spot.key + np.uint64(edge.move)) >> np.uint64(12)) / 2.0**52
        score -= whim * math.log(-math.log(noise + 2.0**-53))
        if score > best_score:
            best, best_score = candidate, score
    return best
