"""What the bots would attack if the turn ended now."""

from collections import Counter
from typing import Final

import msgspec
import numpy as np

from engine.network.coach.brain import check_turn
from engine.network.coach.certainty import find_certain_attacks
from engine.network.coach.core.raids import NO_RAID, sample_raids
from engine.network.coach.core.rounds import unpack
from engine.network.kernel.position import Board, Position

_ROUNDS: Final = 200
_LEAST_CHANCE: Final = 0.05  # rarer attacks would only clutter the board


class Threat(msgspec.Struct, frozen=True):
    seat: int
    source: int
    target: int
    certain: bool  # proved for all dice; otherwise it depends on earlier battles
    chance: float  # the share of imagined rounds in which this bot attacks this node first


def preview_threats(board: Board, position: Position) -> list[Threat]:
    """The likeliest first target of each bot that may attack the mover, in the order of play."""
    check_turn(position)
    raids = np.full((_ROUNDS, board.factions), NO_RAID)
    sample_raids(board, position, position.copy(), raids)
    certain = find_certain_attacks(board, position)
    threats = []
    for seat in np.roll(range(board.factions), -position.seat).tolist():
        attacks = [unpack(raid) for raid in raids[:, seat].tolist() if raid != NO_RAID]
        if attacks and not position.people >> seat & 1:
            target, count = Counter(target for _, target in attacks).most_common(1)[0]
            source = Counter(start for start, end in attacks if end == target).most_common(1)[0][0]
            is_certain = certain.get(seat) == (source, target)
            threats.append(Threat(seat, source, target, is_certain, count / _ROUNDS))
    return [threat for threat in threats if threat.chance >= _LEAST_CHANCE]
