"""The rules as real games call them: each returns the notes of what happened."""

from engine.jit import compiled, inlined
from engine.network.kernel import masks
from engine.network.kernel.bots import play_turn
from engine.network.kernel.groups import income
from engine.network.kernel.log import INCOME, Note
from engine.network.kernel.position import Board, Position
from engine.network.kernel.turn import attack, end_turn, remove_person, targets_of


@inlined
def _start_log(board: Board, position: Position) -> list[Note]:
    return [(INCOME, seat, income(board, position, seat), 0) for seat in range(board.factions)]


@compiled
def record_attack(board: Board, position: Position, source: int, target: int) -> list[Note]:
    log = _start_log(board, position)
    attack(board, position, source, target, log)
    return log


@compiled
def record_end_turn(board: Board, position: Position) -> list[Note]:
    log = _start_log(board, position)
    end_turn(board, position, log)
    return log


@compiled
def record_bot_turn(board: Board, position: Position) -> list[Note]:
    log = _start_log(board, position)
    play_turn(board, position, log)
    return log


@compiled
def record_leaving(board: Board, position: Position, seat: int) -> list[Note]:
    log = _start_log(board, position)
    remove_person(position, seat, log)
    return log


@compiled
def list_attacks(board: Board, position: Position) -> list[tuple[int, int]]:
    """Every source and target open to the seat to move."""
    attacks = []
    for source in range(board.nodes):
        targets = targets_of(board, position, source)
        while masks.has_any(targets):
            target, targets = masks.pop_lowest(targets)
            attacks.append((source, target))
    return attacks
