import asyncio
import contextlib

import pytest

from benchmarks.servers import running_redis
from game.layers import RelayLayer
from game.outages import OUTAGES


@pytest.fixture
def redis(find_program):
    find_program("redis-server")
    with running_redis() as server:
        yield server


async def join(layer, group):
    channel = await layer.new_channel()
    await layer.group_add(group, channel)

    async def hear(patience=10):
        async with asyncio.timeout(patience):
            return (await layer.receive(channel))["number"]

    return hear


async def send_until_heard(layer, group, hear):
    """A subscription takes effect a moment after it is asked for."""
    async with asyncio.timeout(20):
        while True:
            with contextlib.suppress(TimeoutError, *OUTAGES):
                await layer.group_send(group, {"number": -1})
                return await hear(patience=0.2)
            await asyncio.sleep(0.05)


async def hear_news(hear):
    while (number := await hear()) == -1:
        pass
    return number


def test_each_process_hears_its_groups_once_and_in_order(redis):
    async def run():
        here, there = RelayLayer(redis.url), RelayLayer(redis.url)
        near, far, apart = await join(here, "a"), await join(there, "a"), await join(there, "b")
        await send_until_heard(here, "a", far)
        await asyncio.gather(*(here.group_send("a", {"number": number}) for number in range(50)))
        await there.group_send("a", {"number": 50})
        await there.group_send("b", {"number": 51})
        heard_near = [await hear_news(near) for _ in range(51)]
        heard_far = [await hear_news(far) for _ in range(51)]
        heard_far.remove(50)
        return heard_near, heard_far, await apart()

    assert asyncio.run(run()) == ([*range(51)], [*range(50)], 51)


def test_groups_are_heard_again_once_redis_is_back(redis):
    async def run():
        here, there = RelayLayer(redis.url), RelayLayer(redis.url)
        before = await join(there, "a")
        redis.kill()
        during = await join(there, "b")
        redis.start()
        return await send_until_heard(here, "a", before), await send_until_heard(here, "b", during)

    assert asyncio.run(run()) == (-1, -1)
