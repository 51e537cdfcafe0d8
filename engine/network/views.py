"""What a page is told about a position. Nothing on a Network board is hidden."""

import functools

import msgspec

from engine.network.kernel.groups import income, largest_group
from engine.network.kernel.recorded import list_attacks
from engine.network.kernel.turn import reinforce
from engine.network.map_codes import write_code
from engine.network.maps import Map
from engine.network.maps.territory import make_territory
from engine.network.settings import Settings
from engine.network.state import State, deal


class MapView(msgspec.Struct, frozen=True, rename="camel"):
    size: str
    layout: str
    factions: int
    short: bool
    number: int | None
    code: str | None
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
    # The largest group, and the armies that its nodes would receive if the turn ended now.
    group: list[int]
    gains: dict[int, int]


def view(state: State, *, hide_map_number: bool) -> View:
    return view_on(_view_dealt(state.settings, state.map_number, hide_map_number), state)


def view_on(shown_map: MapView, state: State) -> View:
    seats = range(state.settings.factions)
    return View(
        map=shown_map,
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
    seat, ended = state.position["seat"], state.position.copy()
    words, _ = largest_group(state.board, state.position, seat)
    group = [node for node in range(state.settings.nodes) if words[node >> 6] >> (node & 63) & 1]
    reinforce(state.board, ended, seat, None)
    gains = (ended["armies"] - state.position["armies"]).tolist()
    return Options(attacks, group, {node: gains[node] for node in group if gains[node]})


@functools.lru_cache(maxsize=256)
def _view_dealt(settings: Settings, number: int, hide_number: bool) -> MapView:
    return view_map(settings, deal(settings, number)[0], None if hide_number else number)


def view_map(settings: Settings, dealt: Map, number: int | None) -> MapView:
    territory = make_territory(dealt)
    return MapView(
        size=settings.size,
        layout=settings.layout,
        factions=settings.factions,
        short=settings.short,
        number=number,
        code=None if number is None else write_code(settings, number),
        win_at=settings.win_at,
        nodes=dealt.xy.tolist(),
        links=dealt.links.tolist(),
        cells=territory.cells,
        bounds=territory.bounds,
    )
