"""Keeping moments of long games, so that neither playing nor seeking replays much.

A game has keyframes if its type has a `tally`. They take the place of its moves' snapshots, and
outlive its moves.
"""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from game.history import Moment
from game.models import Game, Keyframe

# Besides one at each turn, so that a turn of a thousand steps still loads quickly.
EVERY_MOVES = 50
# Once they are this many rounds old, or the game is over, keyframes are thinned.
_FRESH_ROUNDS = 20
_NEVER = 2**31 - 1
# A snapshot then stays only after this many keyframes or moves.
_KEPT_EVERY_FRAMES = 8
_KEPT_EVERY_MOVES = 200


class Turn(NamedTuple):
    """The start of a turn, or the end of the game."""

    cursor: int
    round: int
    seat: int | None
    scores: list[int]


def draft(game: Game, moment: Moment) -> Keyframe:
    assert game.type.tally is not None
    round_number, seat, scores = game.type.tally(moment.state)
    return Keyframe(
        game=game,
        number=moment.cursor,
        round=round_number,
        seat=seat,
        scores=scores,
        shown=moment.shown,
        snapshot=game.rules.dump(moment.state),
    )


def keep(game: Game, moment: Moment) -> None:
    if game.type.tally is None:
        return
    frame = draft(game, moment)
    frame.save()
    if frame.round % _FRESH_ROUNDS == 0:
        thin(game, frame.round - _FRESH_ROUNDS)


def draft_all(game: Game, moments: Iterable[Moment]) -> list[Keyframe]:
    """For a game that wasn't played here, from its every moment."""
    if (tally := game.type.tally) is None:
        return []
    turns = groupby(moments, lambda moment: tally(moment.state)[:2])
    return [draft(game, next(within)) for _, within in turns]


def copy(parent: Game, branch: Game, before: int) -> None:
    frames = list(parent.keyframes.filter(number__lt=before))
    for frame in frames:
        frame.pk, frame.game, frame.shown = None, branch, []
    Keyframe.objects.bulk_create(frames)


def thin(game: Game, before_round: int = _NEVER) -> None:
    """Drop most snapshots, but never the first or the last. A repeat drops no more."""
    if game.type.tally is None:
        return
    frames = game.keyframes.filter(seat__isnull=False, round__lt=before_round)
    snapshots = frames.filter(snapshot__isnull=False)
    held = set(snapshots.values_list("number", flat=True))
    kept, passed = [0], 0
    for number in frames.order_by("number").values_list("number", flat=True):
        is_due = passed >= _KEPT_EVERY_FRAMES or number - kept[-1] >= _KEPT_EVERY_MOVES
        if is_due and number in held:
            kept.append(number)
            passed = 0
        passed += 1
    snapshots.exclude(number__in=kept).update(snapshot=None)


def list_turns(game: Game) -> list[Turn]:
    rows = game.keyframes.order_by("number").values_list("number", "round", "seat", "scores")
    return [Turn(*next(within)) for _, within in groupby(rows, lambda row: row[1:3])]
