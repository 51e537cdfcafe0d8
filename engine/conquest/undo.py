"""Which steps can be taken back."""

from engine.conquest import fog
from engine.conquest.actions import Action, Command
from engine.conquest.kinds import CITY_SIGHT, LONGEST_SIGHT
from engine.conquest.movement import Effect, judge_step
from engine.conquest.position import Position
from engine.conquest.regions import region_of, tiles_of


def is_undoable(before: Position, after: Position, seat: int, action: Action) -> bool:
    """Judged from what the player knows, so that the answer tells them nothing."""
    if not isinstance(action, Command) or action.verb != "move" or after.out != before.out:
        return False
    unit = before.units[action.subject or 0]
    target = before.world.torus.neighbours[unit.tile][int(action.detail or 0)]
    if judge_step(before, unit, target) is Effect.ATTACK:
        return False
    old, new = (fog.sight_near(each, seat, target, LONGEST_SIGHT + 2) for each in (before, after))
    enemies = fog.sightings(before, seat, old)
    if new & ~old or not set(fog.sightings(after, seat, new)) <= set(enemies):
        return False
    disc, known = before.world.torus.disc, before.players[seat].known_cities
    # An aircraft that crashed has still looked about.
    if unit.id not in after.units:
        beside = before.world.torus.around(target) & before.rivals_presence(seat)
        if disc(target, unit.sight) & ~old or beside & ~region_of(each.tile for each in enemies):
            return False
    ends = 1 << unit.tile | 1 << target
    cities = tiles_of(
        (disc(unit.tile, CITY_SIGHT) | disc(target, CITY_SIGHT)) & before.world.cities
    )
    return all(known.get(city) in (None, seat) for city in cities) and not any(
        disc(enemy.tile, enemy.kind.sight) & ends for enemy in enemies
    )
