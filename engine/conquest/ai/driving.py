"""Ways of moving a unit. Each stops to fight what it meets."""

from engine.conquest.ai.bases import Bases
from engine.conquest.ai.fights import Fights
from engine.conquest.ai.levels import Level
from engine.conquest.ai.outlook import Helm
from engine.conquest.fields import FAR, Field
from engine.conquest.kinds import TROOPS
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region, tiles_of


class Driver:
    def __init__(self, helm: Helm, level: Level) -> None:
        self.helm, self.torus = helm, helm.torus
        self.bases = Bases(helm)
        self.fights = Fights(helm, level, self.bases)

    def walk(self, unit: Unit, tile: int) -> bool:
        """Whether it is now on that tile."""
        alarms = self.helm.alarms
        if not unit.moves or not self.helm.walk(unit, tile):
            return False
        if self.helm.alarms != alarms and unit.moves:
            self.fights.engage([unit])
        return unit.tile == tile

    def follow(self, unit: Unit, route: list[int]) -> bool:
        """Whether it got to the end."""
        return all(self.walk(unit, tile) for tile in route)

    def march(self, unit: Unit, field: Field) -> None:
        """Close on the field's goals. Troops attack any foreign city on the way."""
        helm, around = self.helm, self.torus.around
        steps, may_dodge = field.distance(unit.tile), True
        while unit.moves and not self.storm(unit) and 0 < steps < FAR:
            free = around(unit.tile) & ~helm.blocked & ~(1 << unit.tile)
            if ways := free & field.within(steps - 1):
                steps, may_dodge = steps - 1, True
            elif may_dodge and (steps > 1 or unit.fuel):
                ways, may_dodge = free & field.within(steps), False
            if not ways or not self.walk(unit, ways.bit_length() - 1):
                return

    def storm(self, unit: Unit) -> bool:
        """Attack a neighbouring foreign city, until it falls or the unit is spent."""
        helm = self.helm
        if unit.kind not in TROOPS or not (
            cities := self.torus.around(unit.tile) & helm.foreign_cities
        ):
            return False
        city = cities.bit_length() - 1
        while unit.moves and unit.tile != city:
            helm.step(unit, city)
        return True

    def head_for(self, unit: Unit, goals: Region) -> bool:
        """Whether there was a way. Fog may hide an obstacle, so it plans again if stopped."""
        route = None
        for _ in range(unit.moves):
            route = self.helm.ways_from(unit).route_out(goals)
            if route is None or self.follow(unit, route) or not unit.moves:
                break
        return route is not None

    def peek(self, unit: Unit, allowed: Region) -> bool:
        """Take the step that uncovers most, if any uncovers anything."""
        disc, hidden, sight = self.torus.disc, self.helm.unexplored, unit.sight
        if not disc(unit.tile, sight + 2) & hidden:
            return False
        tiles = tiles_of(self.torus.around(unit.tile) & allowed & ~self.helm.blocked)
        gain, tile = max(
            (((disc(at, sight) & hidden).bit_count(), at) for at in tiles), default=(0, 0)
        )
        moves = unit.moves
        if gain:
            self.walk(unit, tile)
        return unit.moves < moves
