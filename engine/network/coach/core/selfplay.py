"""Games against the bots that leave samples to train on."""

import math
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from engine.network.coach.core.backward import TAUGHT_MOVES
from engine.network.coach.core.network import (
    PACE,
    PACE_IF_ENDED,
    TURN_DISCOUNT,
    WIN,
    WIN_IF_ENDED,
    Brain,
    judge,
)
from engine.network.coach.core.outcomes import margin_of, outcomes_of, settle_margin
from engine.network.coach.core.records import copy_into, inner, lean
from engine.network.coach.core.rounds import END_TURN, is_playing, play_move, play_round, unpack
from engine.network.coach.core.search import ANY_EDGE, best_edge, search
from engine.network.coach.core.tree import PRIOR_WORTH, Spot, Tree, forget, stakes, utility
from engine.network.kernel.dice import draw_word
from engine.network.kernel.position import Board, Position

_STRAY_CHANCE: Final = 0.06  # of playing a random move, so that worse positions are learned too
_TRACE: Final = 0.75  # how much of each later surprise is passed back
_DECIDED: Final = 0.995
_STOP_CHANCE: Final = 0.5  # for each turn of a decided game
_STALLED_ROUND: Final = 60
# A sample's notes are the network's own WIN and PACE, then these.
_PASSED, _ENDED = 2, 3
NOTES: Final = 4


@inner
def _random(position: Position) -> float:
    return (draw_word(position) >> np.uint64(11)) / 2.0**53


@lean
def expect(
    brain: Brain, tree: Tree, board: Board, position: Position, move: int, rounds: int
) -> tuple[float, float]:
    """The network's mean win chance and pace after a move, over its outcomes or sampled rounds."""
    source, target = unpack(max(move, 0))
    attackers, defenders = position.armies[source], position.armies[target]
    outcomes = outcomes_of(brain.battles, attackers, defenders)
    mean_win = mean_pace = 0.0
    for kind in range(rounds if move == END_TURN else outcomes.kinds):
        walk = copy_into(tree.walk, position)
        if move == END_TURN:
            chance, discount = 1 / rounds, TURN_DISCOUNT
            play_round(board, walk, np.int64(draw_word(position)))  # type: ignore[arg-type]
        else:
            chance, discount = outcomes.chances[kind], 1.0
            margin = margin_of(outcomes, kind, attackers, defenders)
            settle_margin(board, walk, source, target, margin)
        win, pace = judge(brain, tree.sheet, board, walk, position.seat)
        mean_win += chance * win
        mean_pace += chance * pace * discount
    return mean_win, mean_pace


@inner
def _teach_moves(tree: Tree, spot: Spot, sample: Any) -> None:
    """The priors, pulled towards what the search found as far as it looked."""
    edges = tree.edges[spot.first_edge : spot.first_edge + spot.edges]
    shares = tree.sheet.priors
    highest = 0.0
    for edge in edges:
        highest = max(highest, edge.prior)
    for index in range(spot.edges):
        edge = edges[index]
        lead = (utility(edge) - utility(spot)) / (stakes(spot.win) * PRIOR_WORTH)
        belief = (edge.visits + (index == 0)) / (edge.visits + (index == 0) + 1.5)
        logit = belief * min(max(lead, -9), 3) + (1 - belief) * math.log(edge.prior / highest)
        shares[index] = math.exp(logit)
    total = 0.0
    for taught in range(TAUGHT_MOVES):
        best = 0
        for index in range(spot.edges):
            if shares[index] > shares[best]:
                best = index
        sample.moves[taught], sample.shares[taught] = edges[best].move, shares[best]
        total += shares[best]
        shares[best] = 0
    for taught in range(TAUGHT_MOVES):
        sample.shares[taught] /= total


@lean
def play_for_samples(
    brain: Brain,
    tree: Tree,
    board: Board,
    position: Position,
    effort: int,
    samples: NDArray[Any],
    notes: NDArray[np.float64],
) -> int:
    """Play on for the seat to move, and return how many samples were filled in.

    A value target is the mean over the move's outcomes, plus the later surprises. That keeps the
    real results' pull while leaving the dice's noise out.
    """
    seat = position.seat
    count = 0
    while is_playing(position, seat) and count < len(samples):
        forget(tree)
        number = search(brain, tree, board, position, 0, ANY_EDGE)
        spot, sample = tree.spots[number], samples[count]
        for edge in range(spot.edges):
            if _random(position) < 2 * math.sqrt(tree.edges[edge].prior) + 1.5 / spot.edges:
                search(brain, tree, board, position, 1, edge)
        search(brain, tree, board, position, effort, ANY_EDGE)
        move = tree.edges[best_edge(tree, number, 0.0)].move
        strays = _random(position) < _STRAY_CHANCE * 30 / board.nodes
        copy_into(sample.position, position)
        _teach_moves(tree, spot, sample)
        values = sample.values
        rounds = (4 if spot.win > _DECIDED else 8) * (3 if move == END_TURN else 1)
        ended = expect(brain, tree, board, position, END_TURN, rounds)
        values[WIN_IF_ENDED], values[PACE_IF_ENDED] = ended
        values[WIN], values[PACE] = (
            ended if move == END_TURN else expect(brain, tree, board, position, move, 0)
        )
        notes[count, WIN], notes[count, PACE] = spot.guessed_win, spot.guessed_pace
        notes[count, _PASSED], notes[count, _ENDED] = 0 if strays else _TRACE, move == END_TURN
        count += 1
        if strays:
            move = tree.edges[int(_random(position) * spot.edges)].move
        play_move(board, position, move)
        if move == END_TURN:
            if position.round > _STALLED_ROUND:
                values[WIN] = values[PACE] = values[WIN_IF_ENDED] = values[PACE_IF_ENDED] = 0
                break
            if max(spot.win, 1 - spot.win) > _DECIDED and _random(position) < _STOP_CHANCE:
                break
    for index in range(count - 2, -1, -1):
        values, ends_turn = samples[index].values, notes[index, _ENDED]
        for output in (WIN, PACE):
            surprise = samples[index + 1].values[output] - notes[index + 1, output]
            surprise *= notes[index, _PASSED] * (
                TURN_DISCOUNT if ends_turn and output == PACE else 1
            )
            values[output] += surprise
            values[output + WIN_IF_ENDED] += surprise * ends_turn
    return count
