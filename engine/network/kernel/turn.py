"""What a faction does on its turn. These trust their callers to have checked that it's legal."""

from typing import Final

import numpy as np

from engine.jit import compiled, inlined
from engine.network.kernel import masks
from engine.network.kernel.battle import fight
from engine.network.kernel.groups import count_nodes, enemies_of, income, largest_group
from engine.network.kernel.log import (
    BATTLE,
    END,
    INCOME,
    OUT,
    PLACED,
    REINFORCED,
    STACKS,
    TURN,
    Log,
    note,
)
from engine.network.kernel.masks import EMPTY, Mask
from engine.network.kernel.position import NOBODY, Board, Position

LAST_ROUND: Final = 300


@inlined
def targets_of(board: Board, position: Position, source: int) -> Mask:
    """The nodes that the seat to move may attack from this one."""
    if position.owners[source] != position.seat or position.armies[source] < 2:
        return EMPTY
    return enemies_of(board, position, source)


@inlined
def attack(board: Board, position: Position, source: int, target: int, log: Log) -> bool:
    """Fight and settle a battle. True if the target was captured."""
    attackers, defenders = fight(
        position, int(position.armies[source]), int(position.armies[target]), log
    )
    return settle(board, position, source, target, attackers, defenders, log)


@inlined
def settle(
    board: Board,
    position: Position,
    source: int,
    target: int,
    attackers: int,
    defenders: int,
    log: Log,
) -> bool:
    """Put a battle's survivors on the board. True if the target was captured."""
    seat = position.seat
    defender = int(np.int64(position.owners[target]))
    captured = attackers > 1
    position.armies[source] = 1
    position.armies[target] = attackers - 1 if captured else defenders
    if captured:
        position.owners[target] = seat
        masks.flip(position.held, seat, target)
        masks.flip(position.held, defender, target)
    if log is not None:
        note(log, INCOME, seat, income(board, position, seat), 0)
        note(log, INCOME, defender, income(board, position, defender), 0)
        note(log, STACKS, position.armies[source], position.armies[target], position.owners[target])
        note(log, BATTLE, source, target, defender)
    is_wiped_out = count_nodes(position, defender) == 0
    if is_wiped_out:
        note(log, OUT, defender, 0, 0)
    if count_nodes(position, seat) >= board.win_at:
        finish(position, seat, log)
    elif is_wiped_out:
        remove_person(position, defender, log)
    return captured


@compiled
def end_turn(board: Board, position: Position, log: Log) -> None:
    """Reinforce the seat to move, and pass the turn to the next faction that has nodes."""
    reinforce(board, position, position.seat, log)
    seat = position.seat
    while True:
        seat += 1
        if seat == board.factions:
            if position.round == LAST_ROUND:
                finish(position, NOBODY, log)
                return
            seat = 0
            position.round += 1
        if count_nodes(position, seat) > 0:
            break
    position.seat = seat
    note(log, TURN, seat, position.round, 0)


@inlined
def reinforce(board: Board, position: Position, seat: int, log: Log) -> None:
    group, border = largest_group(board, position, seat)
    share, spare = divmod(masks.count(group), max(masks.count(border), 1))
    while masks.has_any(border):
        node, border = masks.pop_lowest(border)
        position.armies[node] += share + (spare > 0)
        spare -= 1
        note(log, PLACED, node, position.armies[node], 0)
    note(log, REINFORCED, seat, masks.count(group), 0)


@inlined
def remove_person(position: Position, seat: int, log: Log) -> None:
    """The game goes on only while one of the people who began it still plays."""
    if position.people == 1 << seat:
        finish(position, NOBODY, log)
    position.people &= ~(1 << seat)


@inlined
def finish(position: Position, winner: int, log: Log) -> None:
    position.winner = winner
    position.seat = NOBODY
    note(log, END, winner, 0, 0)
