"""Games of Conquest for benchmarks and tests. Call these where Django is set up."""

from typing import Any

from engine.conquest import fog
from engine.conquest.kinds import Kind
from engine.conquest.pieces import Unit
from engine.conquest.position import Position
from engine.conquest.ruleset import CONQUEST
from engine.conquest.state import State
from engine.ruleset import RESIGN
from game import history, moves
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
