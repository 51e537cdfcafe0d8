import pytest

from benchmarks.servers import find_postgresql, running_postgresql, running_redis


@pytest.fixture
def servers(find_program):
    """A PostgreSQL and a Redis of the test's own, and the variables that point a site at them."""
    find_program(find_postgresql() or "postgres")
    find_program("redis-server")
    with running_postgresql() as postgresql, running_redis() as redis:
        urls = {"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url}
        yield {"postgresql": postgresql, "redis": redis}, urls
