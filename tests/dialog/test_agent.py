"""The agent's own surface: history, events, interruption, streams and retries."""

import asyncio
import sys

import pytest

from nlu import BlockingAgent, ConversationAgent, ConversationRequest, Engine, IntentSlots, NluError
from nlu.dispatch.settings import ServerSettings
from tests.conversing import Gate, Speaker, soon


async def contents(agent):
    return [message["content"] for message in await agent.get_history("s", 100)]


async def test_a_response_lists_its_calls_and_says_that_it_was_simulated(say):
    response = await say("查看1号机器人状态", "让它去充电")
    assert "gaoxian_return_to_dock" in [call["tool"] for call in response.actions_taken]
    assert (response.intent, response.decision, response.simulated) == ("control_robot", "act", True)
    assert IntentSlots(**response.frames[0].slots).robot_id == "robot_001"


async def test_history_is_oldest_first_and_bounded(say, agent):
    response = await say(*["你好"] * 30, "现在几点")
    assert len(await agent.get_history("s", 100)) == 50
    assert len(await agent.get_history("s")) == 20
    assert await agent.get_history("s", 0) == []
    assert await agent.get_history("s", 2) == [
        {"role": "user", "content": "现在几点", "timestamp": "2026-03-11T10:00:00+08:00"},
        {"role": "assistant", "content": response.message, "timestamp": "2026-03-11T10:00:00+08:00"},
    ]


async def test_clearing_forgets_the_referents(say, agent):
    await say("查看1号机器人状态")
    assert (await agent.clear_session("s"), await agent.clear_session("s")) == (True, False)
    assert (await say("让它去充电")).decision == "ask"


async def test_nothing_crosses_tenants(say, agent):
    await say("让1号暂停")
    other = Speaker(agent, tenant_id="other")
    assert (await other("让它去充电")).decision == "ask"
    assert await other.sees("robot_001") == "working"
    assert (await agent.get_history("s", tenant_id="other"))[0]["content"] == "让它去充电"
    with pytest.raises(NluError, match="give tenant_id"):
        await agent.get_history("s")


@pytest.mark.parametrize("message", ["", "  ", "\x00\x1b[2J", "\ud800", "{what}[{does}]", "😀" * 1000])
async def test_odd_text_is_declined(say, message):
    response = await say(message)
    assert response.decision == "decline"
    assert response.model_dump_json()


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"message": "灯" * 1001}, "1,000"),
        ({"message": None}, "message"),
        ({"session_id": ""}, "session_id"),
        ({"session_id": "\ud800"}, "session_id"),
        ({"tenant_id": "nobody"}, "nobody"),
        ({"context": {"now": "yesterday"}}, "now"),
        ({"context": {"area": 3}}, "context.area"),
        ({"context": {"own": object()}}, "context"),
    ],
)
async def test_a_bad_request_is_an_error_that_names_the_cause(fields, complaint):
    async with ConversationAgent(Engine("eval/sites/tower.yaml")) as agent:
        with pytest.raises(NluError, match=complaint):
            await agent.chat(ConversationRequest.from_dict({"session_id": "s", "message": "你好"} | fields))


async def test_an_event_gives_a_referent_and_a_next_step_and_never_acts(say, agent):
    await say("查看1号机器人状态")
    notices, elsewhere = agent.notices("s"), agent.notices(tenant_id="other")
    notice = await agent.notify("s", "2号机器人出故障了，让它回去充电", tenant_id="t")
    assert await soon(anext(notices)) == notice
    assert (notice.actions_taken, await say.sees("robot_002")) == ([], "working")
    assert notice.suggestions == ["查看2号机器人的状态", "让2号机器人停下"]
    assert (await say("让它停下")).frames[0].slots["robot_id"] == "robot_002"
    await agent.aclose()
    assert [each async for each in elsewhere] == []


async def test_an_event_that_is_no_command_still_names_its_robot(say, agent):
    await say("查看1号机器人状态")
    await agent.notify("s", "2号已完成大堂的清洁", tenant_id="t")
    assert (await say("让它回去充电")).frames[0].slots["robot_id"] == "robot_002"


async def test_an_event_can_name_its_things_by_id(say, agent):
    await agent.notify("s", "电量低", tenant_id="t", about=["robot_002"])
    assert (await say("让它回去充电")).frames[0].slots["robot_id"] == "robot_002"
    with pytest.raises(NluError, match="robot_099"):
        await agent.notify("s", "电量低", about=["robot_099"])


async def test_a_notice_that_nobody_heard_waits_for_one_listener(agent):
    first = await agent.notify("s", "一")
    assert await soon(anext(agent.notices())) == first
    later = agent.notices()
    second = await agent.notify("s", "二")
    assert await soon(anext(later)) == second


