"""Whole games of one player in seat 0 against bots."""

from dataclasses import dataclass
from functools import cached_property

import msgspec
import numpy as np
from numpy.typing import NDArray

from engine.network.coach.brain import new_tree, scale_effort, shipped_brain
from engine.network.coach.core.rounds import play_bots
from engine.network.coach.core.rules_of_thumb import play_by_rule
from engine.network.coach.core.tree import Tree
from engine.network.coach.core.turns import play_network_turn
from engine.network.coach.levels import LEVELS
from engine.network.coach.players import PLAYERS, ByNetwork, ByRule
from engine.network.kernel.position import Board, Position
from engine.network.kernel.turn import LAST_ROUND


class Results(msgspec.Struct, frozen=True):
    wins: NDArray[np.bool_]
    rounds: NDArray[np.int64]  # the round in which the game was won, or lost for seat 0


@dataclass
class TurnPlayer:
    """Plays a whole turn in place, and counts its attacks. Each thread needs its own."""

    style: ByNetwork

    @cached_property
    def _tree(self) -> Tree:
        return new_tree()

    def __call__(self, board: Board, position: Position) -> int:
        effort, whim = scale_effort(board, self.style.effort), self.style.whim
        return play_network_turn(shipped_brain(), self._tree, board, position, effort, whim)


def play_games(
    board: Board, position: Position, player: str, first_dice_seed: int, count: int
) -> Results:
    """`player` is a key of PLAYERS or LEVELS. Game i has the dice of `first_dice_seed + i`."""
    style = PLAYERS[LEVELS[player].player if player in LEVELS else player]
    seeds = np.arange(count, dtype=np.uint64) + np.uint64(first_dice_seed)
    wins, rounds = np.zeros(count, np.bool_), np.zeros(count, np.int64)
    if isinstance(style, ByRule):
        walk = position.copy()
        play_by_rule(board, position, walk, 0, style.rule, seeds, LAST_ROUND, False, wins, rounds)
        return Results(wins, rounds)
    play_turn = TurnPlayer(style)
    for game, seed in enumerate(seeds):
        walk = position.copy()
        walk["dice"] = seed
        while play_bots(board, walk, 0):
            play_turn(board, walk)
        wins[game], rounds[game] = walk["winner"] == 0, walk["round"]
    return Results(wins, rounds)
