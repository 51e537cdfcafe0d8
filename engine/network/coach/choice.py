"""One move by any player but the plain bot, which plays whole turns."""

from engine.network.coach.advice import advise
from engine.network.coach.brain import check_turn, new_tree, scale_effort, shipped_brain
from engine.network.coach.core.rounds import to_move
from engine.network.coach.core.rules_of_thumb import choose_by_rule
from engine.network.coach.core.search import ANY_EDGE, best_edge, search
from engine.network.coach.games import play_games
from engine.network.coach.players import PLAYERS, ByRule, Move
from engine.network.coach.sweep import is_sure, sweep_move
from engine.network.coach.threats import preview_threats
from engine.network.kernel.position import Board, Position, new_board, new_position


def choose_move(board: Board, position: Position, player: str) -> Move:
    check_turn(position)
    style = PLAYERS[player]
    if isinstance(style, ByRule):
        return to_move(choose_by_rule(board, position, style.rule))
    tree = new_tree()
    effort = scale_effort(board, style.effort)
    spot = search(shipped_brain(), tree, board, position, effort, ANY_EDGE)
    return to_move(tree["edges"][best_edge(tree, spot, style.whim)]["move"])


def warm_up() -> None:
    board = new_board(6, [(node, node + 1) for node in range(5)], factions=2, win_at=6)
    position = new_position(board, owners=[0, 1, 0, 1, 1, 1], armies=[9, 1, 1, 1, 1, 1])
    for assist in (advise, preview_threats, sweep_move, is_sure):
        assist(board, position)
    play_games(board, position, "instinct", 0, 1)
