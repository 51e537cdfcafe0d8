"""Following, blocking, and one person's record against another."""

from collections.abc import Sequence

from django.contrib.auth import get_user_model
from django.db.models import Count, F, OuterRef, Q, Subquery

from game import history
from game.lobby.models import Chair, Placing
from game.models import Block, Follow, Game, Player
from game.refusals import Refusal

MOST_FOLLOWED = 500


def find_named(name: str) -> Player | None:
    """An account that has never played gets its player record now."""
    user = get_user_model().objects.named(name).filter(is_active=True).first()
    return Player.objects.get_or_create(user=user)[0] if user else None


def list_avoided(player: Player) -> set[int]:
    """The ids of those whom the player blocks, and of those who block the player."""
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player))
    return {each for pair in blocks.values_list("blocker", "blocked") for each in pair} - {
        player.pk
    }


def is_kept_from(player: Player, chairs: Sequence[Chair]) -> bool:
    present = {chair.player_id or chair.invited_id for chair in chairs}
    return not present.isdisjoint(list_avoided(player))


def follow(player: Player, other: Player) -> None:
    """Raises Refusal."""
    if other.pk in list_avoided(player):
        raise Refusal("forbidden", f"You can’t follow {other}.")
    if player.follows.count() >= MOST_FOLLOWED:
        raise Refusal("limited", f"You can follow at most {MOST_FOLLOWED} people.")
    Follow.objects.get_or_create(follower=player, followed=other)


def list_followed(player: Player) -> list[str]:
    """Their names, the latest first."""
    follows = player.follows.filter(followed__user__is_active=True).order_by("-pk")
    return list(follows.values_list("followed__user__username", flat=True))


def unfollow(player: Player, other: Player) -> None:
    player.follows.filter(followed=other).delete()


def unblock(player: Player, other: Player) -> None:
    player.blocks.filter(blocked=other).delete()


def inherit_blocks(guest: Player, player: Player) -> None:
    """Signing in neither lifts a guest's blocks nor escapes those against them."""
    for block in guest.blocks.exclude(blocked=player):
        Block.objects.get_or_create(blocker=player, blocked_id=block.blocked_id)
    for block in guest.blocked_by.exclude(blocker=player):
        Block.objects.get_or_create(blocker_id=block.blocker_id, blocked=player)


def record_placings(game: Game) -> None:
    ranks = history.final_outcome(game).ranks
    placings = (Placing(seat=seat, rank=ranks[seat.number]) for seat in game.seats.all())
    Placing.objects.bulk_create(placings, ignore_conflicts=True)


def count_record(player: Player, other: Player) -> dict[str, int]:
    """How often the player finished ahead of, level with and behind the other."""
    theirs = Placing.objects.filter(seat__game=OuterRef("seat__game"), seat__player=other)
    own = Placing.objects.filter(seat__player=player)
    return own.annotate(other=Subquery(theirs.values("rank")[:1])).aggregate(
        ahead=Count("pk", filter=Q(rank__lt=F("other"))),
        level=Count("pk", filter=Q(rank=F("other"))),
        behind=Count("pk", filter=Q(rank__gt=F("other"))),
    )
