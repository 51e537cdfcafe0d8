"""What a move does, in plain words. Every claim is read from the position."""

from collections.abc import Iterator

from engine.network.coach.core.outcomes import settle_margin
from engine.network.coach.players import Move
from engine.network.kernel import masks
from engine.network.kernel.bots import NO_TARGET, choose_target, list_stacks
from engine.network.kernel.groups import count_nodes, enemies_of, income, largest_group
from engine.network.kernel.position import Board, Position
from engine.network.odds import capture_chance
from engine.network.settings import FACTION_NAMES


def explain(board: Board, position: Position, move: Move) -> str:
    """A phrase that can follow the move's name. For an attack, it assumes the capture."""
    if move is None:
        return _explain_ending(board, position)
    return next(_attack_reasons(board, position, *move))


def _explain_ending(board: Board, position: Position) -> str:
    armies = income(board, position, position.seat)
    collects = f"collects {armies} {'army' if armies == 1 else 'armies'}"
    if list_stacks(board, position) == masks.EMPTY:
        return f"{collects}: you have no attack left"
    return f"keeps your stacks in place and {collects}"


def _attack_reasons(board: Board, before: Position, source: int, target: int) -> Iterator[str]:
    """The most telling first."""
    seat, rival = int(before.seat), int(before.owners[target])
    attackers, defenders = int(before.armies[source]), int(before.armies[target])
    name, after = FACTION_NAMES[rival], before.copy()
    settle_margin(board, after, source, target, max(attackers - max(defenders, 1), 1))
    mine, theirs = ([income(board, at, who) for at in (before, after)] for who in (seat, rival))
    odds = capture_chance(attackers, defenders)
    if after.winner == seat:
        yield "takes the last node that you need to win"
    if count_nodes(after, rival) == 0:
        yield f"knocks {name} out"
    if mine[1] > mine[0] + 1:
        yield f"joins {_name_groups(board, before, target)}: income {mine[0]} → {mine[1]}"
    if theirs[1] < theirs[0] - 1:
        yield f"splits {name}'s group: its income {theirs[0]} → {theirs[1]}"
    if (needed := board.win_at - count_nodes(before, rival)) <= board.win_at // 4:
        yield f"holds back {name}, who needs {needed} more to win"
    prey = choose_target(board, before, target)
    if prey != NO_TARGET and before.owners[prey] == seat:
        yield f"strikes first at {name}'s {defenders}, which threatens your {before.armies[prey]}"
    if odds < 0.5 and defenders > 1:
        yield f"wears down {name}'s {defenders}, with a {odds:.0%} chance of taking it"
    borders = [masks.count(largest_group(board, at, seat)[1]) for at in (before, after)]
    if mine[1] > mine[0] and borders[1] < borders[0]:
        yield f"shortens your border: {borders[0]} → {borders[1]} nodes to reinforce"
    if mine[1] > mine[0]:
        yield f"grows your largest group: income {mine[0]} → {mine[1]}"
    if theirs[1] < theirs[0]:
        yield f"cuts {name}'s income: {theirs[0]} → {theirs[1]}"
    if defenders == 0:
        yield "takes an empty node without loss"
    if enemies_of(board, after, source) == masks.EMPTY:
        yield "moves your stack up, and leaves no enemy behind it"
    yield f"takes a node from {name}, {attackers} against {defenders}"


def _name_groups(board: Board, position: Position, target: int) -> str:
    """How to call the mover's groups that touch the target."""
    rest, seat, touching = position.copy(), position.seat, []
    while count_nodes(rest, seat):
        group = largest_group(board, rest, seat)[0]
        touching.append(masks.has_any(masks.common(group, masks.read(board.neighbours, target))))
        rest.held[seat] ^= group
    if touching == [True, True]:
        return "your two groups"
    return f"{sum(touching)} of your groups"
