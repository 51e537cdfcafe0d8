"""Dice that are secret during a game and can be checked after it."""

import hashlib
import hmac
import secrets
from collections.abc import Sequence
from typing import TypedDict


class Secret(TypedDict):
    """32 random bytes, in hex, that roll every move from `first_move` until the next secret's."""

    first_move: int
    key: str


def new_secret(first_move: int = 1) -> Secret:
    return Secret(first_move=first_move, key=secrets.token_hex(32))


def commit_to(secret: Secret) -> str:
    return hashlib.sha256(bytes.fromhex(secret["key"])).hexdigest()


def seed_for(game_secrets: Sequence[Secret], move_number: int) -> int:
    """The first 8 bytes of HMAC-SHA256(secret, move number), both numbers big-endian."""
    key = next(each["key"] for each in reversed(game_secrets) if each["first_move"] <= move_number)
    digest = hmac.digest(bytes.fromhex(key), move_number.to_bytes(8), "sha256")
    return int.from_bytes(digest[:8])
