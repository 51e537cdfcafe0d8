"""The browser's settings. The server bounds them, and leaves their meaning to the browser."""

from typing import Annotated

import msgspec
from django.db import transaction

from game.refusals import Refusal
from netwars_site.accounts.models import User

MOST_KEYS = 64
MOST_BYTES = 8192

_Key = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z][A-Za-z0-9_.-]{0,39}\Z")]
_Text = Annotated[str, msgspec.Meta(max_length=100, pattern=r"\A[^\x00-\x1f]*\Z")]
_Whole = Annotated[int, msgspec.Meta(ge=-(2**53), le=2**53)]
_decoder = msgspec.json.Decoder(dict[_Key, bool | _Whole | float | _Text])


def change_preferences(user: User, body: bytes) -> None:
    """Merge in a JSON object of changed keys. Raises Refusal."""
    if len(body) > MOST_BYTES:
        raise Refusal("malformed", f"Settings are limited to {MOST_BYTES} bytes at a time.")
    try:
        changes = _decoder.decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal("malformed", f"Those settings can't be stored: {error}") from None
    # Locked, since two tabs may each change a key at once.
    with transaction.atomic():
        row = User.objects.filter(pk=user.pk)
        merged = row.select_for_update().get().preferences | changes
        if len(merged) > MOST_KEYS:
            raise Refusal("malformed", f"An account holds at most {MOST_KEYS} settings.")
        row.update(preferences=merged)
