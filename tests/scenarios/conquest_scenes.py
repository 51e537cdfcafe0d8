"""Sets scenes on seeded maps, in a running site's database."""

import json

from benchmarks.conquest_games import draft, place, start_from
from engine.conquest import fog
from engine.conquest.kinds import Kind
from engine.conquest.regions import tiles_of
from engine.conquest.world import SEA
from game import history
from game.models import Player


def opening(position, home):
    """As it is dealt."""


def homecoming(position, home):
    """A Destroyer in charted water, up to five steps from its port."""
    torus, sea = position.world.torus, position.world.region(SEA)
    near, nearer = (torus.flood(1 << home, sea | 1 << home, steps) for steps in (5, 3))
    fog.look(position, 0, home, 9)
    place(position, 0, Kind.DESTROYER, tiles_of(near & ~nearer)[0])


def siege(position, home):
    """The city's Tank is away at sea, and up to two of the computer's Infantry are at its gates."""
    world, [tank] = position.world, position.units_of(0)
    position.destroy(tank)
    around = world.torus.spread(1 << home) & ~(1 << home)
    ship = place(position, 0, Kind.TRANSPORT, tiles_of(around & world.region(SEA))[0])
    cargo = position.create(0, Kind.TANK, home)
    position.lift(cargo)
    position.put(cargo, ship.tile, ship)
    for tile in tiles_of(around & ~world.region(SEA))[:2]:
        place(position, 1, Kind.INFANTRY, tile)


def stage_all(own_game, numbers):
    """Prints each scene's addresses."""
    player = Player.objects.get(seats__game__public_id=own_game)

    def stage(scene, number):
        layout = ("regular", "continents", "islands")[number % 3]
        game = draft(number, [None, "bot"], {"size": "32x32", "layout": layout})
        position = history.first_moment(game).state.position
        scene(position, position.cities_of(0)[0].tile)
        return start_from(game, position, [player]).get_absolute_url()

    scenes = (opening, homecoming, siege)
    print(json.dumps({scene.__name__: [stage(scene, n) for n in numbers] for scene in scenes}))
