"""What each player can see, and what they remember."""

from typing import NamedTuple

from engine.conquest.kinds import CITY_SIGHT, LONGEST_SIGHT, Kind
from engine.conquest.odds import Combatant
from engine.conquest.pieces import Unit
from engine.conquest.position import Position
from engine.conquest.regions import Region, tiles_of
from engine.conquest.world import MOUNTAIN


class Sighting(NamedTuple):
    """All that is known of another player's unit."""

    kind: Kind
    owner: int
    tile: int
    health: int


def sight(position: Position, seat: int) -> Region:
    disc, standing = position.world.torus.disc, position.standing
    seen = 0
    for unit in position.units_of(seat):
        if standing.get(unit.tile) == unit.id:
            seen |= disc(unit.tile, unit.sight)
    for city in position.cities_of(seat):
        seen |= disc(city.tile, CITY_SIGHT)
    return seen


def sight_near(position: Position, seat: int, tile: int, radius: int) -> Region:
    """The part of `sight` within a radius of the tile, at a fraction of the cost."""
    disc, player = position.world.torus.disc, position.players[seat]
    seen = 0
    for each in tiles_of(disc(tile, radius + LONGEST_SIGHT) & (player.presence | player.holdings)):
        unit = position.unit_at(each)
        seen |= disc(each, unit.sight if unit else CITY_SIGHT)
    return seen & disc(tile, radius)


def detects(position: Position, seat: int, tile: int) -> bool:
    """Whether a submerged Submarine there would be found."""
    torus, player = position.world.torus, position.players[seat]
    return bool(torus.around(tile) & (player.presence | player.holdings)) or any(
        position.units[position.standing[each]].kind is Kind.DESTROYER
        for each in tiles_of(torus.disc(tile, Kind.DESTROYER.sight) & player.presence)
    )


def enemies_in(position: Position, seat: int, seen: Region) -> list[Unit]:
    """The other players' units that show in a part of the player's sight."""
    tiles = tiles_of(seen & position.rivals_presence(seat))
    units = (position.units[position.standing[tile]] for tile in tiles)
    return [unit for unit in units if not unit.submerged or detects(position, seat, unit.tile)]


def sightings(position: Position, seat: int, seen: Region) -> list[Sighting]:
    return [
        Sighting(unit.kind, unit.owner, unit.tile, unit.health)
        for unit in enemies_in(position, seat, seen)
    ]


def guesses(enemy: Sighting, terrain: str) -> list[Combatant]:
    """How a sighted unit might fight: as it looks, then with whatever it could be hiding."""
    plain = Combatant(enemy.kind, enemy.health, on_mountain=terrain == MOUNTAIN)
    match enemy.kind:
        case Kind.INFANTRY:
            return [plain, plain._replace(fortified=True)]
        case Kind.HELICOPTER:
            return [plain, plain._replace(loaded=True)]
        case Kind.SUBMARINE:
            return [plain, plain._replace(submerged=True)]
    return [plain]


def look(position: Position, seat: int, tile: int, radius: int) -> None:
    """Remember all that can be seen from a tile."""
    player, seen = position.players[seat], position.world.torus.disc(tile, radius)
    player.explored |= seen
    if cities := seen & position.world.cities:
        for each in tiles_of(cities):
            player.known_cities[each] = position.cities[each].owner


def change_owner(position: Position, city: int, owner: int | None) -> None:
    """Hand over an empty city, in view of whoever can see it."""
    position.hand_city(city, owner)
    if owner is not None:
        look(position, owner, city, CITY_SIGHT)
    for seat in position.seats_in_play:
        if sight_near(position, seat, city, 0):
            position.players[seat].known_cities[city] = owner
