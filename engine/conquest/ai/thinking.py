"""What a computer makes of a position, for the overlay."""

from msgspec import Struct

from engine.conquest.ai import duties
from engine.conquest.ai.levels import Level
from engine.conquest.ai.outlook import Outlook
from engine.conquest.ai.survey import Island, Survey
from engine.conquest.ai.voyages import Harbourmaster
from engine.conquest.position import Position
from engine.conquest.regions import runs_of, tiles_of


class IslandView(Struct):
    tiles: list[int]
    status: str


class Target(Struct):
    tile: int
    purpose: str


class Ferry(Struct):
    tiles: list[int]
    load: int


class Thinking(Struct):
    islands: list[IslandView]
    frontier: list[int]
    targets: list[Target]
    ferries: list[Ferry]


def describe(position: Position, seat: int, level: Level) -> Thinking:
    """Made by the code that plans its turn, from what that seat knows."""
    outlook = Outlook(position, seat)
    survey = Survey(outlook)
    duties.assign(outlook, survey, level)
    harbourmaster = Harbourmaster(outlook, survey)
    purposes = dict.fromkeys(tiles_of(outlook.foreign_cities), "capture")
    purposes |= dict.fromkeys(tiles_of(survey.enemy_cities | survey.invaders), "attack")
    if level.defends:
        purposes |= dict.fromkeys(duties.threatened_cities(outlook, survey), "defend")
    return Thinking(
        [IslandView(runs_of(island.land), _status(island)) for island in survey.islands],
        runs_of(survey.frontier),
        [Target(tile, purpose) for tile, purpose in purposes.items()],
        [
            Ferry([ship.tile, *voyage.route], len(ship.cargo))
            for ship in harbourmaster.ships
            if (voyage := harbourmaster.plan(ship))
        ],
    )


def _status(island: Island) -> str:
    if island.cities or island.tanks:
        return "contested" if island.is_contested else "held"
    return "target" if island.targets else "empty"
