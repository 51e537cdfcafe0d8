"""Play many games, and sum up how they went."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.jit import compiled, inlined
from engine.network.board_file import Opening, opening_of
from engine.network.kernel.bots import play_turn
from engine.network.kernel.groups import count_nodes
from engine.network.kernel.position import (
    BOARD,
    MAX_NODES,
    NOBODY,
    POSITION,
    Board,
    Position,
    fill_board,
    fill_position,
)
from engine.network.maps import make_map
from engine.network.maps.network import Ints
from engine.network.settings import MAX_FACTIONS, Settings, nodes_to_win

# Plays the whole turn of seat 0, and returns how many attacks it made. None is the plain bot.
Player = Callable[[Board, Position], int] | None

Records = NDArray[Any]
Tally = Any
_TALLY: Final = np.dtype(
    [
        ("turns", np.int64),
        ("attacks", np.int64),
        ("biggest_stack", np.int64),
        ("half_round", np.int64, (MAX_FACTIONS,)),  # in which each seat first held half the board
    ],
    align=True,
)


class Games(NamedTuple):
    """Finished games, with a record for each in every array."""

    boards: Records
    positions: Records
    tallies: Records


def play_maps(settings: Settings, numbers: range, player: Player = None) -> Games:
    openings = [opening_of(make_map(settings, number)) for number in numbers]
    return play_openings(openings, numbers, settings.short, player)


def play_openings(
    openings: Sequence[Opening], numbers: range, short: bool, player: Player = None
) -> Games:
    """An opening without dice of its own is seeded with its game's number."""
    games = Games(*(np.zeros(len(openings), kind) for kind in (BOARD, POSITION, _TALLY)))
    ends, owners, armies, dice = zip(*openings, strict=True)
    games.positions["dice"] = [
        number if seed is None else seed for seed, number in zip(dice, numbers, strict=True)
    ]
    nodes = np.fromiter(map(len, owners), np.int64)
    _set_up(
        games.boards,
        games.positions,
        nodes,
        nodes_to_win(nodes, short=short),  # type: ignore[arg-type]
        np.fromiter(map(len, ends), np.int64) // 2,
        np.frombuffer(b"".join(ends), np.uint8).astype(np.int64).reshape(-1, 2),
        np.frombuffer(b"".join(owners), np.uint8).astype(np.int64),
        np.frombuffer(b"".join(armies), np.int32).astype(np.int64),
    )
    if player is None:
        _play_all(*games)
    else:
        for board, position, tally in zip(*games, strict=True):
            while position.seat != NOBODY:
                _count_turn(board, position, tally, 0, position["round"], player(board, position))
                _play_bots(board, position, tally, 0)
    return games


@compiled
def _set_up(
    boards: Records,
    positions: Records,
    nodes: Ints,
    win_at: Ints,
    link_counts: Ints,
    links: Ints,
    owners: Ints,
    armies: Ints,
) -> None:
    """The last three arrays hold every game's rows, one game after another."""
    for game in range(len(boards)):
        factions = 0
        for node in range(nodes[game]):
            factions = max(factions, owners[node] + 1)
        fill_board(boards[game], nodes[game], links[: link_counts[game]], factions, win_at[game])
        fill_position(boards[game], positions[game], owners, armies)
        links = links[link_counts[game] :]
        owners, armies = owners[nodes[game] :], armies[nodes[game] :]


@compiled
def _play_all(boards: Records, positions: Records, tallies: Records) -> None:
    for game in range(len(boards)):
        _play_bots(boards[game], positions[game], tallies[game], NOBODY)


@compiled
def _play_bots(board: Board, position: Position, tally: Tally, until_seat: int) -> None:
    while position.seat != NOBODY and position.seat != until_seat:
        seat, in_round = position.seat, position.round
        _count_turn(board, position, tally, seat, in_round, play_turn(board, position, None))


@inlined
def _count_turn(
    board: Board, position: Position, tally: Tally, seat: int, in_round: int, attacks: int
) -> None:
    tally.turns += 1
    tally.attacks += attacks
    biggest = position.armies[0]
    for node in range(MAX_NODES):
        biggest = max(biggest, position.armies[node])
    tally.biggest_stack = max(tally.biggest_stack, biggest)
    if tally.half_round[seat] == 0 and 2 * count_nodes(position, seat) >= board.nodes:
        tally.half_round[seat] = in_round


@dataclass
class Summary:
    """Sums over any number of games. All counts but `winners` leave out games that nobody won."""

    factions: int = 0
    winners: Counter[int] = field(default_factory=Counter)  # NOBODY counts the undecided
    rounds: Counter[int] = field(default_factory=Counter)
    biggest_stacks: Counter[int] = field(default_factory=Counter)
    turns: int = 0
    attacks: int = 0
    mop_up_rounds: int = 0
    cpu_seconds: float = 0.0

    def add(self, other: Summary) -> None:
        self.factions = max(self.factions, other.factions)
        self.winners += other.winners
        self.rounds += other.rounds
        self.biggest_stacks += other.biggest_stacks
        self.turns += other.turns
        self.attacks += other.attacks
        self.mop_up_rounds += other.mop_up_rounds
        self.cpu_seconds += other.cpu_seconds


def summarise(games: Games) -> Summary:
    winners = games.positions["winner"]
    is_won = winners != NOBODY
    rounds, tallies = games.positions["round"][is_won], games.tallies[is_won]
    half_rounds = tallies["half_round"][np.arange(len(tallies)), winners[is_won]]
    return Summary(
        factions=int(games.boards["factions"].max()),
        winners=Counter(winners.tolist()),
        rounds=Counter(rounds.tolist()),
        biggest_stacks=Counter(tallies["biggest_stack"].tolist()),
        turns=int(tallies["turns"].sum()),
        attacks=int(tallies["attacks"].sum()),
        mop_up_rounds=int((rounds - half_rounds).sum()),
    )


def quantile(counts: Counter[int], share: float) -> int:
    """The lowest value that at least this share of the games didn't exceed."""
    return int(np.quantile([*counts], share, weights=[*counts.values()], method="inverted_cdf"))


def win_interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the win rate."""
    square = 1.96**2
    middle = wins + square / 2
    reach = math.sqrt(square * (wins * (games - wins) / games + square / 4))
    return max(middle - reach, 0) / (games + square), (middle + reach) / (games + square)


def results(games: Games) -> list[dict[str, Any]]:
    """Each game's end, in the words of a board file."""
    ends = games.positions
    return [
        {
            "winner": None if winner == NOBODY else winner,
            "rounds": rounds,
            "final_owners": owners[:nodes].tolist(),
            "final_armies": armies[:nodes].tolist(),
        }
        for nodes, winner, rounds, owners, armies in zip(
            games.boards["nodes"].tolist(),
            ends["winner"].tolist(),
            ends["round"].tolist(),
            ends["owners"],
            ends["armies"],
            strict=True,
        )
    ]
