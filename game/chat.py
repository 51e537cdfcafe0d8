"""Talk at the table. Only the players hear it."""

import unicodedata

from django.db.models import QuerySet

from game import broadcast, limits, wire
from game.models import Block, ChatLine, Game, Player, Report
from game.refusals import Refusal

MAX_LINE = 200
MAX_REASON = 1000
_SHOWN_LINES = 100
# These would let a line rewrite the text round it. Joiners stay, for emoji and Persian.
_DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def say(game: Game, seat: int, author: Player, typed: str) -> None:
    """Raises Refusal."""
    if not game.is_between_people:
        raise Refusal("forbidden", "There is nobody else at this table.")
    text = _tidy(typed)
    if not 0 < len(text) <= MAX_LINE:
        raise Refusal("malformed", f"A line of chat has 1 to {MAX_LINE} characters.")
    limits.spend("lines of chat", "8/10 seconds;300/hour", author.pk)
    line = ChatLine.objects.create(game=game, seat=seat, author=author, text=text)
    listeners = game.seats.exclude(player__blocks__blocked=author).values_list("number", flat=True)
    broadcast.publish_texts(game, dict.fromkeys(listeners, _encode([line])))


def encode_history(game: Game, listener: Player) -> str:
    return _encode(_recent(game.chat.exclude(author__blocked_by__blocker=listener)))


def block(player: Player, other: Player) -> None:
    Block.objects.get_or_create(blocker=player, blocked=other)


def report(game: Game, player: Player, other: Player, reason: str) -> None:
    """Raises Refusal."""
    if len(reason) > MAX_REASON:
        raise Refusal("oversized", f"A report's reason has at most {MAX_REASON:,} characters.")
    limits.spend("reports", "10/day", player.pk)
    lines = _recent(game.chat.select_related("author__user"))
    Report.objects.create(
        reporter=player,
        reported=other,
        game=game,
        reason=_tidy(reason),
        quoted_chat="\n".join(f"{line.author}: {line.text}" for line in lines),
    )


def _recent(lines: QuerySet[ChatLine]) -> list[ChatLine]:
    return list(lines.order_by("-pk")[:_SHOWN_LINES])[::-1]


def _encode(lines: list[ChatLine]) -> str:
    return wire.encode(wire.Chat([wire.Line(line.pk, line.seat, line.text) for line in lines]))


def _tidy(typed: str) -> str:
    letters = (" " if unicodedata.category(each) == "Cc" else each for each in typed)
    return " ".join("".join(letters).translate(_DIRECTION_MARKS).split())
