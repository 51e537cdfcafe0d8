"""The ways that a battle can end, with their chances.

An outcome is a margin: the armies that move in if it is positive, and otherwise minus the
defenders that are left.
"""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from engine.jit import inlined
from engine.network.coach.core.records import lean, record_type
from engine.network.kernel.position import Board, Position
from engine.network.kernel.turn import settle

MAX_OUTCOMES: Final = 8
_MAX_STACK: Final = 32
_NEGLIGIBLE: Final = 0.0003
_CAPTURE_WORTH: Final = 3  # in armies

Outcomes = Any
OUTCOMES: Final = record_type(
    capture=np.float32,
    kinds=np.int32,
    chances=(np.float32, MAX_OUTCOMES),
    luck=(np.float32, MAX_OUTCOMES),  # armies' worth above the average outcome
    margins=(np.int32, MAX_OUTCOMES),
)
BATTLES: Final = np.dtype((OUTCOMES, (_MAX_STACK + 1, _MAX_STACK + 1)))


@inlined
def _stand_ins(attackers: int, defenders: int) -> tuple[int, int]:
    """Stacks beyond the table fight like a smaller pair with the same lead, where there is one."""
    shift = max(min(attackers, defenders) - _MAX_STACK // 2, 0)
    shift *= max(attackers, defenders) > _MAX_STACK
    return min(attackers - shift, _MAX_STACK), min(defenders - shift, _MAX_STACK)


@inlined
def outcomes_of(battles: Any, attackers: int, defenders: int) -> Outcomes:
    return battles[_stand_ins(attackers, defenders)]


@lean
def settle_margin(board: Board, position: Position, source: int, target: int, margin: int) -> None:
    settle(board, position, source, target, max(margin, 0) + 1, max(-margin, 0), None)


@inlined
def margin_of(outcomes: Outcomes, kind: int, attackers: int, defenders: int) -> int:
    """The margin of one of the outcomes, with the part of the lead that the table left out."""
    fewer_attackers, fewer_defenders = _stand_ins(attackers, defenders)
    return outcomes.margins[kind] + (attackers - fewer_attackers) - (defenders - fewer_defenders)


def fill_battles(battles: NDArray[Any]) -> None:
    size = _MAX_STACK + 1
    # margins[a, d, m] is the chance of margin m after the free shots; negative m wraps round.
    margins = np.zeros((size, size, 2 * size))
    for a in range(1, size):
        for d in range(size):
            if a == 1 or d == 0:
                margins[a, d, a - 1 - d] = 1
            else:
                margins[a, d] = (margins[a - 1, d - 1] + margins[a, d - 1] + margins[a - 1, d]) / 3
            if a > 1:
                after = margins[a, [d, max(d - 1, 0), max(d - 1, 0), max(d - 2, 0)]].mean(axis=0)
                _fill_outcomes(battles[a, d], np.roll(after, size), np.arange(-size, size))


def _fill_outcomes(outcomes: Outcomes, chances: NDArray[Any], margins: NDArray[Any]) -> None:
    outcomes["capture"] = chances[margins > 0].sum()
    likely = chances > _NEGLIGIBLE
    chances, margins = chances[likely] / chances[likely].sum(), margins[likely]
    if len(chances) > MAX_OUTCOMES:
        # Neighbouring margins share a slot, but a capture never shares one with a repulse.
        middles = np.cumsum(chances) - chances / 2
        slots = (middles * (MAX_OUTCOMES - 1)).astype(int) + (margins > 0)
        sums, chances = np.bincount(slots, chances * margins), np.bincount(slots, chances)
        margins, chances = np.rint(sums[chances > 0] / chances[chances > 0]), chances[chances > 0]
    worth = margins + _CAPTURE_WORTH * (margins > 0)
    kinds = outcomes["kinds"] = len(chances)
    outcomes["chances"][:kinds] = chances
    outcomes["margins"][:kinds] = margins
    outcomes["luck"][:kinds] = worth - chances @ worth
