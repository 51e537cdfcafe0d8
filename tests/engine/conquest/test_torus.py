"""Shifting a whole world across its seams changes no distance, sight or route length."""

from collections import deque

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from engine.conquest import fog
from engine.conquest.regions import region_of, runs_of, tiles_of
from engine.conquest.routes import Chart
from engine.conquest.settings import SIZES
from engine.conquest.torus import torus_of
from engine.conquest.world import new_world
from tests.engine.conquest.contract import check_consistency, tiles_in
from tests.engine.conquest.melee import melee

toruses = st.sampled_from([SIZES["32x32"], SIZES["128x64"]]).map(lambda shape: torus_of(*shape))
# Small numbers are common, and put things on the seams.
places = st.tuples(st.integers(-130, 130), st.integers(-130, 130))
positions = st.sampled_from([0, 150, -1]).map(lambda index: melee(4)[index].after.position)


def shifter(torus, by):
    return lambda tile: torus.tile(tile % torus.width + by[0], tile // torus.width + by[1])


def shifted(position, shift):
    torus, moved = position.world.torus, position.copy()

    def region(tiles):
        return region_of(map(shift, tiles_of(tiles)))

    terrain = "".join(position.world.terrain[n] for n in sorted(range(torus.size), key=shift))
    moved.world = new_world(torus, terrain, region(position.world.cities))
    moved.cities = {shift(n): structs.replace(c, tile=shift(n)) for n, c in moved.cities.items()}
    moved.standing = {shift(tile): number for tile, number in moved.standing.items()}
    for unit in moved.units.values():
        unit.tile = shift(unit.tile)
    for player in moved.players:
        for name in ("explored", "holdings", "presence"):
            setattr(player, name, region(getattr(player, name)))
    check_consistency(moved)
    return moved


@given(toruses, places, places, places)
def test_distance_is_the_larger_gap_wherever_the_seams_are(torus, a, b, by):
    gaps = [
        min((one - other) % length, (other - one) % length)
        for one, other, length in zip(a, b, (torus.width, torus.height), strict=True)
    ]
    tiles, shift = (torus.tile(*a), torus.tile(*b)), shifter(torus, by)
    assert torus.distance(*tiles) == torus.distance(*map(shift, tiles)) == max(gaps)


@given(toruses, places, st.integers(0, 6))
def test_discs_and_neighbours_are_whole_on_the_seams(torus, place, radius):
    (x, y), span = place, range(-radius, radius + 1)
    tile = torus.tile(x, y)
    disc = {torus.tile(x + i, y + j) for i in span for j in span if i * i + j * j <= radius**2}
    assert tiles_in(runs_of(torus.disc(tile, radius))) == disc
    square = region_of(torus.tile(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
    assert torus.spread(1 << tile) == torus.around(tile) == square
    assert region_of([tile, *torus.neighbours[tile]]) == square


@settings(max_examples=20)
@given(positions, places, st.randoms(use_true_random=False))
def test_shifting_a_game_changes_no_sight_and_no_route_length(position, by, chance):
    shift = shifter(position.world.torus, by)
    moved = shifted(position, shift)
    for seat in position.seats_in_play:
        sight, other = fog.sight(position, seat), fog.sight(moved, seat)
        assert sorted(map(shift, tiles_of(sight))) == tiles_of(other)
        assert {enemy.id for enemy in fog.enemies_in(position, seat, sight)} == {
            enemy.id for enemy in fog.enemies_in(moved, seat, other)
        }
    for number in chance.sample(sorted(position.units), 15):
        goal = chance.randrange(1024)
        route = Chart(position, position.units[number]).route_to(goal)
        other = Chart(moved, moved.units[number]).route_to(shift(goal))
        assert (route and len(route)) == (other and len(other))


def test_a_route_is_as_short_as_a_plain_search_finds():
    position = melee(4)[150].after.position
    neighbours, found = position.world.torus.neighbours, set()
    for unit in list(position.units.values())[::3]:
        chart, steps, queue = Chart(position, unit), {unit.tile: 0}, deque([unit.tile])
        while queue:
            for tile in neighbours[source := queue.popleft()]:
                if tile not in steps and chart.passable >> tile & 1:
                    steps[tile] = steps[source] + 1
                    queue.append(tile)
        for goal in tiles_of(chart.passable)[::29]:
            route = chart.route_to(goal)
            found.add(route is not None)
            assert (None if route is None else len(route)) == steps.get(goal)
            for source, tile in zip([unit.tile, *(route or [])], route or [], strict=False):
                assert tile in neighbours[source] and chart.passable >> tile & 1
    assert found == {True, False}
