"""Moves, and the other seats' replies as the coach imagines them."""

from typing import Any, Final

import numpy as np

from engine.jit import inlined
from engine.network.coach.core.outcomes import settle_margin
from engine.network.coach.core.records import inner, lean
from engine.network.coach.players import Move
from engine.network.kernel import masks
from engine.network.kernel.bots import NO_TARGET, choose_target, list_stacks, play_turn, pop_biggest
from engine.network.kernel.dice import scramble
from engine.network.kernel.groups import count_nodes
from engine.network.kernel.position import NOBODY, Board, Position
from engine.network.kernel.turn import attack, end_turn, targets_of

# In compiled code a move is one number: END_TURN, or the source above the target.
END_TURN: Final = -1
MAX_MOVES: Final = 64 * 64 + 1


@inlined
def pack(source: int, target: int) -> int:
    return source << 7 | target


@inlined
def unpack(move: int) -> tuple[int, int]:
    return move >> 7, move & 127


def to_move(move: int) -> Move:
    return None if move == END_TURN else unpack(int(move))


@inner
def list_moves(board: Board, position: Position, moves: Any) -> int:
    """Write the legal moves, END_TURN first, and return how many there are."""
    moves[0] = END_TURN
    count = 1
    stacks = list_stacks(board, position)
    while masks.has_any(stacks):
        source, stacks = masks.pop_lowest(stacks)
        targets = targets_of(board, position, source)
        while masks.has_any(targets):
            target, targets = masks.pop_lowest(targets)
            moves[count] = pack(source, target)
            count += 1
    return count


@inlined
def is_playing(position: Position, seat: int) -> bool:
    return (position.seat != NOBODY) & (count_nodes(position, seat) > 0)


@inner
def play_round(board: Board, position: Position, seed: int) -> None:
    """End the turn, and let bots play until it comes back.

    Each bot's dice follow from the seed alone, so positions that are compared share their luck.
    """
    seat = position.seat
    end_turn(board, position, None)
    while is_playing(position, seat) and position.seat != seat:
        position.dice = scramble(np.uint64(seed * 8 + position.seat))
        play_turn(board, position, None)


@lean
def play_bots(board: Board, position: Position, seat: int) -> bool:
    """Let bots play until it is the seat's turn. False if its game ends first."""
    while is_playing(position, seat) and position.seat != seat:
        play_turn(board, position, None)
    return is_playing(position, seat)


@lean
def play_move(board: Board, position: Position, move: int) -> None:
    """Play on the position's own dice. Ending the turn includes the bots' replies."""
    seat = position.seat
    if move == END_TURN:
        end_turn(board, position, None)
        play_bots(board, position, seat)
    else:
        source, target = unpack(move)
        attack(board, position, source, target, None)


@inner
def play_typical_turn(board: Board, position: Position) -> None:
    """A bot's turn in which every attack wins and costs as many armies as it meets."""
    stacks = list_stacks(board, position)
    while masks.has_any(stacks):
        source, stacks = pop_biggest(position, stacks)
        target = choose_target(board, position, source)
        while target != NO_TARGET:
            margin = position.armies[source] - max(position.armies[target], 1)
            settle_margin(board, position, source, target, margin)
            if position.seat == NOBODY:
                return
            source, target = target, choose_target(board, position, target)
    end_turn(board, position, None)
