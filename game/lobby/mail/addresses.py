"""Where a person's mail goes, and which of it they want."""

import hashlib
from collections.abc import Collection, Iterable

from allauth.account.models import EmailAddress
from django.core import signing
from django.db import transaction
from django.db.models import Q, QuerySet
from django.urls import reverse

from game.lobby.models import OptOut, Topic
from game.models import Player

# A player's id, or the digest of an address that has no account.
Subscriber = int | str

_SALT = "lobby.unsubscribe"


def find_verified(player: Player) -> str | None:
    own = _verified().filter(user_id=player.user_id).order_by("-primary")
    return own.values_list("email", flat=True).first() if player.user_id else None


def find_owner(address: str) -> Player | None:
    found = _verified().filter(email=address.lower()).first()
    return Player.objects.get_or_create(user_id=found.user_id)[0] if found else None


def digest(address: str) -> str:
    return hashlib.sha256(address.lower().encode()).hexdigest()


def list_wanted(player: Player | None, address: str | None) -> list[str]:
    """An address that said no before it had an account has still said no."""
    refused = set(_opt_outs(player, address).values_list("topic", flat=True))
    return [topic for topic in Topic.values if topic not in refused]


@transaction.atomic
def choose_topics(player: Player, wanted: Collection[str]) -> None:
    _opt_outs(player, find_verified(player)).filter(topic__in=wanted).delete()
    unsubscribe(player.pk, (topic for topic in Topic.values if topic not in wanted))


def unsubscribe(subscriber: Subscriber, topics: Iterable[str]) -> None:
    if isinstance(subscriber, str):
        rows = [OptOut(address_digest=subscriber, topic=topic) for topic in topics]
    else:
        # A deleted account's link still has to answer.
        players = Player.objects.filter(pk=subscriber)
        rows = [OptOut(player=player, topic=topic) for topic in topics for player in players]
    OptOut.objects.bulk_create(rows, ignore_conflicts=True)


def make_unsubscribe_path(player: Player | None, address: str, topic: str) -> str:
    subscriber = player.pk if player else digest(address)
    token = signing.Signer(salt=_SALT).sign_object([subscriber, topic])
    return reverse("unsubscribe", args=[token])


def read_token(token: str) -> tuple[Subscriber, Topic]:
    """Raises BadSignature."""
    subscriber, topic = signing.Signer(salt=_SALT).unsign_object(token)
    return subscriber, Topic(topic)


def _verified() -> QuerySet[EmailAddress]:
    return EmailAddress.objects.filter(verified=True, user__is_active=True)


def _opt_outs(player: Player | None, address: str | None) -> QuerySet[OptOut]:
    whose = Q(player=player) if player else Q(pk__in=[])
    return OptOut.objects.filter(whose | Q(address_digest=digest(address)) if address else whose)
