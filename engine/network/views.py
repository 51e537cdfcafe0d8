"""What a page is told about a position. Nothing on a Network board is hidden."""

import functools

import msgspec

from engine.network.kernel.groups import income
from engine.network.kernel.recorded import list_attacks
from engine.network.maps.territory import make_territory
from engine.network.settings import Settings
from engine.network.state import State, deal


class MapView(msgspec.Struct, frozen=True, rename="camel"):
    size: str
    layout: str
    factions: int
    short: bool
    number: int | None
    win_at: int
    nodes: list[list[int]]
    links: list[list[int]]
    cells: list[list[list[int]]]
    bounds: list[int]


class View(msgspec.Struct):
    map: MapView
    owners: list[int]
    armies: list[int]
    incomes: list[int]
    seat: int | None
    round: int


class Options(msgspec.Struct):
    attacks: dict[int, list[int]]


def view(state: State, *, hide_map_number: bool) -> View:
    seats = range(state.settings.factions)
    return View(
        map=_view_map(state.settings, state.map_number, hide_map_number),
        owners=state.owners,
        armies=state.armies,
        incomes=[income(state.board, state.position, seat) for seat in seats],
        seat=state.seat,
        round=state.round,
    )


def options(state: State) -> Options:
    attacks: dict[int, list[int]] = {}
    for source, target in list_attacks(state.board, state.position):
        attacks.setdefault(source, []).append(target)
    return Options(attacks)


@functools.lru_cache(maxsize=256)
def _view_map(settings: Settings, number: int, hide_number: bool) -> MapView:
    dealt, _ = deal(settings, number)
    territory = make_territory(dealt)
    return MapView(
        size=settings.size,
        layout=settings.layout,
        factions=settings.factions,
        short=settings.short,
        number=None if hide_number else number,
        win_at=settings.win_at,
        nodes=dealt.xy.tolist(),
        links=dealt.links.tolist(),
        cells=territory.cells,
        bounds=territory.bounds,
    )
