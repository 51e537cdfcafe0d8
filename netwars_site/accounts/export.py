"""Everything that the site holds about a person, as one zip."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

import msgspec
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount

from game import history
from game.lobby.export import describe_player
from game.models import Game, Move, Player, Seat
from ladder.export import list_files as _ladder_files
from netwars_site.accounts.models import User
from replays.files import dump_replay

# A path in the zip, and its bytes.
File = tuple[str, bytes]


def export_data(user: User) -> bytes:
    parts = (_account_files, _game_files, _uploaded_files, _people_files, _ladder_files)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for list_files in parts:
            for path, content in list_files(user):
                archive.writestr(path, content)
    return packed.getvalue()


def _account_files(user: User) -> Iterator[File]:
    addresses = EmailAddress.objects.filter(user=user)
    connections = SocialAccount.objects.filter(user=user)
    account = {
        "name": user.username,
        "joined": user.date_joined,
        "last_signed_in": user.last_login,
        "addresses": list(addresses.values("email", "verified")),
        "providers": list(connections.values("provider", "uid", "date_joined", "extra_data")),
    }
    yield "account.json", _dump(account)
    settings = {"game_visibility": user.game_visibility, "preferences": user.preferences}
    yield "settings.json", _dump(settings)


def _game_files(user: User) -> Iterator[File]:
    seats = Seat.objects.filter(player__user=user).select_related("game").order_by("game_id")
    index = []
    for seat in seats.iterator():
        game = seat.game
        # A replay holds the dice secret and the map number.
        if game.finished_at and game.shown_map_number is not None:
            path, content = f"replays/{game.public_id}.json", dump_replay(game)
        else:
            path, content = f"moves/{game.public_id}.json", _dump(_describe_play(seat))
        yield path, content
        index.append(
            {
                "file": path,
                "title": game.title,
                "kind": game.kind,
                "visibility": game.visibility,
                "seat": seat.number,
                "started": game.started_at,
                "finished": game.finished_at,
            }
        )
    yield "games.json", _dump(index)


def _uploaded_files(user: User) -> Iterator[File]:
    for game in Game.objects.filter(upload__player__user=user).iterator():
        yield f"uploads/{game.public_id}.json", dump_replay(game)


def _people_files(user: User) -> Iterator[File]:
    if player := Player.objects.filter(user=user).first():
        people = {
            "following": list(player.follows.values_list("followed__user__username", flat=True)),
            "blocking": list(player.blocks.values_list("blocked__user__username", flat=True)),
            "chat": list(player.chat_lines.values("game__public_id", "sent_at", "text")),
        }
        yield "people.json", _dump(people)
        if lobby := describe_player(player):
            yield "lobby.json", _dump(lobby)


def _describe_play(seat: Seat) -> dict[str, Any]:
    """Only this seat's moves, since a rule set may hide the others'."""
    game = seat.game
    rows = Move.objects.filter(game_id=game.pk).order_by("number")
    moves = history.unpack_moves(game) if game.finished_at else rows.values_list("seat", "action")
    return {
        "ruleset": game.ruleset,
        "settings": game.settings,
        "map_number": game.shown_map_number,
        "seat": seat.number,
        "moves": [action for mover, action in moves if mover == seat.number],
    }


def _dump(content: Any) -> bytes:
    return msgspec.json.format(msgspec.json.encode(content))
