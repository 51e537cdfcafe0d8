"""Help with the position in hand. Answers come from the search queue, so no move waits for one."""

from django.db import transaction

from game import access, broadcast, history, limits, wire
from game.access import Assist
from game.models import Game, Player
from game.queues import enqueue
from game.refusals import Refusal
lazy from game.tasks import answer_assist

# Asking whether the sweep is on offer isn't using it.
SWEEP_OFFER = "sweep-offer"

_HINT_LIMIT = "40/minute;600/hour"
_OTHER_LIMIT = "2400/minute"


def ask(game: Game, seat: int, player: Player, question: str, after: int) -> None:
    """Raises Refusal."""
    if question not in game.type.assists:
        known = ", ".join(game.type.assists) or "none"
        raise Refusal("malformed", f"The assists are {known}.")
    assist = Assist.SWEEP if question == SWEEP_OFFER else Assist(question)
    access.check_assist(game, player, assist)
    if assist == Assist.HINTS:
        limits.spend("hints", _HINT_LIMIT, player.pk)
    else:
        limits.spend("assists", _OTHER_LIMIT, player.pk)
    enqueue(answer_assist, game.pk, seat, question, after)


def answer(game: Game, seat: int, question: str, after: int) -> None:
    """A question about a position that has passed is dropped."""
    moment = history.load_latest(game)
    if moment.cursor != after or game.rules.options(moment.state, seat) is None:
        return
    found = game.type.assists[question](moment.state)
    if question != SWEEP_OFFER and question not in game.assists_used:
        record_use(game, question)
    broadcast.publish_texts(game, {seat: wire.encode(wire.AssistAnswer(question, after, found))})


@transaction.atomic
def record_use(game: Game, assist: str) -> None:
    row = Game.objects.select_for_update(no_key=True).filter(pk=game.pk)
    row.update(assists_used=sorted({*row.values_list("assists_used", flat=True).get(), assist}))
