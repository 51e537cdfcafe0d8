"""The games that training plays, and the samples that they leave."""

from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.network.coach.core.backward import SAMPLE
from engine.network.coach.core.network import Brain
from engine.network.coach.core.rounds import is_playing
from engine.network.coach.core.search import ANY_EDGE, search
from engine.network.coach.core.selfplay import NOTES, play_for_samples
from engine.network.coach.core.tree import Tree, forget
from engine.network.kernel.bots import play_turn
from engine.network.kernel.position import BOARD, Board, Position, new_board, new_position
from engine.network.maps import make_map
from engine.network.settings import LAYOUTS, MAX_FACTIONS, MIN_FACTIONS, SIZES, Settings

TRAINING_MAPS: Final = range(2**31, 2**32)
_PLAIN_SHARE: Final = 0.6  # of games: Classic Grid as red
_SIZE_SHARES: Final = (0.86, 0.11, 0.03)  # of the rest
_LONGEST_GAME: Final = 600


class Experience(NamedTuple):
    boards: NDArray[Any]
    samples: NDArray[Any]


def gather(
    brain: Brain, tree: Tree, count: int, effort: int, random: np.random.Generator
) -> Experience:
    """Play games until they have left `count` samples."""
    samples = np.zeros(count + _LONGEST_GAME, SAMPLE)
    notes = np.zeros((_LONGEST_GAME, NOTES))
    boards: list[Board] = []
    filled = 0
    while filled < count:
        board, position = _draw_open_start(brain, tree, random)
        room = samples[filled : filled + _LONGEST_GAME]
        room["game"] = len(boards)
        filled += play_for_samples(brain, tree, board, position, effort, room, notes)
        boards.append(board)
    return Experience(np.array(boards, BOARD), samples[:filled])


def _draw_open_start(
    brain: Brain, tree: Tree, random: np.random.Generator
) -> tuple[Board, Position]:
    """Most deals are easy wins, which teach little, so the harder ones are favoured."""
    settings, seat, bot_rounds = _draw_game(random)
    while True:
        dealt = make_map(settings, int(random.integers(TRAINING_MAPS.start, TRAINING_MAPS.stop)))
        board = new_board(settings.nodes, dealt.links, settings.factions, settings.win_at)
        position = new_position(board, dealt.owners, dealt.armies)
        position["dice"] = random.integers(2**63)
        while is_playing(position, seat) and (position["round"], position.seat) < (
            bot_rounds + 1,
            seat,
        ):
            play_turn(board, position, None)
        if is_playing(position, seat):
            forget(tree)
            win = tree["spots"][search(brain, tree, board, position, 0, ANY_EDGE)]["win"]
            if random.random() < 0.1 + 5 * win * (1 - win):
                return board, position


def _draw_game(random: np.random.Generator) -> tuple[Settings, int, int]:
    """Settings, a seat, and the rounds for which a bot plays that seat first."""
    bot_rounds = int(random.integers(1, 6)) if random.random() < 0.15 else 0
    if random.random() < _PLAIN_SHARE:
        return Settings(), 0, bot_rounds
    size = str(random.choice(list(SIZES), p=_SIZE_SHARES))
    factions = SIZES[size].factions
    if random.random() < 0.3:
        factions = int(random.integers(MIN_FACTIONS, MAX_FACTIONS + 1))
    settings = Settings(size, str(random.choice(LAYOUTS)), factions, random.random() < 0.15)
    return settings, int(random.integers(factions)) if random.random() < 0.5 else 0, bot_rounds
