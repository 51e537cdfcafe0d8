"""Sharing out each island's work among its Tanks."""

from typing import Final, Literal, NamedTuple

from engine.conquest.ai.levels import Level
from engine.conquest.ai.outlook import Outlook
from engine.conquest.ai.survey import Island, Muster, Survey
from engine.conquest.fields import FAR, Field
from engine.conquest.pieces import Unit
from engine.conquest.regions import Region, tiles_of

# Enemy troops this near can attack a city within two turns.
THREAT_RADIUS: Final = 4
_MOST_DEFENDERS: Final = 3
# Help from further away would come too late.
_RESCUE_STEPS: Final = 4
# More would only jam the passes. The rest are spare, and so go round by sea or air.
_LARGEST_CROWD: Final = 36

Purpose = Literal["capture", "attack", "defend", "scout"]


class Duty(NamedTuple):
    unit: Unit
    purpose: Purpose
    way: Field


class _Post(NamedTuple):
    purpose: Purpose
    way: Field
    furthest: int = FAR


def threatened_cities(outlook: Outlook, survey: Survey) -> dict[int, int]:
    """How many enemy troops are near each city that has any."""
    near = {
        tile: (outlook.torus.disc(tile, THREAT_RADIUS) & survey.invaders).bit_count()
        for tile in (outlook.cities if survey.invaders else ())
    }
    return {tile: count for tile, count in near.items() if count}


def assign(outlook: Outlook, survey: Survey, level: Level) -> list[Duty]:
    """Those nearest their work come first, so that columns don't block themselves."""
    threats = threatened_cities(outlook, survey) if level.defends else {}
    duties = []
    for island in survey.islands:
        if not island.tanks:
            continue
        muster = Muster(island.tanks)
        if level.divides_work:
            duties += _fill(_list_posts(outlook, island, threats), muster)
        crowd = island.enemy_cities | island.invaders if level.divides_work else _work_of(island)
        if crowd and muster.tiles:
            way = Field(outlook.torus, crowd, island.land)
            purpose: Purpose = "scout" if crowd == island.frontier else "attack"
            duties += [Duty(unit, purpose, way) for unit in _take_nearest(way, muster)]
        island.spare = muster.take(island.land)
    return duties


def _take_nearest(way: Field, muster: Muster) -> list[Unit]:
    crowd: list[Unit] = []
    for steps in range(FAR):
        crowd += muster.take(way.within(steps), _LARGEST_CROWD - len(crowd))
        if not muster.tiles or len(crowd) == _LARGEST_CROWD:
            break
    return crowd


def _work_of(island: Island) -> Region:
    return island.targets | island.invaders or island.frontier


def _list_posts(outlook: Outlook, island: Island, threats: dict[int, int]) -> list[list[_Post]]:
    """The most urgent group first."""
    torus, land = outlook.torus, island.land
    guards = [
        _Post("defend", Field(torus, 1 << tile, land), _RESCUE_STEPS)
        for tile, count in threats.items()
        if land >> tile & 1
        for _ in range(min(count, _MOST_DEFENDERS))
    ]
    captures = [_Post("capture", Field(torus, 1 << at, land)) for at in tiles_of(island.neutrals)]
    scouts = [_Post("scout", Field(torus, island.frontier, land))] * island.scouts_wanted
    return [guards + captures, scouts]


def _fill(groups: list[list[_Post]], muster: Muster) -> list[Duty]:
    """Pair posts with Tanks, the closest pairs first."""
    duties = []
    for posts in groups:
        steps = 0
        while posts and muster.tiles:
            vacant = []
            for post in posts:
                near = post.way.within(steps) & muster.tiles
                if near:
                    duties.append(Duty(muster.take(near, 1)[0], post.purpose, post.way))
                elif steps < post.furthest:
                    vacant.append(post)
            posts, steps = vacant, steps + 1
    return duties
