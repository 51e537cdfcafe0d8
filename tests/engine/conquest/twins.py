"""Making a state that differs from another only in what one player can't see."""

from msgspec import structs

from engine.conquest import fog
from engine.conquest.kinds import TROOPS, Kind
from engine.conquest.pieces import City
from engine.conquest.regions import region_of, tiles_of
from engine.conquest.state import State
from engine.conquest.world import TERRAIN_NAMES, new_world
from tests.engine.conquest.melee import load, scatter


def twin_of(state, seat, chance, spared=0):
    """Nothing on the `spared` tiles is changed."""
    position = state.position.copy()
    torus, player = position.world.torus, position.players[seat]
    sight = fog.sight(position, seat)
    rivals = [other for other in position.seats_in_play if other != seat]
    visible = {enemy.id for enemy in fog.enemies_in(position, seat, sight)}
    for unit in list(position.units.values()):
        if unit.owner != seat and unit.id in position.units and not spared >> unit.tile & 1:
            if unit.id in visible:
                _disguise(position, unit, chance)
            else:
                position.destroy(unit)
    _redraw(position, torus.everywhere & ~player.explored & ~spared, chance)
    for tile in tiles_of(position.world.cities & ~player.holdings & ~spared):
        if not sight >> tile & 1:
            position.hand_city(tile, chance.choice([None, *rivals]))
        city = position.cities[tile]
        if city.owner is not None:
            city.builds, city.progress = chance.choice([Kind.INFANTRY, Kind.BOMBER]), 1
            scatter(position, city.owner, Kind.INFANTRY, [tile], chance)
    dark = tiles_of(torus.everywhere & ~sight & ~spared)
    for kind in chance.choices(list(Kind), k=40):
        scatter(position, chance.choice(rivals), kind, dark, chance)
    _lurk(position, seat, tiles_of(sight & ~spared & ~position.world.cities), rivals, chance)
    for other in rivals:
        position.players[other].explored = torus.everywhere
        position.players[other].known_cities = dict.fromkeys(position.cities)
    return State(position, position, (), state.active)


def _disguise(position, unit, chance):
    position.orders.pop(unit.id, None)
    unit.fortified = unit.kind in TROOPS and not unit.fortified
    unit.fuel = unit.kind.fuel and chance.randint(1, unit.kind.fuel)
    if unit.has_room:
        load(position, unit, chance)


def _redraw(position, unexplored, chance):
    world, tiles = position.world, tiles_of(unexplored)
    terrain = list(world.terrain)
    for tile in tiles:
        terrain[tile] = chance.choice(list(TERRAIN_NAMES))
    for tile in tiles_of(unexplored & world.cities):
        position.hand_city(tile, None)
        del position.cities[tile]
    for tile in tiles[chance.randrange(5) :: 37]:
        terrain[tile], position.cities[tile] = ".", City(tile)
    position.cities = {
        tile: structs.replace(position.cities[tile]) for tile in sorted(position.cities)
    }
    position.world = new_world(world.torus, "".join(terrain), region_of(position.cities))


def _lurk(position, seat, tiles, rivals, chance):
    """Submarines in plain sight, but too far off to be found."""
    unwatched = [tile for tile in tiles if not fog.detects(position, seat, tile)]
    for _ in range(8):
        if unit := scatter(position, chance.choice(rivals), Kind.SUBMARINE, unwatched, chance):
            unit.submerged = True
