"""An entry as a list shows it."""

from typing import Any

from game.models import Game
from replays import keys
from replays.archive import NEVER_LISTED
from replays.models import Entry
from replays.registry import REPLAY_TYPES


def make_card(entry: Entry) -> dict[str, Any]:
    game = entry.game
    size, layout = REPLAY_TYPES[game.ruleset].classify(game.parsed_settings)
    is_won = entry.shelf == keys.shelf(game.ruleset, size, layout, won=True)
    seats = sorted(game.seats.all(), key=lambda seat: seat.number != entry.seat)
    return {
        "id": game.public_id,
        "title": game.title,
        "names": [(seat.player and seat.player.name) or "Anonymous" for seat in seats],
        "is_won": is_won,
        "rounds": entry.rounds,
        "comeback": keys.comeback_percent(entry.comeback) if is_won else 0,
        "finished_at": game.finished_at,
        "marks": list_marks(game),
    }


def list_marks(game: Game) -> list[str]:
    """What sets a game apart from an ordinary public one."""
    marks = [game.get_kind_display()] if game.kind in NEVER_LISTED else []
    if game.visibility != Game.Visibility.PUBLIC:
        marks.append(game.get_visibility_display())
    return marks
