"""The network: rounds of messages between linked nodes, pooled by faction, then a small head."""

import math
from typing import Any, Final

import numpy as np

from engine.jit import inlined
from engine.network.coach.core import rows
from engine.network.coach.core.features import FACTION_FEATURES, NODE_FEATURES, describe
from engine.network.coach.core.outcomes import BATTLES, outcomes_of
from engine.network.coach.core.records import inner, record_type
from engine.network.coach.core.rounds import MAX_MOVES, is_playing, list_moves, unpack
from engine.network.coach.core.rows import BLOCK, WIDTH, Matrix
from engine.network.kernel import masks
from engine.network.kernel.groups import count_nodes
from engine.network.kernel.position import MAX_NODES, POSITION, Board, Position
from engine.network.settings import MAX_FACTIONS

LAYERS: Final = 4
MESSAGE_SCALE: Final = 0.35
# The head's outputs, as logits. Pace is the win discounted by each turn that it takes.
WIN, PACE, WIN_IF_ENDED, PACE_IF_ENDED, END_PRIOR = range(5)
TURN_DISCOUNT: Final = 0.9

# Each matrix has a row for each input, then one for the bias.
WEIGHTS: Final = record_type(
    embed=(np.float32, (NODE_FEATURES + 1, WIDTH)),
    layers=(np.float32, (LAYERS, 3 * WIDTH + 1, WIDTH)),
    faction=(np.float32, (WIDTH + FACTION_FEATURES + 1, WIDTH)),
    head=(np.float32, (3 * WIDTH + 1, WIDTH)),
    outputs=(np.float32, (WIDTH + 1, WIDTH)),
    source=(np.float32, (WIDTH + 1, WIDTH)),
    target=(np.float32, (WIDTH + 1, WIDTH)),
    attack=(np.float32, (2, WIDTH)),  # what the capture chance adds, and the way to the logit
)

# What the coach knows. It is only ever read, so threads share it.
Brain = Any
BRAIN: Final = record_type(weights=WEIGHTS, battles=BATTLES)

_NODES = MAX_NODES + -MAX_NODES % BLOCK
_FACTIONS = MAX_FACTIONS + -MAX_FACTIONS % BLOCK

# The network's workings for one position.
Sheet = Any
SHEET: Final = record_type(
    nodes=(np.float32, (LAYERS + 1, _NODES, 3 * WIDTH)),  # itself, its friends, its enemies
    pools=(np.float32, (_FACTIONS, WIDTH + FACTION_FEATURES)),
    factions=(np.float32, (_FACTIONS, WIDTH)),
    summary=(np.float32, (BLOCK, 3 * WIDTH)),  # the mover, the others' sum, the others' largest
    hidden=(np.float32, (BLOCK, WIDTH)),
    outputs=(np.float32, (BLOCK, WIDTH)),
    sources=(np.float32, (_NODES, WIDTH)),
    targets=(np.float32, (_NODES, WIDTH)),
    features=(np.float32, (_NODES, NODE_FEATURES)),
    standings=(np.float32, (_FACTIONS, FACTION_FEATURES)),
    moves=(np.int32, MAX_MOVES),
    priors=(np.float32, MAX_MOVES),
    forecast=POSITION,
)


@inner
def _dense(inputs: Matrix, weights: Matrix, outputs: Matrix, count: int, floor: float) -> None:
    depth = len(weights) - 1
    for row in range(count + -count % BLOCK):
        rows.store(outputs, row, 0, rows.load(weights, depth, 0))
    rows.multiply_add(inputs, weights, outputs, count, depth, 0)
    for row in range(count):
        rows.store(outputs, row, 0, rows.larger(rows.load(outputs, row, 0), rows.fill(floor)))


@inlined
def sum_rows(matrix: Matrix, nodes: masks.Mask, column: int, scale: float) -> Any:
    total = rows.fill(0)
    while masks.has_any(nodes):
        node, nodes = masks.pop_lowest(nodes)
        total = rows.add(total, rows.load(matrix, node, column))
    return rows.times(total, rows.fill(scale))


@inlined
def split_neighbours(board: Board, position: Position, node: int) -> tuple[masks.Mask, masks.Mask]:
    own = masks.read(position.held, position.owners[node])
    neighbours = masks.read(board.neighbours, node)
    return masks.common(neighbours, own), masks.without(neighbours, own)


@inlined
def pool_scale(board: Board) -> float:
    return 5 / board.nodes


