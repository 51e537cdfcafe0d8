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
    """Computers play it for this many rounds, and then all but the first surrender."""
    game.kind = Game.Kind.EXHIBITION
    start_game(game, {})
    moment = history.load_latest(game)
    while (seat := CONQUEST.seat_to_move(moment.state)) is not None:
        if moment.state.position.round <= rounds:
            move = history.advance_computer(game, moment, seat)
        else:
            move = history.advance(game, moment, moment.state.position.seats_in_play[-1], RESIGN)
        moves.commit(game, [move])
        moment = move.after
    return game


def start_from(game: Game, position: Position, players: list[Player]) -> Game:
    """Start a draft at a position that its moves don't lead to, with people in its first seats."""
    for seat in range(len(players)):
        position.players[seat].is_person = True
    position.has_people = True
    moment = Moment(0, State(position, position), history.nothing_shown(game))
    return start_game(game, dict(enumerate(players)), reached=moment)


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
    turn = next(turn for turn in keyframes.list_turns(finished) if turn.round == rounds)
    position = history.load_span(finished, turn.cursor, turn.cursor)[0].state.position.copy()
    assert position.seat == 0
    _crowd(position, units)
    game = start_from(draft(1, [None, "bot", "bot", "bot"], settings), position, [player])
    return finished.public_id, game.public_id


def _crowd(position: Position, units: int) -> None:
    """Scatter units until there are this many, and half of them the first seat's."""
    luck, terrain = random.Random(1), position.world.terrain
    while (is_short := len(position.units_of(0)) < units // 2) or len(position.units) < units:
        tile = luck.randrange(len(terrain))
        if tile not in position.cities and tile not in position.standing:
            kind = Kind.DESTROYER if terrain[tile] == SEA else Kind.INFANTRY
            place(position, 0 if is_short else luck.choice(position.seats_in_play[1:]), kind, tile)
