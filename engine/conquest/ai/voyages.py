"""Choosing where each Transport should go."""

from typing import Final, NamedTuple

from engine.conquest.ai.outlook import Outlook
from engine.conquest.ai.survey import Island, Muster, Survey
from engine.conquest.fields import FAR, Field
from engine.conquest.kinds import Kind
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region

# Passengers will walk this far to a ship.
_WALK: Final = 2
# And this far, to share one that is coming anyway.
_LONG_WALK: Final = 6
# For each load, how many steps a ship goes out of its way for more.
_DETOURS: Final = (FAR, 9, 7, 5, 4, 3, -1)
# Loading and landing take about as long as this many steps.
_HANDLING: Final = 6
# What a landed Tank is worth, against one that takes a neutral city.
_WORTH_AT_WAR: Final = 0.5
_WORTH_SCOUTING: Final = 0.4
_WORTH_AT_SEA: Final = 0.3
_WORTH_SPARE: Final = 0.05


class Voyage(NamedTuple):
    route: list[int]
    # Where it will land its cargo, if that is its errand.
    island: Island | None = None
    passengers: tuple[Unit, ...] = ()


class Harbourmaster:
    """Books each Tank and each island's shortfall to one ship."""

    def __init__(self, outlook: Outlook, survey: Survey) -> None:
        self._outlook, self._survey, self._torus = outlook, survey, outlook.torus
        self._waiting = Muster(
            unit
            for island in survey.islands
            if island.shore
            for unit in island.spare
            if not unit.aboard and unit.health
        )
        # The fullest choose first.
        self.ships = sorted(survey.by_kind[Kind.TRANSPORT], key=lambda ship: -len(ship.cargo))
        self._berths: dict[Region, Region] = {}

    def plan(self, ship: Unit) -> Voyage | None:
        ways = self._outlook.ways_from(ship)
        delivery = self._choose_delivery(ship, ways) if ship.cargo else None
        detour = _DETOURS[len(ship.cargo)]
        if delivery and delivery.island:
            detour = min(detour, len(delivery.route) - 1)
        if pickup := self._choose_pickup(ship, ways, detour):
            return pickup
        if delivery and delivery.island:
            delivery.island.inbound += len(ship.cargo)
        return delivery

    def list_unbooked(self) -> list[Unit]:
        return self._waiting.take(self._torus.everywhere)

    def _choose_pickup(self, ship: Unit, ways: Field, detour: int) -> Voyage | None:
        torus, survey, waiting = self._torus, self._survey, self._waiting
        if not waiting.tiles or detour < 0:
            return None
        berths = torus.spread(torus.flood(waiting.tiles, survey.plains, _WALK - 1)) & survey.ocean
        if (route := ways.route_out(berths, detour)) is None:
            return None
        walk = Field(torus, 1 << (route[-1] if route else ship.tile), survey.plains)
        room = ship.kind.room - len(ship.cargo)
        passengers: list[Unit] = []
        for steps in range(1, _LONG_WALK + 1):
            passengers += waiting.take(walk.within(steps), room - len(passengers))
        return Voyage(route, None, tuple(passengers))

    def _choose_delivery(self, ship: Unit, ways: Field) -> Voyage | None:
        survey = self._survey
        errands: list[tuple[float, Island | None]] = [
            (_worth(island, len(ship.cargo)), island) for island in survey.islands if island.shore
        ]
        errands.append((_WORTH_AT_SEA * bool(survey.frontier & survey.ocean), None))
        best, best_score = None, 0.0
        for worth, island in sorted(errands, key=lambda errand: -errand[0]):
            # No errand is sought further off than it could still be the best.
            limit = int(worth / best_score) - _HANDLING if best_score else FAR
            if not worth or limit < 0:
                break
            goals = self._berths_of(island) if island else self._outlook.frontier() & survey.ocean
            if (steps := ways.distance_to(goals, limit)) < FAR:
                best, best_score = (goals, island), worth / (steps + _HANDLING)
        return Voyage(ways.route_out(best[0]) or [], best[1]) if best else None

    def _berths_of(self, island: Island) -> Region:
        """The water nearest its work."""
        if island.land not in self._berths:
            inland = Field(self._torus, island.targets or island.frontier, island.land)
            steps = inland.distance_to(self._torus.spread(island.shore))
            beaches = inland.within(steps + _WALK)
            self._berths[island.land] = self._torus.spread(beaches) & island.shore
        return self._berths[island.land]


def _worth(island: Island, load: int) -> float:
    if not (island.targets or island.frontier):
        return 0
    # Where it holds cities in peace, they will soon build what is missing.
    shortfall = island.shortfall - (0 if island.enemy_cities else island.cities.bit_count())
    if shortfall <= 0:
        return _WORTH_SPARE * bool(island.enemy_cities)
    wanted = min(load, shortfall)
    captures = min(wanted, island.neutrals.bit_count())
    if island.enemy_cities:
        return captures + _WORTH_AT_WAR * (wanted - captures)
    return captures + _WORTH_SCOUTING * (wanted > captures)
