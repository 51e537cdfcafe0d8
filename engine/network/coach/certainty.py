"""Proofs that a bot's attack will happen whatever the dice do.

It follows the round with every battle's result left open, and notes all that could have changed.
That errs on one side only: an attack that it can't prove is said to depend on earlier battles.
"""

from collections import Counter

import numpy as np

from engine.network.kernel.position import NOBODY, Board, Position
from engine.network.kernel.turn import end_turn


def find_certain_attacks(board: Board, position: Position) -> dict[int, tuple[int, int]]:
    """For each seat where it is sure, its first attack on the mover after the turn ends."""
    mover, ended = int(position.seat), position.copy()
    end_turn(board, ended, None)
    if ended.seat == NOBODY:
        return {}
    outlook = _Outlook(board, ended, mover)
    for wait in range(1, board.factions):
        seat = (mover + wait) % int(board.factions)
        if position.people >> seat & 1 or not outlook.follow_turn(seat):
            break
    return outlook.certain


class _Outlook:
    def __init__(self, board: Board, position: Position, mover: int) -> None:
        links = np.unpackbits(board.neighbours.view(np.uint8), axis=1, bitorder="little")
        self.neighbours = [np.flatnonzero(row).tolist() for row in links[: board.nodes]]
        self.owners: list[int] = position.owners[: board.nodes].tolist()
        self.armies: list[int] = position.armies[: board.nodes].tolist()
        self.spare = Counter(dict.fromkeys(self.owners, int(board.win_at)))
        self.spare.subtract(self.owners)
        self.mover = mover
        self.moved: set[int] = set()  # seats, whose nodes may since have been reinforced
        self.hit: set[int] = set()  # nodes that may have any owner and any number of armies
        self.spent: set[int] = set()  # nodes that may have attacked
        self.certain: dict[int, tuple[int, int]] = {}

    def follow_turn(self, seat: int) -> bool:
        """False if the seat might win, so that nothing after its turn is sure."""
        stacks = [node for node, owner in enumerate(self.owners) if owner == seat]
        reached: set[int] = set()
        is_first = True
        for source in sorted(stacks, key=lambda node: -self.armies[node]):
            steps = self._follow_stack(source, seat)
            targets = set().union(*steps)
            if is_first and any(self.owners[node] == self.mover for node in targets):
                is_first = False
                target = min(steps[0])
                is_sure = len(steps[0]) == 1 and not {source, target} & self.hit
                if (
                    is_sure
                    and self.owners[target] == self.mover
                    and len(reached) < self.spare[seat]
                ):
                    self.certain[seat] = source, target
            if targets:
                self.spent.add(source)
            reached |= targets
            self.hit |= targets
        self.moved.add(seat)
        return len(reached) < self.spare[seat]

    def _follow_stack(self, source: int, seat: int) -> list[set[int]]:
        """The nodes that the stack's first attack may fall on, then its second, and so on."""
        steps: list[set[int]] = []
        front, maybe_taken, taken = {source}, set(), set()
        # At best a stack loses only the army that it leaves behind.
        for armies in range(self.armies[source], 1, -1)[: len(self.owners)]:
            maybe_taken |= front
            if len(front) == 1:
                taken |= front
            # A stack that may have been weakened could move at any point in the turn.
            front = {
                target
                for node in front
                for target in self._targets(node, seat, armies, maybe_taken, source in self.hit)
                if target not in taken
            }
            if not front:
                break
            steps.append(front)
        return steps

    def _targets(
        self, node: int, seat: int, armies: int, maybe_taken: set[int], is_unruly: bool
    ) -> list[int]:
        enemies = [
            other
            for other in self.neighbours[node]
            if self.owners[other] != seat or other in self.hit
        ]
        if is_unruly:
            return enemies
        known = [
            (self.armies[other], other)
            for other in enemies
            if not (other in self.hit or other in maybe_taken or self.owners[other] in self.moved)
        ]
        weakest = min([(armies, -1), *known])
        return [other for other in enemies if (self._fewest_armies(other), other) <= weakest]

    def _fewest_armies(self, node: int) -> int:
        return 0 if node in self.hit else 1 if node in self.spent else self.armies[node]
