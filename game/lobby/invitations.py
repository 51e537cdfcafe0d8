"""Holding a chair for someone, and the limits that keep that from being spam."""

from email.utils import getaddresses

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from game import limits
from game.lobby import relations
from game.lobby.mail import addresses, letters
from game.lobby.models import Chair
from game.models import Player, new_public_id
from game.refusals import Refusal

HOST_LIMIT = "40/hour;150/day"
PAIR_LIMIT = "10/hour;25/day"
HOST_MAIL_LIMIT = "10/hour;20/day"
ADDRESS_LIMIT = "3/day;6/7 days"

_LONGEST_ADDRESS = 254


def invite(chair: Chair, invitee: Player | str) -> None:
    """Call while `changing` its table. Raises Refusal."""
    host = chair.table.host
    assert host is not None
    chairs = list(chair.table.chairs.all())
    if isinstance(invitee, Player):
        recipient = _hold_for_player(chair, chairs, host, invitee)
    elif host.user_id is None:
        raise Refusal("forbidden", "Sign in to invite by name or email, or send the table’s link.")
    elif "@" in invitee.lstrip("@"):
        recipient = _hold_for_address(chair, chairs, host, _read_address(invitee))
    elif named := relations.find_named(invitee.lstrip("@")):
        recipient = _hold_for_player(chair, chairs, host, named)
    else:
        raise Refusal("malformed", f"Nobody here is called “{invitee}”.")
    limits.spend("invitations", HOST_LIMIT, host.pk)
    chair.key = new_public_id()
    chair.save()
    # An address's owner may have blocked someone here. Refusing would say whose address it is.
    if recipient is None or not relations.is_kept_from(recipient, chairs):
        letters.record_invitation(chair, recipient)


def _hold_for_player(
    chair: Chair, chairs: list[Chair], host: Player, player: Player
) -> Player | None:
    if any(player.pk in (each.player_id, each.invited_id) for each in chairs):
        raise Refusal("malformed", f"{player} already has a seat at this table.")
    if relations.is_kept_from(player, chairs):
        raise Refusal("forbidden", f"{player} can’t be invited to this table.")
    limits.spend("invitations to one person", PAIR_LIMIT, f"{host.pk}.{player.pk}")
    chair.invited = player
    return player


def _hold_for_address(
    chair: Chair, chairs: list[Chair], host: Player, address: str
) -> Player | None:
    """Returns the address's owner, if it has one."""
    if not addresses.find_verified(host):
        raise Refusal("forbidden", "Confirm your own email address before inviting by email.")
    if any(each.address.lower() == address.lower() for each in chairs):
        raise Refusal("malformed", f"{address} is already invited to this table.")
    limits.spend("invitations by email", HOST_MAIL_LIMIT, host.pk)
    limits.spend("invitations to that address", ADDRESS_LIMIT, addresses.digest(address))
    chair.address = address
    return addresses.find_owner(address)


def _read_address(typed: str) -> str:
    """As typed or as pasted from a mail program: `Ada <ada@example.org>`."""
    found = [address for _, address in getaddresses([typed.removeprefix("mailto:")]) if address]
    address = found[0] if len(found) == 1 and len(found[0]) <= _LONGEST_ADDRESS else ""
    try:
        validate_email(address)
    except ValidationError:
        raise Refusal("malformed", f"“{typed}” isn’t one email address.") from None
    return address
