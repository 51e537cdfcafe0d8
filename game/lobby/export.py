"""The lobby's part of a person's data download."""

from typing import Any

from game.lobby import listings
from game.models import Player


def describe_player(player: Player) -> dict[str, Any]:
    """Only the parts that hold something."""
    invited = player.hosted.filter(chairs__address__gt="")
    parts = {
        "tables": [
            {name: card[name] for name in ("url", "title", "pace", "people", "is_invitation")}
            for card in listings.list_own_tables(player)
        ],
        "invited_addresses": list(invited.values_list("chairs__address", flat=True)),
        "mail_turned_off": list(player.opt_outs.values_list("topic", flat=True)),
    }
    return {name: part for name, part in parts.items() if part}
