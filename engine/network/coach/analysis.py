"""The one search behind both hints and reviews, so that the two always agree."""

from engine.network.coach.brain import check_turn, new_tree, scale_effort, shipped_brain
from engine.network.coach.chances import shown_chance
from engine.network.coach.core.rounds import to_move
from engine.network.coach.core.search import ANY_EDGE, best_edge, search
from engine.network.coach.players import EFFORTS, Move
from engine.network.kernel.position import Board, Position


class Analysis:
    def __init__(
        self, board: Board, position: Position, effort: int = EFFORTS["quick"].effort
    ) -> None:
        check_turn(position)
        self._tree = tree = new_tree()
        self._where = shipped_brain(), tree, board, position
        spot = search(*self._where, scale_effort(board, effort), ANY_EDGE)
        # The first spot in a tree keeps every legal move.
        self._edges = tree["edges"][: tree["spots"][spot]["edges"]]
        self._numbers = {to_move(move): at for at, move in enumerate(self._edges["move"])}
        self.best = to_move(self._edges[best_edge(tree, spot, 0.0)]["move"])
        self.value = float(self._edges[self._numbers[self.best]]["win"])
        self.win_chance = shown_chance(self.value)

    def chance_after(self, move: Move, simulations: int = 0) -> float:
        """The win chance with this move, once it has had at least so many simulations."""
        number = self._numbers.get(move)
        if number is None:
            raise ValueError(f"{move} is not a legal move in this position.")
        search(*self._where, simulations, number)
        return shown_chance(float(self._edges[number]["win"]))

    def runners_up(self, count: int) -> list[Move]:
        """The other moves that the search spent most on."""
        ranked = (-self._edges["visits"] - self._edges["prior"]).argsort(kind="stable")
        moves = map(to_move, self._edges["move"][ranked[: count + 1]])
        return [move for move in moves if move != self.best][:count]
