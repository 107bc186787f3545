"""One suite for the three stores."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from nlu import ConversationRequest, Frame, Notice
from nlu.dialog.state import Change, Message, Moment, Pending, Session, Swap, Timer
from nlu.sessions import Bounds, Key, make_store
from nlu.verdict import Gap, Step
from tests.conversing import soon

KEY = Key("tower", "s")


@pytest.fixture(params=["memory", "sqlite", "redis"])
async def store(request, tmp_path):
    if request.param == "redis":
        address = request.getfixturevalue("redis_server").url
    else:
        address = "memory" if request.param == "memory" else f"sqlite:///{tmp_path}/sessions.db"
    store = make_store(address, Bounds())
    store.heard = asyncio.Queue()
    await store.open(store.heard.put_nowait)
    yield store
    await store.close()


def saying(text):
    return Session(history=(Message("user", text, "2026-03-11T10:00:00+08:00"),))


def timer(id, tenant_id="tower", seconds=60, paused=False):
    request = ConversationRequest(session_id="s", message="十分钟后关灯", context={"area": "客厅", "satellite": "a"})
    frames = (Frame("HassTurnOff", {"area": "客厅"}, ["light.a"]),)
    started = Moment(1000.5)
    return Timer(
        id=id,
        tenant_id=tenant_id,
        request=request,
        started=started,
        seconds=seconds,
        length=60,
        paused=paused,
        frames=frames,
    )


async def save(store, key, session):
    async with store.queue(key) as place:
        await place.wait()
        await place.save(session)


async def test_a_session_comes_back_whole(store):
    frame = Frame("update_schedule", {"weekdays": [1, 2], "time": "08:00", "urgent": True, "floor": -1})
    session = replace(
        saying("'; DROP TABLE sessions; --\x00😀"),
        last_heard=Moment(1.5, 2.5),
        question=Step(frame, "ask", "ambiguous", Gap("zone_id", "走廊", ("a", "b"), (1, 10))),
        pending=Pending(
            steps=(Step(frame, "confirm", later=(frame,)),), user_id="u", asked=Moment(3), continuation={"a": [1]}
        ),
        changes=(Change(frame=frame, ids=("a",), back=(frame,), swaps=(Swap(timer("t"), None),)),),
    )
    assert await store.load(KEY) is None
    await save(store, KEY, session)
    assert await store.load(KEY) == session
    async with store.queue(KEY) as place:
        assert await place.wait() == session


async def test_tenants_and_ids_never_run_together(store):
    keys = [Key("a", "b:c"), Key("a:b", "c"), Key("b", "b:c"), Key('a", "b', "c")]
    for key in keys:
        await save(store, key, saying(repr(key)))
    assert [await store.load(key) for key in keys] == [saying(repr(key)) for key in keys]
    assert sorted(await store.tenants_of("b:c")) == ["a", "b"]

    await save(store, keys[0], None)
    assert await store.load(keys[0]) is None
    assert await store.tenants_of("b:c") == ["b"]


async def test_places_are_served_one_at_a_time_in_order(store):
    async def append(number):
        async with store.queue(KEY) as place:
            session = await place.wait()
            await asyncio.sleep(0)
            await place.save(session.having(Message("user", str(number), "")))

    await soon(asyncio.gather(*map(append, range(12))))
    assert [message.content for message in (await store.load(KEY)).history] == [str(n) for n in range(12)]


async def test_another_session_does_not_wait(store):
    async with store.queue(KEY) as first, store.queue(KEY) as second, store.queue(Key("flat", "s")) as other:
        assert (first.first, second.first, other.first) == (True, False, True)
        await soon(other.wait())


async def test_one_who_leaves_the_queue_holds_nobody_up(store):
    async def wait(joined):
        async with store.queue(KEY) as place:
            joined.set()
            await place.wait()

    async with store.queue(KEY):
        waiting = []
        for _ in range(2):
            waiting.append(asyncio.create_task(wait(joined := asyncio.Event())))
            await joined.wait()
        waiting[0].cancel()
    await soon(waiting[1])


async def test_only_a_place_that_interrupts_supersedes(store):
    async with store.queue(KEY, interrupts=True) as place:
        superseded = asyncio.create_task(place.superseded())
        async with store.queue(KEY):
            await asyncio.wait([superseded], timeout=0.15)
            assert not superseded.done()
            async with store.queue(KEY, interrupts=True):
                await soon(superseded)


async def test_timers_are_listed_by_tenant_and_by_when_they_are_due(store):
    late, early, paused, foreign = timer("l", seconds=90), timer("e"), timer("p", paused=True), timer("f", "flat", 70)
    for each in (late, early, paused, foreign):
        assert await store.swap_timer(Swap(None, each))
    assert sorted(await store.timers("tower"), key=lambda each: each.id) == [early, late, paused]
    assert await store.due_timers(1060) == []
    assert await store.due_timers(1060.5) == [early]
    assert await store.due_timers(1e12) == [early, foreign, late]


async def test_of_those_who_race_for_a_timer_one_wins(store):
    await store.swap_timer(Swap(None, timer("old")))
    won = await asyncio.gather(*(store.swap_timer(Swap(timer("old"), timer(f"new{n}"))) for n in range(8)))
    assert sum(won) == 1
    assert [each.id for each in await store.due_timers(1e12)] == [f"new{won.index(True)}"]


async def test_a_name_is_claimed_once(store):
    held = await asyncio.gather(*(store.claim("名", f"值{n}", 60) for n in range(8)))
    winner = f"值{held.index(None)}"
    assert held.count(winner) == 7
    assert await store.claim("名", "done", 60, overwrite=True) == winner
    assert await store.claim("名", "again", 60) == "done"


async def test_a_notice_is_heard(store):
    notice = Notice(kind="timer", tenant_id="tower", session_id="s", message="到了", timestamp=datetime.now(UTC))
    await store.publish(notice)
    assert await soon(store.heard.get()) == notice
