"""A finished game from its first position to its last."""

from itertools import islice
from typing import Any, NamedTuple

from game import history, wire
from game.history import Played
from game.models import Game


class Recording(NamedTuple):
    first_view: Any
    moves: list[wire.ShownMove]

    @property
    def events(self) -> list[Any]:
        return [event for move in self.moves for event in move.events]


def show_state(game: Game, state: Any, seat: int | None) -> Any:
    return game.rules.view(state, seat, hide_map_number=game.shown_map_number is None)


def replay_moves(game: Game, count: int | None = None) -> list[Played]:
    """A finished game's first `count` moves, or all of them."""
    moves = islice(history.unpack_moves(game), count)
    return list(history.replay(game, history.first_moment(game), moves))


def record(game: Game, seat: int | None) -> Recording:
    first_view = show_state(game, history.first_moment(game).state, seat)
    return Recording(first_view, wire.show_moves(game, replay_moves(game), seat))


def record_last_round(game: Game, seat: int) -> Recording:
    """The latest run of moves by others, in a game that may still be going on."""
    others = game.open.moves.exclude(seat=seat)
    last = others.order_by("-number").values_list("number", flat=True).first() or 0
    own = game.open.moves.filter(seat=seat, number__lt=last)
    start = own.order_by("-number").values_list("number", flat=True).first() or 0
    # One move further back, since it is that move which gives the position to start from.
    played, _ = history.load_since(game, max(start - 1, 0))
    state = played[0].after.state if start else history.first_moment(game).state
    run = [move for move in played if start < move.after.cursor <= last]
    return Recording(show_state(game, state, seat), wire.show_moves(game, run, seat))
