"""Telling one viewer what they see of a move.

Every change is the difference between two of their views, so events can't show more than a view.
"""

from engine.conquest import fog
from engine.conquest.events import Battle, Capture, Change, Crash, Event, Halt, Side, Step
from engine.conquest.kinds import LONGEST_SIGHT
from engine.conquest.pictures import Lens, foreign_key
from engine.conquest.pieces import Unit
from engine.conquest.play import Audience
from engine.conquest.position import Position
from engine.conquest.regions import Region, runs_of, to_grid


class Watcher(Audience):
    def __init__(self, position: Position, viewer: int | None) -> None:
        self.events: list[Event] = []
        self._lens = lens = Lens(position, viewer)
        self._torus = position.world.torus
        self._explored, self._sight = lens.explored(), lens.sight()
        self._units = lens.units(self._sight)
        self._cities = lens.cities(self._torus.everywhere)
        self._status = self._read_status()

    def stepped(self, unit: Unit, source: int) -> None:
        lens, target = self._lens, unit.tile
        if lens.owns(unit.owner):
            self.events.append(Step(str(unit.id), unit.kind, unit.owner, source, target))
        else:
            if not (self._sight >> source & 1 or self._sight >> target & 1):
                return
            start, end = (tile if self._shows(unit, tile) else None for tile in (source, target))
            # Cargo leaves its carrier behind, and a garrison was never on the map.
            key = foreign_key(source)
            was_shown = key in self._units and source not in lens.position.standing
            if was_shown or (end is not None and lens.position.is_on_map(unit)):
                shown = key if was_shown else None
                self.events.append(Step(shown, unit.kind, unit.owner, start, end))
        self._catch_up_near(source, target)

    def fought(self, battle: Battle) -> None:
        sides = battle.attacker, battle.defender
        if any(self._lens.owns(side.owner) for side in sides) or all(map(self._was_shown, sides)):
            self.events.append(battle)
        if any(self._sight >> side.tile & 1 for side in sides):
            self._catch_up_near(battle.attacker.tile, battle.defender.tile)

    def happened(self, event: Event) -> None:
        match event:
            case Halt():
                if self._lens.owns(self._lens.position.units[event.unit].owner):
                    self.events.append(event)
            case Capture() | Crash():
                if self._sight >> event.tile & 1 or self._lens.owns(event.owner):
                    self.events.append(event)
                    if isinstance(event, Crash):
                        self._catch_up_near(event.tile)
            case _:
                self.events.append(event)
                self.catch_up()

    def turn_to(self, position: Position) -> None:
        self._lens.position = position

    def catch_up(self) -> None:
        change = self._compare(self._torus.everywhere)
        status = self._read_status()
        for name, value in status.items():
            if value != self._status[name]:
                setattr(change, name, value)
        self._status = status
        self._tell(change)

    def _catch_up_near(self, *tiles: int) -> None:
        area = 0
        for tile in tiles:
            area |= self._torus.disc(tile, LONGEST_SIGHT)
        self._tell(self._compare(area))

    def _tell(self, change: Change) -> None:
        if change != Change():
            self.events.append(change)

    def _compare(self, area: Region) -> Change:
        lens, terrain = self._lens, self._lens.position.world.terrain
        sight, explored = lens.sight(), lens.explored()
        found = runs_of(explored ^ self._explored)
        change = Change(
            terrain=[
                (first, terrain[first : first + count])
                for first, count in zip(found[::2], found[1::2], strict=True)
            ],
            lit=runs_of(sight & ~self._sight),
            dimmed=runs_of(self._sight & ~sight),
        )
        self._sight, self._explored = sight, explored
        units, is_inside = lens.units(sight & area), to_grid(area, self._torus.size).tobytes()
        for key in [key for key, unit in self._units.items() if is_inside[unit.tile]]:
            if key not in units:
                change.units[key] = None
                del self._units[key]
        change.units |= {key: unit for key, unit in units.items() if self._units.get(key) != unit}
        cities = lens.cities(area)
        change.cities = {at: city for at, city in cities.items() if self._cities.get(at) != city}
        self._units |= units
        self._cities |= cities
        return change

    def _read_status(self) -> dict[str, object]:
        lens = self._lens
        return {
            "out": lens.position.out,
            "countdown": lens.countdown(),
            "dispatch": lens.dispatch(),
        }

    def _shows(self, unit: Unit, tile: int) -> bool:
        seat, position = self._lens.seat, self._lens.position
        if seat is None or not self._sight >> tile & 1:
            return False
        return not unit.submerged or fog.detects(position, seat, tile)

    def _was_shown(self, side: Side) -> bool:
        shown = self._units.get(foreign_key(side.tile))
        return shown is not None and shown.kind == side.kind
