"""Shown win chances against the real rate: `python -m benchmarks.calibration`."""

from collections.abc import Iterator
from itertools import count, islice
from typing import Any, Final

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logit

from benchmarks.coach import FIRST_HELD_OUT_MAP, map_line, play, set_up, size_option
from engine.network.coach.analysis import Analysis
from engine.network.coach.brain import new_tree, shipped_brain
from engine.network.coach.chances import shown_chance
from engine.network.coach.core.rounds import play_bots
from engine.network.coach.core.search import ANY_EDGE, search
from engine.network.coach.core.tree import forget
from engine.network.coach.players import Move
from engine.network.kernel.bots import play_turn
from engine.network.kernel.position import Board, Position
from engine.network.settings import LAYOUTS

FIRST_TUNING_MAP: Final = 1_000_001
# A rare deadlock would otherwise outweigh hundreds of games.
LAST_COUNTED_ROUND: Final = 20
OTHER_THROWS: Final = 24

_tree = new_tree()


def guess_chance(board: Board, position: Position, seat: int) -> float:
    """The network's chance with no search, or the result."""
    if not play_bots(board, position, seat):
        return float(position.winner == seat)
    forget(_tree)
    spot = search(shipped_brain(), _tree, board, position, 0, ANY_EDGE)
    return shown_chance(float(_tree["spots"][spot]["win"]))


def list_open_starts(size: str, first_map: int) -> Iterator[tuple[Board, Position]]:
    """Most deals are easy wins, so a bot first plays up to three rounds in a seat that varies."""
    for number in count(first_map):
        layout = LAYOUTS[number // 2 % len(LAYOUTS)] if number % 2 else "grid"
        board, position = set_up(map_line(size, layout, number))
        seat = number // 10 % board.factions if number % 3 == 0 else 0
        while play_bots(board, position, seat) and position["round"] <= number // 7 % 4:
            play_turn(board, position, None)
        if position.seat == seat and 0.03 < guess_chance(board, position, seat) < 0.8:
            yield board, position


def play_for_luck(
    board: Board, position: Position, move: Move, random: np.random.Generator
) -> float:
    """Make the move, and return how much better its dice fell than other throws do."""
    seat, others = position.seat, []
    for dice in random.integers(2**63, size=OTHER_THROWS):
        other = position.copy()
        other["dice"] = dice
        play(board, other, move)
        others.append(guess_chance(board, other, seat))
    play(board, position, move)
    return guess_chance(board, position, seat) - float(np.mean(others))


def follow_hints(game: int, board: Board, position: Position) -> list[tuple[float, ...]]:
    """For each decision: its value, the result, the result less all later luck, and the game.

    Luck averages zero, so taking it out keeps the true rate and removes most of the noise.
    """
    seat, random = position.seat, np.random.default_rng(game)
    values, lucks = [], []
    while play_bots(board, position, seat):
        analysis = Analysis(board, position)
        if position["round"] <= LAST_COUNTED_ROUND:
            values.append(analysis.value)
            lucks.append(play_for_luck(board, position, analysis.best, random))
        else:
            play(board, position, analysis.best)
    won, later_lucks = float(position.winner == seat), np.cumsum(lucks[::-1])[::-1]
    return [(value, won, won - luck, game) for value, luck in zip(values, later_lucks, strict=True)]


def fit_chances(values: NDArray[Any], rates: NDArray[Any]) -> tuple[float, float]:
    logits = logit(values.clip(1e-6, 1 - 1e-6))
    return minimize(lambda fit: np.sum((expit(fit[0] * logits + fit[1]) - rates) ** 2), (1, 0)).x


def print_tenths(decisions: NDArray[Any]) -> None:
    values, won, rates, game = decisions.T
    shown = np.array([shown_chance(value) for value in values])
    click.echo("| Tenth | Positions | Shown | Won | Won, less luck | Gap | Standard error |")
    tenths = np.minimum(shown * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        inside = tenths == tenth
        gaps = rates[inside] - shown[inside]
        # Positions of one game share its result, so games are the unit of the error.
        error = np.linalg.norm(np.bincount(game[inside].astype(int), gaps - gaps.mean()))
        click.echo(
            f"| {10 * tenth}–{10 * tenth + 10}% | {len(gaps):,} | {shown[inside].mean():.1%} "
            f"| {won[inside].mean():.1%} | {rates[inside].mean():.1%} "
            f"| {100 * gaps.mean():+.1f} | {100 * error / len(gaps):.1f} |"
        )


@click.command()
@size_option
@click.option("--games", default=2500)
@click.option("--fit", is_flag=True, help="Use the tuning maps, and print SLOPE and SHIFT.")
def main(size: str, games: int, fit: bool) -> None:
    starts = islice(list_open_starts(size, FIRST_TUNING_MAP if fit else FIRST_HELD_OUT_MAP), games)
    decisions = np.array(
        [row for game, start in enumerate(starts) for row in follow_hints(game, *start)]
    )
    print_tenths(decisions)
    if fit:
        click.echo("SLOPE {:.3f}, SHIFT {:.3f}".format(*fit_chances(*decisions.T[[0, 2]])))


if __name__ == "__main__":
    main()
