"""The plain bot: biggest stack first, weakest neighbour first, and only with the greater number."""

from typing import Final

from engine.jit import compiled, inlined
from engine.network.kernel import masks
from engine.network.kernel.groups import enemies_of
from engine.network.kernel.log import Log
from engine.network.kernel.masks import EMPTY, Mask
from engine.network.kernel.position import NOBODY, Board, Position
from engine.network.kernel.turn import attack, end_turn

NO_TARGET: Final = -1
_NO_RANK: Final = 1 << 62


@inlined
def _lowest_rank(position: Position, nodes: Mask, sign: int) -> int:
    """A rank is `sign` × armies above the node number, so that one comparison also breaks ties."""
    lowest = _NO_RANK
    for first, word in ((0, nodes[0]), (64, nodes[1])):
        while word:
            # Four at a time, blanks and all, costs less than guessing where the word ends.
            for _ in range(4):
                node = first + masks.lowest_bit(word)
                rank = sign * position.armies[node] << 7 | node
                lowest = min(lowest, rank + _NO_RANK * (word == 0))
                word &= word - 1
    return lowest


@inlined
def choose_target(board: Board, position: Position, source: int) -> int:
    """The weakest enemy neighbour that the stack outnumbers, or NO_TARGET."""
    armies = position.armies[source]
    if armies < 2:
        return NO_TARGET
    weakest = _lowest_rank(position, enemies_of(board, position, source), 1)
    return weakest & 127 if weakest >> 7 < armies else NO_TARGET


@inlined
def list_stacks(board: Board, position: Position) -> Mask:
    """The mover's nodes that may attack this turn. The others can gain no armies or enemies."""
    stacks = EMPTY
    own = masks.read(position.held, position.seat)
    while masks.has_any(own):
        node, own = masks.pop_lowest(own)
        is_border = masks.has_any(enemies_of(board, position, node))
        stacks = masks.add_if(stacks, node, is_border & (position.armies[node] > 1))
    return stacks


@inlined
def pop_biggest(position: Position, stacks: Mask) -> tuple[int, Mask]:
    """The stack with the most armies, the lower node on ties, and the rest."""
    node = _lowest_rank(position, stacks, -1) & 127
    return node, masks.without(stacks, masks.single(node))


@compiled
def play_turn(board: Board, position: Position, log: Log) -> int:
    """Play the whole turn of the seat to move, and return how many attacks it made."""
    attacks = 0
    stacks = list_stacks(board, position)
    while masks.has_any(stacks):
        source, stacks = pop_biggest(position, stacks)
        target = choose_target(board, position, source)
        while target != NO_TARGET:
            attacks += 1
            captured = attack(board, position, source, target, log)
            if position.seat == NOBODY:
                return attacks
            if not captured:
                break
            source = target
            target = choose_target(board, position, source)
    end_turn(board, position, log)
    return attacks


@compiled
def play_out(board: Board, position: Position) -> None:
    """Let bots play every seat to the end of the game."""
    while position.seat != NOBODY:
        play_turn(board, position, None)
