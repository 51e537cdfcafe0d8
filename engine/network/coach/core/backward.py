"""The gradient of the training loss: `network.py` run backwards."""

import math
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from engine.network.coach.core import rows
from engine.network.coach.core.network import (
    END_PRIOR,
    LAYERS,
    MESSAGE_SCALE,
    WEIGHTS,
    Brain,
    Sheet,
    attack_row,
    is_rival,
    pool_scale,
    read_output,
    run_network,
    split_neighbours,
    sum_rows,
    weigh_moves,
)
from engine.network.coach.core.records import inner, lean, record_type
from engine.network.coach.core.rounds import unpack
from engine.network.coach.core.rows import BLOCK, WIDTH, Matrix
from engine.network.kernel.position import POSITION, Board, Position

TAUGHT_MOVES: Final = 16
SAMPLE: Final = record_type(
    position=POSITION,
    game=np.int32,
    values=(np.float32, END_PRIOR),  # a target for each of the outputs before END_PRIOR
    moves=(np.int16, TAUGHT_MOVES),
    shares=(np.float32, TAUGHT_MOVES),
)

# The weights with rows and columns swapped.
TRANSPOSED: Final = record_type(
    **{
        name: (np.float32, (*WEIGHTS[name].shape[:-2], WIDTH, WEIGHTS[name].shape[-2]))
        for name in WEIGHTS.names or ()
    }
)

VALUE_WEIGHTS: Final = (1.0, 0.5, 1.0, 0.5)
POLICY_WEIGHT: Final = 0.04


@lean
def add_gradients(
    brain: Brain,
    transposed: Any,
    gradient: Any,
    sheet: Sheet,
    slopes: Sheet,
    boards: NDArray[Any],
    samples: NDArray[Any],
    chosen: NDArray[np.int64],
) -> tuple[float, float]:
    """Add up the chosen samples' gradients. Returns their summed value and policy losses."""
    value_loss = policy_loss = 0.0
    for index in chosen:
        sample = samples[index]
        board, position = boards[sample.game], sample.position
        run_network(brain, sheet, board, position)
        for output in range(END_PRIOR):
            logit, target = sheet.outputs[0, output], sample.values[output]
            error = read_output(sheet, output) - target
            slopes.outputs[0, output] = VALUE_WEIGHTS[output] * error
            value_loss += VALUE_WEIGHTS[output] * (math.log1p(math.exp(logit)) - logit * target)
        policy_loss += _back_policy(brain, gradient, sheet, slopes, board, sample)
        _back_head(transposed, gradient, sheet, slopes, board, position)
        _back_nodes(transposed, gradient, sheet, slopes, board, position)
    return value_loss, policy_loss


