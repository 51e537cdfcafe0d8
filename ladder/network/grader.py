"""Grading Network's maps."""

import functools
import hashlib
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import msgspec

from engine.network.coach.games import Results, play_games
from engine.network.settings import LAYOUTS, MAX_MAP_NUMBER, Settings, parse_settings
from engine.network.state import State, set_up
from ladder.grades import Grade, ShippedLevel, Trial
from ladder.network import panel, problems

# The coach's games take longer on larger maps, where they also vary less.
_COACH_GAMES: Final = {"classic": 20, "large": 12, "epic": 8}
_WINS_FOR_PAR: Final = 3
_MOST_HELPINGS: Final = 4


class NetworkGrader:
    panel = panel.VERSION
    layouts: Sequence[str] = LAYOUTS
    last_number = MAX_MAP_NUMBER

    def __init__(self, size: str) -> None:
        self.size = size
        self.levels_file = Path(__file__).with_name("levels") / f"{size}.jsonl"

    def settings(self, layout: str) -> Settings:
        return parse_settings({"size": self.size, "layout": layout})

    def grade(self, layout: str, number: int, margin: float, seed: int = 0) -> Grade:
        state = self._set_up(layout, number)

        def count_wins(player: str, first: int, count: int) -> int:
            return int(_play(state, player, seed, first, count).wins.sum())

        win_rate, reached, games = panel.estimate(count_wins, margin)
        return Grade(layout, number, self.panel, round(win_rate, 5), round(reached, 5), games)

    def try_coach(self, layout: str, number: int) -> Trial:
        """Par is the median length of its wins."""
        state, helping = self._set_up(layout, number), _COACH_GAMES[self.size]
        games, rounds = 0, list[int]()
        while len(rounds) < _WINS_FOR_PAR and games < _MOST_HELPINGS * helping:
            results = _play(state, "quick", 0, games, helping)
            rounds += results.rounds[results.wins].tolist()
            games += helping
        return Trial(games, len(rounds), statistics.median_high(rounds) if rounds else None)

    def name_problem(self, layout: str, number: int) -> str:
        return problems.name_problem(self._set_up(layout, number))

    def shipped_levels(self) -> list[ShippedLevel]:
        return _read_levels(self.levels_file)

    def _set_up(self, layout: str, number: int) -> State:
        return set_up(self.settings(layout), number, people=[0])


def _play(state: State, player: str, seed: int, first: int, count: int) -> Results:
    """Each map, player and seed has dice of its own, so that their results are independent."""
    digest = hashlib.sha256(f"{state.map_number} {player} {seed}".encode()).digest()
    return play_games(
        state.board, state.position, player, int.from_bytes(digest[:7]) + first, count
    )


@functools.cache
def _read_levels(file: Path) -> list[ShippedLevel]:
    return msgspec.json.Decoder(ShippedLevel).decode_lines(file.read_bytes())
