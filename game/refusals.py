from typing import Literal

Code = Literal["malformed", "oversized", "stale", "illegal", "forbidden", "unavailable", "limited"]


class Refusal(Exception):
    """A request that changed nothing. The reason is a sentence for the player."""

    def __init__(self, code: Code, reason: str) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
