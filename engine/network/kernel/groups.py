"""What a faction holds: its largest group, its borders and its income."""

from engine.jit import compiled, inlined
from engine.network.kernel import masks
from engine.network.kernel.masks import EMPTY, Mask
from engine.network.kernel.position import Board, Position


@inlined
def count_nodes(position: Position, seat: int) -> int:
    return masks.count(masks.read(position.held, seat))


@inlined
def enemies_of(board: Board, position: Position, node: int) -> Mask:
    """The neighbours of a node that belong to another faction."""
    own = masks.read(position.held, position.owners[node])
    return masks.without(masks.read(board.neighbours, node), own)


@inlined
def largest_group(board: Board, position: Position, seat: int) -> tuple[Mask, Mask]:
    """The group and its border nodes. Of equal groups, that with the lowest node number."""
    own = unvisited = masks.read(position.held, seat)
    largest = border = EMPTY
    while masks.count(unvisited) > masks.count(largest):
        before = unvisited
        node, unvisited = masks.pop_lowest(unvisited)
        frontier = masks.single(node)
        while masks.has_any(frontier):
            node, frontier = masks.pop_lowest(frontier)
            neighbours = masks.read(board.neighbours, node)
            frontier = masks.union(frontier, masks.common(neighbours, unvisited))
            unvisited = masks.without(unvisited, neighbours)
            border = masks.add_if(border, node, masks.has_any(masks.without(neighbours, own)))
        group = masks.without(before, unvisited)
        if masks.count(group) > masks.count(largest):
            largest = group
    return largest, masks.common(border, largest)


@compiled
def income(board: Board, position: Position, seat: int) -> int:
    return masks.count(largest_group(board, position, seat)[0])
