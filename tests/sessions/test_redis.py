"""Several workers on one real Redis."""

import asyncio
import sys
from contextlib import AsyncExitStack

import pytest

from nlu import ConversationAgent, NluError
from nlu.dialog.state import Session
from nlu.sessions import Bounds, Key, StoreError
from nlu.sessions.redis import RedisStore
from tests.conversing import Gate, Speaker, soon

HOLDS_A_SESSION = """
import asyncio, sys
from nlu.sessions import Bounds, Key
from nlu.sessions.redis import RedisStore

async def hold():
    async with RedisStore(sys.argv[1], Bounds(), lease_seconds=0.5).queue(Key("t", "s")):
        print("holding", flush=True)
        await asyncio.Event().wait()

asyncio.run(hold())
"""


@pytest.fixture
async def worker(redis_server, clock):
    async with AsyncExitStack() as stack:

        async def start(**arguments):
            agent = ConversationAgent(sessions=redis_server.url, clock=clock, **arguments)
            return Speaker(await stack.enter_async_context(agent))

        yield start


async def test_any_worker_takes_any_turn(worker):
    one, two = await worker(), await worker()
    await one("查看1号机器人状态")
    assert (await two("让它暂停")).frames[0].slots["robot_id"] == "robot_001"
    assert len(await one.agent.get_history("s")) == 4


async def test_a_confirmation_is_released_once(worker):
    workers = [await worker(), await worker()]
    await workers[0]("所有机器人回去充电")
    responses = await asyncio.gather(*(say("确认") for say in workers * 3))
    assert [response.decision for response in responses].count("act") == 1


async def test_a_retry_on_another_worker_acts_once(worker):
    gate = Gate(lambda frame: False)
    workers = [await worker(authorize=gate), await worker(authorize=gate)]
    request = workers[0].request("给大堂安排一次深度清洁")
    first, second = await asyncio.gather(*(say.agent.chat(request, idempotency_key="k") for say in workers))
    assert first == second
    assert len(gate.passed) == 1


async def test_a_timer_fires_once_and_is_heard_on_every_worker(worker, clock):
    gate = Gate(lambda frame: False)
    workers = [await worker(authorize=gate) for _ in range(3)]
    listeners = [say.agent.notices() for say in workers]
    await workers[0]("十分钟后关闭卧室灯")
    gate.passed.clear()
    clock.move(600)
    assert len({(await soon(anext(listener))).id for listener in listeners}) == 1
    for say in workers:
        await say.agent.aclose()
    assert len(gate.passed) == 1


async def test_a_stop_overtakes_a_turn_on_another_worker(worker):
    gate = Gate(lambda frame: frame.intent == "HassTurnOn")
    one, two = await worker(authorize=gate), await worker()
    slow = asyncio.create_task(one("打开客厅灯"))
    await soon(gate.reached.wait())
    assert (await soon(two("让1号停下"))).decision == "act"
    assert await two.sees("robot_001") == "idle"
    gate.opened.set()
    await slow


async def test_a_session_goes_on_after_its_worker_is_killed(worker, redis_server):
    say = await worker()
    await say("查看1号机器人状态")
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", HOLDS_A_SESSION, redis_server.url, stdout=-1)
    try:
        assert await soon(process.stdout.readline()) == b"holding\n"
        turn = asyncio.create_task(say("它还有多少电"))
        await asyncio.wait([turn], timeout=0.1)
        assert not turn.done()
    finally:
        process.kill()
        await process.wait()
    assert (await soon(turn)).frames[0].slots["robot_id"] == "robot_001"


async def test_a_worker_that_lost_its_place_cannot_save(redis_server):
    store = RedisStore(redis_server.url, Bounds())
    await store.open(print)
    async with store.queue(Key("t", "s")) as stalled:
        await store.redis.zadd(stalled.leases, {stalled.ticket: 1})  # its lease ran out long ago
        async with store.queue(Key("t", "s")) as place:
            assert place.first
            with pytest.raises(StoreError, match="lost its place"):
                await stalled.save(Session())
    await store.close()


async def test_with_redis_down_only_questions_and_named_stops_go(worker, redis_server):
    say = await worker()
    await say("查看2号机器人状态", "所有机器人回去充电")
    redis_server.stop()
    for message in ("确认", "让它停下", "打开客厅灯", "十分钟后关闭卧室灯"):
        response = await say(message)
        assert (response.decision, response.actions_taken) == ("decline", [])
        assert "暂时用不了" in response.message
    assert "78%" in (await say("1号机器人还有多少电")).message
    await say.agent.chat(say.request("让1号机器人停下"), idempotency_key="k")
    assert await say.sees("robot_001") == "idle"

    redis_server.start()
    assert (await say("打开客厅灯")).decision == "act"


async def test_a_newer_format_is_refused(worker, redis_server):
    with redis_server.client() as client:
        client.set("tingdong:version", 2)
    with pytest.raises(NluError, match="version 2 is newer"):
        await worker()
