"""Django's Redis cache, with one client for the whole process."""

import functools
from typing import Any

from django.core.cache.backends.redis import RedisCache, RedisCacheClient
from redis import Redis


class _Client(RedisCacheClient):
    def get_client(self, key: object = None, *, write: bool = False) -> Redis:
        return _connect(self._servers[0])  # type: ignore[attr-defined]


class SharedRedisCache(RedisCache):
    """Django's own connects anew for each request, and builds a client for each command."""

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        self._class = _Client


@functools.cache
def _connect(url: str) -> Redis:
    return Redis.from_url(url)
