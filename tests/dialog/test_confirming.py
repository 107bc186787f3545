import pytest

from nlu import ConversationAgent, Engine
from tests.conversing import Speaker

UNLOCK = "把门锁打开"


async def test_the_question_says_what_will_happen_and_nothing_has(say):
    response = await say("所有机器人回去充电")
    assert (response.decision, response.actions_taken) == ("confirm", [])
    assert response.message == "确定要让所有机器人回去充电吗？"


@pytest.mark.parametrize("yes", ["确认", "好的", "可以"])
async def test_a_yes_releases_it_once(say, yes):
    asked = await say(UNLOCK)
    released = await say(yes)
    assert (released.decision, released.frames) == ("act", asked.frames)
    assert await say.sees("lock.front_door") == "unlocked"
    assert (await say(yes)).actions_taken == []


@pytest.mark.parametrize("other", ["不可以", "好吗", "好像不对", "算了", "撤销", "现在几点", "讲个笑话", ""])
async def test_anything_else_drops_it(say, other):
    await say(UNLOCK, other, "好的")
    assert await say.sees("lock.front_door") == "locked"


async def test_only_the_one_who_asked_can_release_it(say, agent):
    await say(UNLOCK)
    for stranger in (Speaker(agent, user_id="other"), Speaker(agent, "other"), Speaker(agent, tenant_id="other")):
        assert (await stranger("确认")).actions_taken == []
    assert (await say("确认")).decision == "act"


@pytest.mark.parametrize(("seconds", "state"), [(59, "unlocked"), (61, "locked"), (6000, "locked")])
async def test_it_waits_a_minute(say, clock, seconds, state):
    await say(UNLOCK)
    clock.move(seconds)
    await say("确认")
    assert await say.sees("lock.front_door") == state


async def test_it_also_expires_by_the_requests_own_time(say):
    await say(UNLOCK, now="2020-01-01T10:00:00+08:00")
    assert "作废" in (await say("确认", now="2020-01-01T10:05:00+08:00")).message


async def test_a_stop_is_not_held_back_with_the_rest(say):
    response = await say(f"让1号停下，然后{UNLOCK}")
    assert response.decision == "confirm"
    assert (await say.sees("robot_001"), await say.sees("lock.front_door")) == ("idle", "locked")
    assert [frame.intent for frame in (await say("确认")).frames] == ["HassTurnOff"]


async def test_a_notice_in_between_drops_it(say, agent):
    await say(UNLOCK)
    await agent.notify("s", "3号机器人出故障了", tenant_id="t")
    assert (await say("好的")).actions_taken == []


async def test_a_host_can_change_the_list():
    async with ConversationAgent(Engine(always_confirm={"HassTurnOn": [{"domain": "switch"}]})) as agent:
        assert (await Speaker(agent)("打开热水器")).message == "确定要打开热水器吗？"


def broken(frame, request):
    raise RuntimeError


async def only_admins(frame, request):
    return request.context.get("role") == "admin"


@pytest.mark.parametrize("authorize", [lambda frame, request: False, lambda frame, request: None, broken, only_admins])
async def test_authorize_can_refuse_any_frame(authorize):
    async with ConversationAgent(authorize=authorize) as agent:
        for messages in (["打开客厅灯"], ["1号机器人在哪里"], [UNLOCK, "确认"], ["十分钟后关闭卧室灯"]):
            response = await Speaker(agent)(*messages)
            assert response.actions_taken == []
            assert response.message.startswith("没有权限")


async def test_authorize_sees_the_request_and_guards_undo():
    async with ConversationAgent(authorize=only_admins) as agent:
        say = Speaker(agent)
        await say("打开客厅灯", role="admin")
        assert "没有权限" in (await say("撤销")).message
        assert await say.sees("light.living_room") == "on"
        await say("撤销", role="admin")
        assert await say.sees("light.living_room") == "off"