async def test_a_listener_leaves_what_it_does_not_want_to_another(agent):
    choosy = agent.notices(only=lambda notice: notice.message == "二")
    first, second = await agent.notify("s", "一"), await agent.notify("s", "二")
    assert (await soon(anext(choosy)), await soon(anext(agent.notices()))) == (second, first)


async def test_with_the_site_unread_it_blames_the_server_and_not_the_user():
    server = ServerSettings(command=sys.executable, args=("-c", ""), bindings=("linkc",), tenant_id=("t",))
    async with ConversationAgent(servers={"robots": server}) as agent:
        assert "连不上服务" in (await Speaker(agent)("让A-01回去充电")).message


async def test_the_turns_of_a_session_run_in_order(say, agent):
    messages = ["打开客厅灯", "把它关了", "查看2号机器人状态", "让它回去充电"]
    responses = await asyncio.gather(*map(say, messages))
    assert [response.decision for response in responses] == ["act"] * 4
    assert (await contents(agent))[::2] == messages


async def test_a_stop_goes_ahead_of_a_slow_turn():
    gate = Gate(lambda frame: frame.intent == "HassTurnOn")
    async with ConversationAgent(authorize=gate) as agent:
        say = Speaker(agent)
        await say("查看1号机器人状态")
        slow = asyncio.create_task(say("打开客厅灯"))
        await soon(gate.reached.wait())
        assert "1号机器人已经停下" in (await soon(say("让1号停下"))).message
        gate.opened.set()
        await slow
        await say("你好")
        assert (await contents(agent))[2::2] == ["打开客厅灯", "让1号停下", "你好"]
    assert [frame.slots.get("action") for frame in gate.passed].count("stop") == 1


async def test_a_robot_that_the_overtaken_turn_starts_is_stopped_again():
    gate = Gate(lambda frame: frame.slots.get("action") == "start")
    async with ConversationAgent(authorize=gate) as agent:
        say = Speaker(agent)
        await say("查看1号机器人状态")
        slow = asyncio.create_task(say("让4号去打扫会议室"))
        await soon(gate.reached.wait())
        assert (await soon(say("让它停下"))).frames[0].slots["robot_id"] == "robot_004"
        gate.opened.set()
        await slow
        assert "4号机器人已经停下" in (await soon(anext(agent.notices()))).message
        assert (await say.sees("robot_004"), await say.sees("robot_001")) == ("idle", "working")


async def test_a_caller_that_gives_up_loses_no_call():
    gate = Gate(lambda frame: True)
    async with ConversationAgent(authorize=gate) as agent:
        turn = asyncio.create_task(Speaker(agent)("打开客厅灯"))
        await soon(gate.reached.wait())
        turn.cancel()
        gate.opened.set()
        await Speaker(agent)("你好")
        assert (await contents(agent))[1] == "客厅灯已打开。"


async def test_a_stream_gives_progress_and_then_the_response(say, agent):
    *progress, response = [event async for event in agent.stream(say.request("打开客厅灯"))]
    assert [event.stage for event in progress] == ["understood", "calling", "called"]
    assert progress[-1].actions_taken == response.actions_taken != []


async def test_a_retry_acts_once(say, agent):
    request = say.request("卧室灯调暗一点")
    first, second = await asyncio.gather(*(agent.chat(request, idempotency_key="k") for _ in range(2)))
    assert first == second == await agent.chat(request, idempotency_key="k")
    assert len(await contents(agent)) == 2
    with pytest.raises(NluError, match="different request"):
        await agent.chat(say.request("关闭卧室灯"), idempotency_key="k")
    other = Speaker(agent, tenant_id="other")
    await agent.chat(other.request("关闭卧室灯"), idempotency_key="k")
    assert await other.sees("light.bedroom") == "off"


async def test_a_retry_of_a_refused_request_is_refused_for_the_same_reason():
    async with ConversationAgent() as agent:
        for _ in range(2):
            with pytest.raises(NluError, match="20"):
                await soon(agent.chat(Speaker(agent).request("打开台灯，关闭电视，" * 11), idempotency_key="k"))


def test_the_blocking_wrapper_needs_no_loop_and_fires_timers(clock):
    with BlockingAgent(ConversationAgent(clock=clock)) as agent:
        agent.chat(ConversationRequest(session_id="s", message="十分钟后提醒我巡楼"))
        assert agent.next_notice(0.01) is None
        clock.move(600)
        assert "巡楼" in agent.next_notice(20).message
        assert agent.notify("s", "3号卡住了").suggestions
        assert [message["role"] for message in agent.get_history("s")] == ["user", "assistant", "event", "event"]
        assert agent.clear_session("s")
    with pytest.raises(NluError, match="closed"):
        agent.get_history("s")


async def test_an_event_with_no_tenant_reaches_the_session_that_has_the_id(agent, say):
    await say("查看1号机器人状态")
    assert (await agent.notify("s", "2号机器人电量低")).tenant_id == "t"
    assert (await say("让它停下")).frames[0].slots["robot_id"] == "robot_002"
