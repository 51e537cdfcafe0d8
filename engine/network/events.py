"""What happened in a move, in the form that pages animate."""

from collections.abc import Iterable, Iterator

import msgspec

from engine.network.kernel import log
from engine.network.state import seat_or_none


class Event(msgspec.Struct, tag=str.lower, rename="camel"):
    pass


class Battle(Event):
    seat: int
    source: int
    target: int
    defender: int
    volleys: list[tuple[int, int]]
    captured: bool
    source_armies: int
    target_armies: int
    incomes: list[int]


class Reinforce(Event):
    seat: int
    income: int
    nodes: list[tuple[int, int]]


class Turn(Event):
    seat: int
    round: int


class Out(Event):
    seat: int


class Left(Event):
    seat: int


class End(Event):
    winner: int | None


def read_log(notes: Iterable[log.Note], seat: int) -> Iterator[Event]:
    """The events of one move by `seat`."""
    incomes: dict[int, int] = {}
    pairs: list[tuple[int, int]] = []
    on_source = on_target = owner = 0
    for kind, first, second, third in notes:
        match kind:
            case log.VOLLEY | log.PLACED:
                pairs.append((first, second))
            case log.INCOME:
                incomes[first] = second
            case log.STACKS:
                on_source, on_target, owner = first, second, third
            case log.BATTLE:
                yield Battle(
                    seat=seat,
                    source=first,
                    target=second,
                    defender=third,
                    volleys=pairs,
                    captured=owner == seat,
                    source_armies=on_source,
                    target_armies=on_target,
                    incomes=list(incomes.values()),
                )
                pairs = []
            case log.REINFORCED:
                yield Reinforce(first, second, pairs)
                pairs = []
            case log.TURN:
                yield Turn(first, second)
            case log.OUT:
                yield Out(first)
            case log.END:
                yield End(seat_or_none(first))
