"""Sets scenes on seeded maps, in a running site's database."""

import json
from itertools import count

from benchmarks.conquest_games import draft, place, start_from
from engine.conquest import fog
from engine.conquest.kinds import Kind
from engine.conquest.regions import tiles_of
from engine.conquest.world import SEA
from game import history
from game.models import Player
from game.starting import start_game


def opening(position, home):
    """As it is dealt."""


def homecoming(position, home):
    """A Destroyer in charted water, up to five steps from its port."""
    torus, sea = position.world.torus, position.world.region(SEA)
    near, nearer = (torus.flood(1 << home, sea | 1 << home, steps) for steps in (5, 3))
    fog.look(position, 0, home, 9)
    place(position, 0, Kind.DESTROYER, tiles_of(near & ~nearer)[0])


def siege(position, home):
    """An empty city with up to two of the computer's Infantry at its gates, and a far-off ship."""
    torus, sea = position.world.torus, position.world.region(SEA)
    position.destroy(*position.units_of(0))
    place(position, 0, Kind.DESTROYER, tiles_of(sea & ~torus.disc(home, 8))[0])
    for tile in tiles_of(torus.around(home) & ~sea & ~(1 << home))[:2]:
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


def stage_invasion(player):
    """A game as it is dealt. Prints its address, a tile of sea, and an overseas city beside it."""
    settings = {"size": "32x32", "layout": "islands", "handicaps": [200, 50]}
    for number in count(1):
        game = draft(number, [None, "bot"], settings)
        position = history.first_moment(game).state.position
        torus, sea = position.world.torus, position.world.region(SEA)
        home, enemy = (position.cities_of(seat)[0].tile for seat in (0, 1))
        waters = torus.flood(1 << home, sea | 1 << home, 4) & ~torus.around(home) & sea
        overseas = position.world.cities & ~torus.flood(1 << home, torus.everywhere & ~sea)
        for city in tiles_of(overseas & torus.spread(waters) & ~torus.disc(enemy, 12)):
            shore = tiles_of(waters & torus.around(city))[0]
            print(start_game(game, {0: player}).get_absolute_url(), shore, city)
            return


def stage_arsenal(player):
    """A city with a Missile, a Tank and a Submarine in it. Prints its address, and the city."""
    game = draft(1, [None, "bot"], {"size": "64x64"})
    position = history.first_moment(game).state.position
    home = position.cities_of(0)[0].tile
    position.destroy(*position.units_of(0))
    for kind in (Kind.MISSILE, Kind.TANK, Kind.SUBMARINE):
        place(position, 0, kind, home)
    print(start_from(game, position, [player]).get_absolute_url(), home)
