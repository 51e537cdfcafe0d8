"""What a replay's page is given; see docs/replays.md."""

from typing import Any

from game import history
from game.models import Game
from replays.origins import list_names
from replays.registry import REPLAY_TYPES


def make_replay_data(game: Game, seat: int | None) -> dict[str, Any]:
    return {
        "seat": seat,
        "names": list_names(game),
        "people": game.people_seats,
        "result": history.final_outcome(game),
        **REPLAY_TYPES[game.ruleset].describe(game, seat),
    }