@inner
def _back_dense(
    inputs: Matrix, slopes: Matrix, transposed: Matrix, gradient: Matrix, below: Matrix, count: int
) -> None:
    """Add to the weights' gradient, and to the slopes of the layer below."""
    depth = len(gradient) - 1
    for row in range(count):
        rows.add_to(gradient, depth, 0, rows.load(slopes, row, 0))
    rows.multiply_add(inputs.T, slopes, gradient, depth, count, 0)
    for block in range(depth // WIDTH):
        rows.multiply_add(slopes, transposed, below, count, WIDTH, block * WIDTH)


@inner
def _clear(matrix: Matrix, count: int) -> None:
    for row in range(count + -count % BLOCK):
        for block in range(matrix.shape[1] // WIDTH):
            rows.store(matrix, row, block * WIDTH, rows.fill(0))


@inner
def _keep_active(slopes: Matrix, outputs: Matrix, count: int) -> None:
    for row in range(count):
        active = rows.if_above(rows.load(outputs, row, 0), rows.fill(0), rows.load(slopes, row, 0))
        rows.store(slopes, row, 0, active)


@inner
def _back_policy(
    brain: Brain, gradient: Any, sheet: Sheet, slopes: Sheet, board: Board, sample: Any
) -> float:
    loss = 0.0
    _clear(slopes.sources, board.nodes)
    _clear(slopes.targets, board.nodes)
    for index in range(weigh_moves(brain, sheet, board, sample.position)):
        move, share = sheet.moves[index], 0.0
        for taught in range(TAUGHT_MOVES):
            share += sample.shares[taught] * (sample.moves[taught] == move)
        loss -= share * math.log(sheet.priors[index])
        slope = POLICY_WEIGHT * (sheet.priors[index] - share)
        if index == 0:
            slopes.outputs[0, END_PRIOR] = slope
            continue
        row, chance = attack_row(brain, sheet, sample.position, move)
        rows.add_to(gradient.attack, 1, 0, rows.times(row, rows.fill(slope)))
        back = rows.times(rows.load(brain.weights.attack, 1, 0), rows.fill(slope))
        back = rows.if_above(row, rows.fill(0), back)
        source, target = unpack(move)
        rows.add_to(gradient.attack, 0, 0, rows.times(back, rows.fill(chance)))
        rows.add_to(slopes.sources, source, 0, back)
        rows.add_to(slopes.targets, target, 0, back)
    return loss


@inner
def _back_head(
    transposed: Any, gradient: Any, sheet: Sheet, slopes: Sheet, board: Board, position: Position
) -> None:
    _clear(slopes.hidden, 1)
    _back_dense(
        sheet.hidden, slopes.outputs, transposed.outputs, gradient.outputs, slopes.hidden, 1
    )
    _keep_active(slopes.hidden, sheet.hidden, 1)
    _clear(slopes.summary, 1)
    _back_dense(sheet.summary, slopes.hidden, transposed.head, gradient.head, slopes.summary, 1)
    count = board.factions
    _clear(slopes.factions, count)
    rows.store(slopes.factions, position.seat, 0, rows.load(slopes.summary, 0, 0))
    shared = rows.times(rows.load(slopes.summary, 0, WIDTH), rows.fill(MESSAGE_SCALE))
    if_strongest = rows.add(shared, rows.load(slopes.summary, 0, 2 * WIDTH))
    strongest = rows.load(sheet.summary, 0, 2 * WIDTH)
    for seat in range(count):
        if is_rival(position, seat):
            back = rows.if_above(
                strongest, rows.load(sheet.factions, seat, 0), shared, if_strongest
            )
            rows.store(slopes.factions, seat, 0, back)
    _keep_active(slopes.factions, sheet.factions, count)
    _clear(slopes.pools, count)
    _back_dense(
        sheet.pools, slopes.factions, transposed.faction, gradient.faction, slopes.pools, count
    )


@inner
def _back_nodes(
    transposed: Any, gradient: Any, sheet: Sheet, slopes: Sheet, board: Board, position: Position
) -> None:
    count = board.nodes
    nodes, above = sheet.nodes[LAYERS], slopes.nodes[LAYERS]
    _clear(above, count)
    for node in range(count):
        pooled = rows.load(slopes.pools, position.owners[node], 0)
        rows.store(above, node, 0, rows.times(pooled, rows.fill(pool_scale(board))))
    _back_dense(nodes, slopes.sources, transposed.source, gradient.source, above, count)
    _back_dense(nodes, slopes.targets, transposed.target, gradient.target, above, count)
    for layer in range(LAYERS - 1, -1, -1):
        inputs, below = sheet.nodes[layer], slopes.nodes[layer]
        _clear(below, count)
        for node in range(count):
            slope = rows.store(below, node, 0, rows.load(above, node, 0))
            active = rows.if_above(rows.load(nodes, node, 0), rows.load(inputs, node, 0), slope)
            rows.store(above, node, 0, active)
        _back_dense(inputs, above, transposed.layers[layer], gradient.layers[layer], below, count)
        for node in range(count):
            friends, enemies = split_neighbours(board, position, node)
            rows.add_to(below, node, 0, sum_rows(below, friends, WIDTH, MESSAGE_SCALE))
            rows.add_to(below, node, 0, sum_rows(below, enemies, 2 * WIDTH, MESSAGE_SCALE))
        nodes, above = inputs, below
    _keep_active(above, nodes, count)
    # There are fewer features than WIDTH, so nothing is passed down to them.
    _back_dense(sheet.features, above, transposed.embed, gradient.embed, above, count)
