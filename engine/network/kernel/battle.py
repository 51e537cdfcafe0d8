"""One battle, coin by coin."""

from typing import Final

import numpy as np

from engine.jit import inlined
from engine.network.kernel.dice import draw_word
from engine.network.kernel.log import VOLLEY, Log, note
from engine.network.kernel.position import Position

_BLIND_BITS: Final = 10


@inlined
def fight(position: Position, attackers: int, defenders: int, log: Log) -> tuple[int, int]:
    """The attackers and defenders left. The attack has won if more than one attacker is."""
    note(log, VOLLEY, attackers, defenders, 0)
    coins = int(np.int64(draw_word(position)))
    for shot in range(2):
        defenders = max(defenders - (coins >> shot & 1), 0)
        note(log, VOLLEY, attackers, defenders, 0)
    # Most battles end within these bits, and blank volleys cost less than guessing where.
    for bit in range(2, _BLIND_BITS, 2):
        attackers, defenders = _volley(attackers, defenders, coins >> bit, log)
    bit = _BLIND_BITS
    while min(defenders, attackers - 1) > 0:
        if bit == 64:
            coins = int(np.int64(draw_word(position)))
            bit = 0
        attackers, defenders = _volley(attackers, defenders, coins >> bit, log)
        bit += 2
    return attackers, defenders


@inlined
def _volley(attackers: int, defenders: int, coins: int, log: Log) -> tuple[int, int]:
    """Both sides shoot with the two lowest coins, unless the battle is over."""
    goes_on = (defenders > 0) & (attackers > 1)
    attackers -= coins >> 1 & goes_on
    defenders -= coins & goes_on
    if goes_on:
        note(log, VOLLEY, attackers, defenders, 0)
    return attackers, defenders
