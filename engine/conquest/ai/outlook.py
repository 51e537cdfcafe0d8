"""All that a computer knows, and its only means of acting. Nothing else here sees the position."""

from engine.conquest import commands, fog, routes
from engine.conquest.actions import Command, Script
from engine.conquest.fields import Field
from engine.conquest.kinds import CITY_SIGHT
from engine.conquest.odds import Combatant
from engine.conquest.pieces import City, Unit
from engine.conquest.play import Play
from engine.conquest.position import Position
from engine.conquest.regions import Region, region_of
from engine.conquest.world import MOUNTAIN, PLAIN, SEA


class TurnOver(Exception):
    """The game ended, or the computer was eliminated, in the middle of its turn."""


class Outlook:
    def __init__(self, position: Position, seat: int) -> None:
        self._position, self._player, self._seat = position, position.players[seat], seat
        self.torus = position.world.torus
        self.units = {unit.id: unit for unit in position.units_of(seat)}
        self.cities = {city.tile: city for city in position.cities_of(seat)}
        self.sight = fog.sight(position, seat)
        # Enemies stay here for the whole turn, since they can't move during it.
        self.enemies = {each.tile: each for each in fog.sightings(position, seat, self.sight)}
        self.enemy_tiles = region_of(self.enemies)
        self._full = region_of(tile for tile, city in self.cities.items() if not city.has_room)

    @property
    def explored(self) -> Region:
        return self._player.explored

    @property
    def unexplored(self) -> Region:
        return self.torus.everywhere ^ self._player.explored

    @property
    def holdings(self) -> Region:
        return self._player.holdings

    @property
    def foreign_cities(self) -> Region:
        return self._position.world.cities & self._player.explored ^ self._player.holdings

    @property
    def blocked(self) -> Region:
        return self._player.presence | self.enemy_tiles | self.foreign_cities | self._full

    def enemy_cities(self) -> Region:
        known = self._player.known_cities
        return region_of(tile for tile, owner in known.items() if owner not in (None, self._seat))

    def frontier(self) -> Region:
        return routes.frontier_of(self._position, self._seat)

    def known(self, terrains: str) -> Region:
        return self._position.world.region(terrains) & self._player.explored

    def ways_from(self, unit: Unit) -> Field:
        """Ships hope that the fog hides water; troops keep to land that they know."""
        ground = self.torus.everywhere if unit.fuel else self.known(unit.kind.terrain)
        if unit.kind.terrain == SEA:
            ground |= self.unexplored | self.holdings
        return Field(self.torus, 1 << unit.tile, ground & ~self.blocked)

    def combatant(self, unit: Unit) -> Combatant:
        return self._position.combatant(unit)

    def foe_at(self, tile: int) -> Combatant:
        """The enemy there, taken to be as strong as it could be."""
        terrain = MOUNTAIN if self.known(MOUNTAIN) >> tile & 1 else PLAIN
        guesses = fog.guesses(self.enemies[tile], terrain)
        return guesses[0 if guesses[-1].loaded else -1]


class Helm(Outlook):
    """Acts at once, and keeps a record of the turn."""

    def __init__(self, play: Play, seat: int) -> None:
        super().__init__(play.position, seat)
        self._play = play
        self._record: list[Command] = []
        # Rises whenever a new enemy is seen.
        self.alarms = 0

    @property
    def script(self) -> Script:
        return Script(tuple(self._record))

    def command(self, verb: str, subject: int | None = None, detail: object = None) -> None:
        self._record.append(Command(verb, subject, None if detail is None else str(detail)))
        commands.perform(self._play, self._seat, self._record[-1])

    def walk(self, unit: Unit, tile: int) -> bool:
        """Step to a neighbouring tile if it is free. Whatever is there is in plain sight."""
        position = self._position
        if city := position.cities.get(tile):
            is_free = city.owner == self._seat and city.has_room
        else:
            is_free = tile not in position.standing
            is_free = is_free and position.world.terrain[tile] in unit.kind.terrain
        if is_free:
            self.step(unit, tile)
        return is_free

    def step(self, unit: Unit, tile: int) -> None:
        """Move, board or attack."""
        position, record = self._position, self._record
        direction = self.torus.neighbours[unit.tile].index(tile)
        if record and record[-1].subject == unit.id and record[-1].verb == "move":
            record[-1] = Command("move", unit.id, f"{record[-1].detail}{direction}")
        else:
            record.append(Command("move", unit.id, str(direction)))
        out = position.out
        commands.move(self._play, unit, direction)
        if position.seat != self._seat:
            raise TurnOver
        if position.out != out:
            self._forget(position.out)
        if self.enemies.pop(tile, None):
            self.enemy_tiles ^= 1 << tile
            self._spot(fog.sight_near(position, self._seat, tile, 0))
        if unit.id not in position.units:
            for number in (unit.id, *unit.cargo):
                self.units.pop(number).moves = 0
        elif unit.tile in position.cities:
            self._settle(position.cities[unit.tile])
        elif not unit.aboard:
            self._spot(self.torus.disc(unit.tile, unit.sight))

    def _forget(self, out: tuple[int, ...]) -> None:
        """An eliminated player's units vanish."""
        self.enemies = {tile: each for tile, each in self.enemies.items() if each.owner not in out}
        self.enemy_tiles = region_of(self.enemies)

    def _settle(self, city: City) -> None:
        if city.tile not in self.cities:
            self.cities[city.tile] = city
            self._spot(self.torus.disc(city.tile, CITY_SIGHT))

    def _spot(self, seen: Region) -> None:
        if seen & self._position.rivals_presence(self._seat):
            for enemy in fog.sightings(self._position, self._seat, seen & ~self.enemy_tiles):
                self.enemies[enemy.tile] = enemy
                self.enemy_tiles |= 1 << enemy.tile
                self.alarms += 1
