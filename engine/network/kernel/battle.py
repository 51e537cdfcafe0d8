"""One battle, coin by coin."""

import numpy as np

from engine.jit import inlined
from engine.network.kernel.dice import draw_word
from engine.network.kernel.log import VOLLEY, Log, note
from engine.network.kernel.position import Position


@inlined
def fight(position: Position, attackers: int, defenders: int, log: Log) -> tuple[int, int]:
    """The attackers and defenders left. The attack has won if more than one attacker is."""
    note(log, VOLLEY, attackers, defenders, 0)
    coins = int(np.int64(draw_word(position)))
    for shot in range(2):
        defenders = max(defenders - (coins >> shot & 1), 0)
        note(log, VOLLEY, attackers, defenders, 0)
    bit = 2
    while min(defenders, attackers - 1) > 0:
        if bit == 64:
            coins = int(np.int64(draw_word(position)))
            bit = 0
        defenders -= coins >> bit & 1
        attackers -= coins >> (bit + 1) & 1
        bit += 2
        note(log, VOLLEY, attackers, defenders, 0)
    return attackers, defenders
