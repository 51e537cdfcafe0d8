"""Positions drawn as text: `R3-G1-G0` is a line of three nodes, with their owners and armies."""

from engine.network.kernel.position import new_board, new_position
from engine.network.settings import Settings
from engine.network.state import State

SEATS = "RGYB"


class DrawnSettings(Settings, frozen=True):
    count: int = 0

    @property
    def nodes(self):
        return self.count


def draw(text, *, also_linked=(), win_at=None, people=(0,), seat=0, round=1):
    stacks = text.split("-")
    links = [(node, node + 1) for node in range(len(stacks) - 1)] + list(also_linked)
    board = new_board(len(stacks), links, len(SEATS), win_at or len(stacks))
    owners = [SEATS.index(stack[0]) for stack in stacks]
    position = new_position(board, owners, [int(stack[1:]) for stack in stacks])
    position["people"] = sum(1 << person for person in people)
    position["seat"], position["round"] = seat, round
    return State(DrawnSettings(factions=len(SEATS), count=len(stacks)), 1, board, position)


def show(state):
    stacks = zip(state.owners, state.armies, strict=True)
    return "-".join(f"{SEATS[owner]}{armies}" for owner, armies in stacks)
