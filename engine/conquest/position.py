"""Where everything is. The rules change a position in place, so each move works on a copy."""

from typing import Self

from msgspec import Struct, field, structs

from engine.conquest.kinds import Kind
from engine.conquest.odds import Combatant
from engine.conquest.pieces import TURNS_WITHOUT_CITY, City, Order, Player, Unit
from engine.conquest.regions import Region
from engine.conquest.settings import EVEN, MAX_PLAYERS, Settings
from engine.conquest.world import MOUNTAIN, World


class Position(Struct):
    settings: Settings
    world: World
    players: list[Player]
    cities: dict[int, City]
    # Whether it began with any person.
    has_people: bool
    # By id, the oldest first.
    units: dict[int, Unit] = field(default_factory=dict)
    orders: dict[int, Order] = field(default_factory=dict)
    # For each tile with a unit on the map, its id.
    standing: dict[int, int] = field(default_factory=dict)
    seat: int | None = 0
    round: int = 1
    out: tuple[int, ...] = ()
    winner: int | None = None

    def copy(self) -> Self:
        replace = structs.replace
        return replace(
            self,
            players=[replace(each, known_cities=each.known_cities.copy()) for each in self.players],
            cities=dict(zip(self.cities, map(replace, self.cities.values()), strict=True)),
            units=dict(zip(self.units, map(replace, self.units.values()), strict=True)),
            orders=self.orders.copy(),
            standing=self.standing.copy(),
        )

    @property
    def seats_in_play(self) -> list[int]:
        return [seat for seat in range(len(self.players)) if seat not in self.out]

    def units_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.owner == seat]

    def cities_of(self, seat: int) -> list[City]:
        return [city for city in self.cities.values() if city.owner == seat]

    def unit_at(self, tile: int) -> Unit | None:
        """The one on the map."""
        return self.units[self.standing[tile]] if tile in self.standing else None

    def units_at(self, tile: int) -> list[Unit]:
        """All of them, garrison and cargo included."""
        if tile in self.cities:
            units = [self.units[each] for each in self.cities[tile].garrison]
        else:
            units = [unit] if (unit := self.unit_at(tile)) else []
        return units + [self.units[each] for unit in units for each in unit.cargo]

    def rivals_presence(self, seat: int) -> Region:
        presence = 0
        for other, player in enumerate(self.players):
            if other != seat:
                presence |= player.presence
        return presence

    def is_on_map(self, unit: Unit) -> bool:
        return self.standing.get(unit.tile) == unit.id

    def is_airborne(self, unit: Unit) -> bool:
        return unit.kind.fuel > 0 and self.is_on_map(unit)

    def goal_of(self, order: Order) -> int | None:
        carrier = self.units.get(order.carrier or 0)
        return carrier.tile if carrier else order.goal

    def cost(self, seat: int, kind: Kind) -> int:
        speed = self.settings.handicap_of(seat)
        return (kind.cost * EVEN + speed // 2) // speed

    def combatant(self, unit: Unit) -> Combatant:
        return Combatant(
            unit.kind,
            unit.health,
            unit.tile in self.cities,
            self.world.terrain[unit.tile] == MOUNTAIN,
            unit.fortified,
            bool(unit.cargo),
            unit.submerged,
        )

    def create(self, seat: int, kind: Kind, tile: int) -> Unit:
        # Each player counts their own units, since a shared count would give away production.
        self.players[seat].units_built += 1
        number = self.players[seat].units_built * MAX_PLAYERS + seat
        unit = self.units[number] = Unit(number, kind, seat, tile, kind.health, kind.fuel)
        self.put(unit, tile)
        return unit

    def destroy(self, unit: Unit) -> None:
        self.lift(unit)
        for number in (unit.id, *unit.cargo):
            del self.units[number]
            self.orders.pop(number, None)

    def lift(self, unit: Unit) -> None:
        if unit.aboard:
            carrier, unit.aboard = self.units[unit.aboard], None
            carrier.cargo = tuple(each for each in carrier.cargo if each != unit.id)
        elif city := self.cities.get(unit.tile):
            city.garrison = tuple(each for each in city.garrison if each != unit.id)
        else:
            del self.standing[unit.tile]
            self.players[unit.owner].presence ^= 1 << unit.tile

    def put(self, unit: Unit, tile: int, carrier: Unit | None = None) -> None:
        unit.tile = tile
        for number in unit.cargo:
            self.units[number].tile = tile
        if carrier:
            unit.aboard = carrier.id
            carrier.cargo += (unit.id,)
        elif city := self.cities.get(tile):
            city.garrison += (unit.id,)
        else:
            self.standing[tile] = unit.id
            self.players[unit.owner].presence |= 1 << tile

    def hand_city(self, tile: int, owner: int | None) -> None:
        """It must be empty."""
        if (loser := self.cities[tile].owner) is not None:
            self.players[loser].holdings ^= 1 << tile
            self.players[loser].known_cities[tile] = owner
        self.cities[tile] = City(tile, owner)
        if owner is not None:
            self.players[owner].holdings |= 1 << tile
            self.players[owner].turns_to_take_city = TURNS_WITHOUT_CITY
