"""Finding the attacks within reach, and making those that the search favours."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final

from engine.conquest import odds
from engine.conquest.ai.bases import Bases
from engine.conquest.ai.levels import Level
from engine.conquest.ai.outlook import Helm
from engine.conquest.ai.search import choose_attack
from engine.conquest.fields import Field
from engine.conquest.kinds import TROOPS, Kind
from engine.conquest.odds import Combatant
from engine.conquest.pieces import Unit
from engine.conquest.regions import tiles_of

_NONCOMBATANTS: Final = (Kind.TRANSPORT, Kind.HELICOPTER)
# What each is likely to carry, in turns of production.
_CARGO_WORTH: Final = {Kind.TRANSPORT: 12, Kind.HELICOPTER: 5, Kind.CARRIER: 12}
# For killing troops that are about to attack a city.
_RESCUE_WORTH: Final = 4


class Fights:
    def __init__(self, helm: Helm, level: Level, bases: Bases) -> None:
        self._helm, self._level, self._bases = helm, level, bases

    def engage(self, units: Iterable[Unit]) -> None:
        helm = self._helm
        if not helm.enemies:
            return
        nearness = Field(helm.torus, helm.enemy_tiles, helm.torus.everywhere)
        attackers = defaultdict(list)
        for unit in units:
            if nearness.within(unit.moves) >> unit.tile & 1 and _is_fit(unit):
                inner = helm.ways_from(unit).within(unit.moves - 1)
                for tile in tiles_of(helm.torus.spread(inner) & helm.enemy_tiles):
                    attackers[tile].append(unit)
        for tile in sorted(attackers, key=self._prize, reverse=True):
            self._fight(tile, attackers[tile])

    def _fight(self, tile: int, units: list[Unit]) -> None:
        helm = self._helm
        while tile in helm.enemies and (units := [unit for unit in units if unit.moves]):
            foe = helm.foe_at(tile)
            units.sort(key=lambda unit: -float(odds.win_chance(self._poised(unit, tile), foe)))
            team = tuple(self._poised(unit, tile) for unit in units[: self._level.foresight])
            first = choose_attack(team, foe, self._prize(tile), self._avenger(tile)).attacker
            if first is None:
                return
            self._strike(units.pop(first), tile)

    def _strike(self, unit: Unit, tile: int) -> None:
        helm = self._helm
        route = helm.ways_from(unit).route_out(helm.torus.around(tile), unit.moves - 1)
        if route is None:
            return
        if unit.fuel and not self._bases.safe_after(unit, len(route) + 1) >> tile & 1:
            return
        if all(helm.walk(unit, each) for each in route):
            helm.step(unit, tile)

    def _poised(self, unit: Unit, tile: int) -> Combatant:
        """The unit as it will be when it attacks: one that must move first gives up its cover."""
        if tile in self._helm.torus.neighbours[unit.tile]:
            return self._helm.combatant(unit)
        return Combatant(unit.kind, unit.health)

    def _prize(self, tile: int) -> float:
        helm, kind = self._helm, self._helm.enemies[tile].kind
        is_threat = kind in TROOPS and helm.torus.disc(tile, 3) & helm.holdings
        return self._level.boldness + _CARGO_WORTH.get(kind, 0) + _RESCUE_WORTH * bool(is_threat)

    def _avenger(self, tile: int) -> Combatant | None:
        """The healthiest other enemy that could attack this tile next turn."""
        helm = self._helm
        if self._level.foresight == 1:
            return None
        foes = [
            enemy
            for enemy in helm.enemies.values()
            if enemy.kind not in _NONCOMBATANTS
            and 0 < helm.torus.distance(enemy.tile, tile) <= enemy.kind.moves
        ]
        foe = max(foes, key=lambda enemy: enemy.health, default=None)
        return Combatant(foe.kind, foe.health) if foe else None


def needs_repair(unit: Unit) -> bool:
    return 2 * unit.health <= unit.kind.health and unit.kind not in TROOPS


def _is_fit(unit: Unit) -> bool:
    is_able = unit.moves > 0 and not unit.aboard
    return is_able and unit.kind not in _NONCOMBATANTS and not needs_repair(unit)
