"""Which of the mover's nodes each bot attacks first, over many imagined rounds."""

import numpy as np
from numpy.typing import NDArray

from engine.jit import compiled
from engine.network.coach.core.records import copy_into
from engine.network.coach.core.rounds import is_playing, pack
from engine.network.kernel.bots import play_turn
from engine.network.kernel.log import BATTLE
from engine.network.kernel.position import Board, Position
from engine.network.kernel.turn import end_turn

NO_RAID = -1


@compiled
def sample_raids(board: Board, start: Position, walk: Position, raids: NDArray[np.int64]) -> None:
    """`raids` has a row for each round and a column for each seat, and starts as NO_RAID."""
    log = [(0, 0, 0, 0)]
    for sample in range(len(raids)):
        copy_into(walk, start)
        walk.dice = sample
        end_turn(board, walk, None)
        while is_playing(walk, start.seat) and walk.seat != start.seat:
            seat = walk.seat
            log.clear()
            play_turn(board, walk, log)
            for kind, source, target, defender in log:
                if kind == BATTLE and defender == start.seat:
                    raids[sample, seat] = pack(source, target)
                    break
