"""Games of Conquest for benchmarks and tests. Call these where Django is set up."""

import random
from typing import Any

from engine.conquest import fog
from engine.conquest.kinds import Kind
from engine.conquest.pieces import Unit
from engine.conquest.position import Position
from engine.conquest.ruleset import CONQUEST
from engine.conquest.state import State
from engine.conquest.world import SEA
from engine.ruleset import RESIGN
from game import history, keyframes, moves
from game.history import Moment
from game.models import Game, Player
from game.starting import draft_game, start_game


def draft(
    number: int, computers: list[str | None], settings: dict[str, Any], **fields: Any
) -> Game:
    """Its dice are fixed by the map's number."""
    parsed = CONQUEST.parse_settings({"players": len(computers)} | settings)
    fields.setdefault("secrets", [{"first_move": 1, "key": f"{number:064x}"}])
    return draft_game(CONQUEST, parsed, number, computers=computers, **fields)


def play_exhibition(game: Game, rounds: int) -> Game:
    """Computers play it for this many rounds, and then it is cut short.

    Whoever holds over 40% of the cities passes, so that the war lasts.
    """
    game.kind = Game.Kind.EXHIBITION
    start_game(game, {})
    moment = history.load_latest(game)
    while (seat := CONQUEST.seat_to_move(moment.state)) is not None:
        position = moment.state.position
        if position.round > rounds:
            # Only a person can surrender.
            position.players[seat].is_person = True
            move = history.advance(game, moment, seat, RESIGN)
        elif len(position.cities_of(seat)) > 0.4 * len(position.cities):
            move = history.advance(game, moment, seat, "end")
        else:
            move = history.advance_computer(game, moment, seat)
        moves.commit(game, [move])
        moment = move.after
    return game


def start_from(game: Game, position: Position, players: list[Player]) -> Game:
    """Start a draft at a position that its moves don't lead to, with these players in it."""
    for seat in game.people_seats:
        position.players[seat].is_person = True
    position.has_people = True
    moment = Moment(0, State(position, position), history.nothing_shown(game))
    return start_game(game, dict(zip(game.people_seats, players, strict=True)), reached=moment)


def place(position: Position, seat: int, kind: Kind, tile: int) -> Unit:
    """Add a unit that is ready to move."""
    unit = position.create(seat, kind, tile)
    unit.moves = kind.moves if seat == position.seat else 0
    fog.look(position, seat, tile, unit.sight)
    return unit


def make_long_games(own_game: str, rounds: int, units: int) -> tuple[str, str]:
    """The ids of a finished game of this length, and of one that goes on from its last round."""
    player = Player.objects.get(seats__game__public_id=own_game)
    settings = {"size": "128x128", "layout": "islands"}
    finished = play_exhibition(draft(1, ["bot"] * 4, settings), rounds)
    return finished.public_id, take_over(finished, rounds, units, player).public_id


def take_over(finished: Game, round_number: int, units: int, player: Player) -> Game:
    """A game from the start of that round, in the seat to move, with this many units."""
    turn = next(turn for turn in keyframes.list_turns(finished) if turn.round == round_number)
    position = history.load_span(finished, turn.cursor, turn.cursor)[0].state.position.copy()
    assert turn.seat is not None
    _crowd(position, turn.seat, units)
    computers = [None if n == turn.seat else each for n, each in enumerate(finished.computers)]
    game = draft(int(finished.map_number), computers, finished.settings)
    return start_from(game, position, [player])


def _crowd(position: Position, seat: int, units: int) -> None:
    """Remove and scatter units until there are this many, and half of them the seat's."""
    luck, terrain = random.Random(1), position.world.terrain
    rivals = [each for each in position.seats_in_play if each != seat]
    for side in ([seat], rivals):
        while len(held := [u for each in side for u in position.units_of(each)]) > units // 2:
            position.destroy(luck.choice(held))
    while (is_short := len(position.units_of(seat)) < units // 2) or len(position.units) < units:
        tile = luck.randrange(len(terrain))
        if tile not in position.cities and tile not in position.standing:
            kind = Kind.DESTROYER if terrain[tile] == SEA else Kind.INFANTRY
            place(position, seat if is_short else luck.choice(rivals), kind, tile)
