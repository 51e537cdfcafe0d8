"""Looking ahead in a fight, over every way that each battle can end."""

import functools
from typing import Final, NamedTuple

from engine.conquest import odds
from engine.conquest.kinds import GROUND
from engine.conquest.odds import Combatant

# The share of a unit's worth that lies in its health. Ships and aircraft get home to heal.
_WEAR_ON_GROUND: Final = 0.8
_WEAR_ELSEWHERE: Final = 0.3


class Choice(NamedTuple):
    gain: float
    # Which attacker goes first; None if it is best to hold back.
    attacker: int | None


@functools.lru_cache(maxsize=2**15)
def choose_attack(
    attackers: tuple[Combatant, ...], foe: Combatant, prize: float, avenger: Combatant | None = None
) -> Choice:
    """The best order of attacks on one foe, stopping whenever going on would lose on average.

    Gains are in turns of production. A kill earns `prize` too; then the avenger may strike back.
    """
    best = Choice(0, None)
    for index, own in enumerate(attackers):
        others, gain = attackers[:index] + attackers[index + 1 :], 0.0
        for (own_left, foe_left), chance in odds.endings(own, foe).items():
            survivor = Combatant(own.kind, own_left, submerged=own.submerged)
            wounded = foe._replace(health=foe_left)
            result = worth(survivor) - worth(own) + worth(foe) - worth(wounded)
            if foe_left:
                result += choose_attack(others, wounded, prize, avenger).gain
            else:
                result += prize
                if avenger and own_left:
                    result -= choose_attack((avenger,), survivor, 0).gain
            gain += float(chance) * result
        if gain > best.gain:
            best = Choice(gain, index)
    return best


def worth(unit: Combatant) -> float:
    if not unit.kind or not unit.health:
        return 0
    wear = _WEAR_ON_GROUND if unit.kind in GROUND else _WEAR_ELSEWHERE
    return unit.kind.cost * (1 - wear * (1 - unit.health / unit.kind.health))
