"""Beginning and ending turns, and the game."""

from collections.abc import Sequence
from typing import Final

from engine.conquest import fog, orders
from engine.conquest.creation import Map
from engine.conquest.events import End, Out, Turn
from engine.conquest.kinds import CAPITAL_SHIPS, Kind
from engine.conquest.movement import crash_if_dry
from engine.conquest.pieces import City, Player, Unit
from engine.conquest.play import Play
from engine.conquest.position import Position
from engine.conquest.regions import tiles_of
from engine.conquest.settings import PLAYER_NAMES, Settings
from engine.ruleset import Outcome

LAST_ROUND: Final = 1000
# Unread lines pile up while someone keeps running out of time.
_LONGEST_DISPATCH: Final = 500


def set_up(settings: Settings, dealt: Map, people: Sequence[int]) -> Position:
    players = [Player(seat in people) for seat in range(settings.players)]
    cities = {tile: City(tile) for tile in tiles_of(dealt.world.cities)}
    position = Position(settings, dealt.world, players, cities, bool(people))
    for seat, tile in enumerate(dealt.starts):
        fog.change_owner(position, tile, seat)
        position.create(seat, Kind.TANK, tile)
    _begin_turn(Play(position, 0), 0)
    return position


def fresh_moves(unit: Unit) -> int:
    if unit.fortified:
        return 0
    return 1 if unit.health == 1 and unit.kind in CAPITAL_SHIPS else unit.kind.moves


def end_turn(play: Play, seat: int) -> None:
    position, player = play.position, play.position.players[seat]
    for unit in position.units_of(seat):
        # An aircraft in the air has burnt fuel exactly if it has spent a move.
        if unit.fuel and unit.moves == unit.kind.moves and position.is_on_map(unit):
            unit.fuel -= 1
            if crash_if_dry(play, unit):
                play.report(seat, "lost", unit.tile, f"{unit.name} ran out of fuel and crashed.")
        unit.moves = 0
    for city in position.cities_of(seat):
        _produce(play, seat, city)
    if not player.holdings:
        player.turns_to_take_city -= 1
    if not remove_beaten(play):
        _pass_turn(play, seat)


def remove_beaten(play: Play) -> bool:
    """Eliminate whoever has nothing left, or no time. True if there was anyone."""
    position = play.position
    beaten = [
        seat
        for seat, player in enumerate(position.players)
        if not player.holdings
        and not (player.presence and player.turns_to_take_city)
        and seat not in position.out
    ]
    if beaten:
        eliminate(play, beaten)
    return bool(beaten)


def eliminate(play: Play, seats: Sequence[int], *, resigned: bool = False) -> None:
    position = play.position
    for seat in seats:
        position.out += (seat,)
        for unit in [unit for unit in position.units_of(seat) if not unit.aboard]:
            position.destroy(unit)
        for city in position.cities_of(seat):
            fog.change_owner(position, city.tile, None)
        text = f"{PLAYER_NAMES[seat]} {'surrendered' if resigned else 'was eliminated'}."
        for other in position.seats_in_play:
            play.report(other, "out", None, text)
        play.audience.happened(Out(seat, resigned))
    left = position.seats_in_play
    if len(left) <= 1:
        _finish(play, left[0] if left else None)
    elif position.seat is not None and position.seat in seats:
        _pass_turn(play, position.seat)


def outcome(position: Position) -> Outcome | None:
    if position.seat is not None:
        return None
    out = position.out
    standings = [
        (player.holdings.bit_count(), out.index(seat) if seat in out else len(out))
        for seat, player in enumerate(position.players)
    ]
    ranks = tuple(1 + sum(other > own for other in standings) for own in standings)
    return Outcome(position.winner, ranks, position.round)


def _produce(play: Play, seat: int, city: City) -> None:
    position = play.position
    cost = position.cost(seat, city.builds)
    city.progress = min(cost, city.progress + 1)
    if city.progress < cost:
        return
    if not city.has_room:
        text = f"{city.builds.title()} is waiting for room in the garrison."
        play.report(seat, "stalled", city.tile, text)
        return
    city.progress = 0
    unit = position.create(seat, city.builds, city.tile)
    play.report(seat, "built", city.tile, f"{unit.name} built.")
    if city.rally is not None:
        orders.assign(position, unit, "go", city.rally)


def _pass_turn(play: Play, seat: int) -> None:
    position = play.position
    left = position.seats_in_play
    following = next((each for each in left if each > seat), left[0])
    if following <= seat:
        if position.round == LAST_ROUND:
            _finish(play, None)
            return
        position.round += 1
    _begin_turn(play, following)


def _begin_turn(play: Play, seat: int) -> None:
    position, player = play.position, play.position.players[seat]
    position.seat = seat
    for unit in position.units_of(seat):
        if unit.health < unit.kind.health and unit.tile in position.cities:
            unit.health += 1
        unit.moves = fresh_moves(unit)
    if not player.holdings:
        left = player.turns_to_take_city
        when = f"within {left} turns" if left > 1 else "this turn"
        play.report(seat, "countdown", None, f"Take a city {when}, or you are out.")
    play.audience.happened(Turn(seat, position.round))
    orders.run_all(play, seat)
    # The player reads it once the orders have run, so it tells of those that were interrupted.
    player.dispatch, player.news = (player.dispatch + player.news)[-_LONGEST_DISPATCH:], ()


def _finish(play: Play, winner: int | None) -> None:
    play.position.seat, play.position.winner = None, winner
    play.audience.happened(End(winner))