@inlined
def is_rival(position: Position, seat: int) -> bool:
    return (seat != position.seat) & (count_nodes(position, seat) > 0)


@inner
def run_network(brain: Brain, sheet: Sheet, board: Board, position: Position) -> None:
    weights = brain.weights
    describe(brain.battles, sheet, board, position)
    nodes = sheet.nodes[0]
    _dense(sheet.features, weights.embed, nodes, board.nodes, 0.0)
    for layer in range(LAYERS):
        for node in range(board.nodes):
            friends, enemies = split_neighbours(board, position, node)
            rows.store(nodes, node, WIDTH, sum_rows(nodes, friends, 0, MESSAGE_SCALE))
            rows.store(nodes, node, 2 * WIDTH, sum_rows(nodes, enemies, 0, MESSAGE_SCALE))
        below, nodes = nodes, sheet.nodes[layer + 1]
        _dense(below, weights.layers[layer], nodes, board.nodes, 0.0)
        for node in range(board.nodes):
            rows.add_to(nodes, node, 0, rows.load(below, node, 0))
    for seat in range(board.factions):
        own = masks.read(position.held, seat)
        rows.store(sheet.pools, seat, 0, sum_rows(nodes, own, 0, pool_scale(board)))
        for feature in range(FACTION_FEATURES):
            sheet.pools[seat, WIDTH + feature] = sheet.standings[seat, feature]
    _dense(sheet.pools, weights.faction, sheet.factions, board.factions, 0.0)
    rivals = strongest = rows.fill(0)
    for seat in range(board.factions):
        if is_rival(position, seat):
            rival = rows.load(sheet.factions, seat, 0)
            rivals, strongest = rows.add(rivals, rival), rows.larger(strongest, rival)
    rows.store(sheet.summary, 0, 0, rows.load(sheet.factions, position.seat, 0))
    rows.store(sheet.summary, 0, WIDTH, rows.times(rivals, rows.fill(MESSAGE_SCALE)))
    rows.store(sheet.summary, 0, 2 * WIDTH, strongest)
    _dense(sheet.summary, weights.head, sheet.hidden, 1, 0.0)
    _dense(sheet.hidden, weights.outputs, sheet.outputs, 1, -math.inf)


@inlined
def read_output(sheet: Sheet, output: int) -> float:
    return 1 / (1 + math.exp(-sheet.outputs[0, output]))


@inner
def judge(
    brain: Brain, sheet: Sheet, board: Board, position: Position, seat: int
) -> tuple[float, float]:
    """The seat's win chance and pace, when it is to move or its game is over."""
    if not is_playing(position, seat):
        won = 1.0 if position.winner == seat else 0.0
        return won, won
    run_network(brain, sheet, board, position)
    return read_output(sheet, WIN), read_output(sheet, PACE)


@inlined
def attack_row(brain: Brain, sheet: Sheet, position: Position, move: int) -> tuple[Any, float]:
    """An attack's hidden row, and the capture chance that went into it."""
    source, target = unpack(move)
    chance = outcomes_of(brain.battles, position.armies[source], position.armies[target]).capture
    row = rows.add(rows.load(sheet.sources, source, 0), rows.load(sheet.targets, target, 0))
    row = rows.add(row, rows.times(rows.load(brain.weights.attack, 0, 0), rows.fill(chance)))
    return rows.positive(row), chance


@inner
def weigh_moves(brain: Brain, sheet: Sheet, board: Board, position: Position) -> int:
    """After `run_network`, fill in `sheet.moves` and their priors. Returns how many."""
    count = list_moves(board, position, sheet.moves)
    _dense(sheet.nodes[LAYERS], brain.weights.source, sheet.sources, board.nodes, -math.inf)
    _dense(sheet.nodes[LAYERS], brain.weights.target, sheet.targets, board.nodes, -math.inf)
    priors = sheet.priors
    highest = priors[0] = sheet.outputs[0, END_PRIOR]
    for index in range(1, count):
        row, _ = attack_row(brain, sheet, position, sheet.moves[index])
        priors[index] = rows.total(rows.times(row, rows.load(brain.weights.attack, 1, 0)))
        highest = max(highest, priors[index])
    total = 0.0
    for index in range(count):
        priors[index] = math.exp(max(priors[index] - highest, -30))
        total += priors[index]
    for index in range(count):
        priors[index] /= total
    return count
