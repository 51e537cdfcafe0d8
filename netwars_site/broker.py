"""The embedded site's broker. kombu's own polls, which delays tasks or wastes an idle machine."""

from typing import Any

from kombu.transport import memory


class Channel(memory.Channel):
    def _get(self, queue: str, timeout: float | None = None) -> Any:
        # Each worker reads one queue, so waiting on this one neglects no other.
        return self._queue_for(queue).get(timeout=1)


class Transport(memory.Transport):
    Channel = Channel
    polling_interval = 0.001
