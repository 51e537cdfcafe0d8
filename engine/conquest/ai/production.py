"""Choosing what each city builds next."""

from collections import Counter
from typing import Final

from engine.conquest.ai import army, duties
from engine.conquest.ai.levels import Level
from engine.conquest.ai.outlook import Helm
from engine.conquest.ai.survey import Island, Survey
from engine.conquest.kinds import SHIPS, Kind
from engine.conquest.pieces import City
from engine.conquest.regions import tiles_of

# How many waiting Tanks call for one more Transport.
_TANKS_A_SHIP: Final = 4
# With more than this waiting on an island, more Tanks would only queue.
_LONG_QUEUE: Final = 10


class Quartermaster:
    def __init__(self, helm: Helm, survey: Survey, level: Level) -> None:
        self._helm, self._survey, self._level = helm, survey, level
        self._threats = duties.threatened_cities(helm, survey) if level.defends else {}
        # Changing course throws progress away, so only cities that have none choose.
        self._building = Counter(city.builds for city in helm.cities.values() if city.progress)
        self._forces = Counter(unit.kind for unit in helm.units.values()) + self._building
        empty = sum(not ship.cargo for ship in survey.by_kind[Kind.TRANSPORT])
        waiting = sum(_queue(island) for island in survey.islands if island.shore)
        self._unserved = waiting - _TANKS_A_SHIP * (empty + self._building[Kind.TRANSPORT])

    def order_all(self) -> None:
        """Islands with the least use for Tanks go first, and so build the other things."""
        for island in sorted(self._survey.islands, key=lambda island: island.shortfall):
            for tile in tiles_of(island.land & self._helm.holdings):
                if not (city := self._helm.cities[tile]).progress:
                    kind = self._choose(city, island)
                    self._forces[kind] += 1
                    self._unserved -= _TANKS_A_SHIP * (kind is Kind.TRANSPORT)
                    if kind is not city.builds:
                        self._helm.command("build", tile, kind)

    def _choose(self, city: City, island: Island) -> Kind:
        is_port = bool(self._helm.torus.around(city.tile) & self._survey.ocean)
        if city.tile in self._threats:
            return Kind.TANK if len(city.garrison) > 1 else Kind.INFANTRY
        if self._needs_climber(city):
            return Kind.INFANTRY
        if not self._forces[Kind.TANK]:
            return Kind.TANK
        if self._needs_guard(city):
            return Kind.INFANTRY
        if is_port and self._needs_transport(island):
            return Kind.TRANSPORT
        if kind := self._most_wanted(is_port):
            return kind
        if _queue(island) > _LONG_QUEUE:
            return Kind.BATTLESHIP if is_port else Kind.BOMBER
        return Kind.TANK

    def _needs_guard(self, city: City) -> bool:
        guards = sum(self._helm.units[each].kind is Kind.INFANTRY for each in city.garrison)
        return guards < self._level.guards

    def _needs_transport(self, island: Island) -> bool:
        if not self._forces[Kind.TRANSPORT]:
            is_early = self._level.divides_work and len(self._helm.cities) > 2
            return bool(island.spare) or is_early
        return self._unserved > 0 and _queue(island) > 1

    def _needs_climber(self, city: City) -> bool:
        if not (walled := army.walled_work(self._survey)) or self._building[Kind.INFANTRY]:
            return False
        helm = self._helm
        land = helm.torus.flood(walled, helm.known(Kind.INFANTRY.terrain))
        climbers = (unit for unit in self._survey.by_kind[Kind.INFANTRY] if not unit.fortified)
        return bool(land >> city.tile & 1) and not any(land >> unit.tile & 1 for unit in climbers)

    def _most_wanted(self, is_port: bool) -> Kind | None:
        cities, best, best_lack = len(self._helm.cities), None, 0.0
        for kind, quota in self._level.quotas.items():
            is_barred = (kind in SHIPS and not is_port) or cities < quota.first
            if is_barred or (quota.needs_enemy and not self._survey.enemy_cities):
                continue
            lack = 1 - self._forces[kind] / (1 + (cities - quota.first) // quota.each)
            if lack > best_lack:
                best, best_lack = kind, lack
        return best


def _queue(island: Island) -> int:
    return sum(not unit.aboard for unit in island.spare)
