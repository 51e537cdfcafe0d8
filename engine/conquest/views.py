"""A whole view, as a page opens with it."""

from msgspec import Struct

from engine.conquest.pictures import CityView, Lens, UnitView
from engine.conquest.pieces import Line
from engine.conquest.position import Position
from engine.conquest.regions import runs_of


class View(Struct):
    width: int
    height: int
    layout: str
    handicaps: list[int]
    terrain: str
    sight: list[int]
    cities: dict[int, CityView]
    units: dict[str, UnitView]
    seat: int | None
    round: int
    out: tuple[int, ...]
    countdown: int | None
    dispatch: tuple[Line, ...]


def view(position: Position, viewer: int | None) -> View:
    lens, settings, torus = Lens(position, viewer), position.settings, position.world.torus
    sight = lens.sight()
    return View(
        width=torus.width,
        height=torus.height,
        layout=settings.layout,
        handicaps=[settings.handicap_of(seat) for seat in range(settings.players)],
        terrain=lens.terrain(),
        sight=runs_of(sight),
        cities=lens.cities(torus.everywhere),
        units=lens.units(sight),
        seat=position.seat,
        round=position.round,
        out=position.out,
        countdown=lens.countdown(),
        dispatch=lens.dispatch(),
    )
