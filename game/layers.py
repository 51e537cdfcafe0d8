"""The embedded site's channel layer."""

import contextlib
import time
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer

_CLEANING_SECONDS = 10


class LocalLayer(InMemoryChannelLayer):
    """Channels' own walks every socket for each message, and starts a task for each recipient."""

    _cleaned_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._cleaned_at > _CLEANING_SECONDS:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in list(self.groups.get(group, ())):
            with contextlib.suppress(ChannelFull):
                await self.send(channel, message)
