import re

import pytest

from nlu import ConversationAgent, Engine, Site
from tests.conversing import Speaker, soon


async def left(say):
    return [timer["seconds_left"] for timer in ((await say("计时器还剩多久")).data or {}).get("timers", [])]


async def test_a_command_for_later_runs_then_and_only_once(say, agent, clock):
    notices = agent.notices()
    response = await say("十分钟后关灯", area="卧室", satellite="bedside")
    assert response.message == "好的，10分钟后（今天上午10点10分）关闭卧室灯。"
    clock.move(599)
    assert (await left(say), await say.sees("light.bedroom")) == ([1], "on")
    clock.move(1)
    notice = await soon(anext(notices))
    assert (notice.kind, notice.session_id, notice.context["satellite"]) == ("timer", "s", "bedside")
    assert notice.message == "定的时间到了。卧室灯已关闭。"
    assert notice.actions_taken
    assert (await left(say), await say.sees("light.bedroom")) == ([], "off")
    assert notice.message in [message["content"] for message in await agent.get_history("s")]


async def test_a_change_for_a_while_is_put_back_when_it_is_over(say, agent, clock):
    await say("卧室灯关十分钟")
    assert await say.sees("light.bedroom") == "on"
    await say("好的")
    assert await say.sees("light.bedroom") == "off"
    clock.move(600)
    await soon(anext(agent.notices()))
    assert await say.sees("light.bedroom") == "on"


async def test_a_reminder_says_its_day_and_time(say, agent, clock):
    assert "明天早上7点" in (await say("明早七点提醒我巡楼")).message
    clock.move(21 * 3600)
    assert (await soon(anext(agent.notices()))).message == "时间到了：巡楼。"


async def test_a_risky_command_is_confirmed_when_it_is_set(say, agent, clock):
    response = await say("十一点让所有机器人回充")
    assert response.message == "确定要在今天上午11点让所有机器人回去充电吗？"
    await say("确认")
    assert await say.sees("robot_001") == "working"
    clock.move(3600)
    await soon(anext(agent.notices()))
    assert await say.sees("robot_001") == "returning"


async def test_pausing_resuming_and_changing(say, clock):
    await say("计时十分钟")
    clock.move(60)
    await say("暂停计时器")
    clock.move(500)
    assert await left(say) == [540]
    await say("继续计时", "计时器加两分钟")
    assert await left(say) == [660]
    await say("计时器减一分钟")
    assert "减不了" in (await say("计时器减一个小时")).message
    assert await left(say) == [600]
    await say("取消计时器")
    assert (await say("取消计时器")).message == "现在没有计时或提醒。"


@pytest.mark.parametrize(
    ("answer", "remaining"),
    [
        ("第二个", [300]),
        ("五分钟的", [1200]),
        ("巡楼那个", [300]),
        ("最后一个", [300]),
        ("都取消", []),
        ("算了", [300, 1200]),
    ],
)
async def test_with_several_it_asks_which(say, answer, remaining):
    assert (await say("计时五分钟", "二十分钟后提醒我巡楼", "取消计时器")).decision == "ask"
    await say(answer)
    assert await left(say) == remaining


async def test_timers_are_the_tenants(say, agent):
    await say("计时五分钟", "计时十分钟")
    await agent.clear_session("s")
    await Speaker(agent, tenant_id="other")("取消所有计时器")
    assert await left(Speaker(agent, "other")) == [300, 600]
    await say("取消所有计时器")
    assert await left(say) == []


async def test_timers_are_undone_and_corrected(say):
    await say("计时五分钟", "取消计时器", "撤销")
    assert await left(say) == [300]
    await say("十分钟后关闭卧室灯", "不对，二十分钟")
    assert await left(say) == [300, 1200]
    await say("撤销")
    assert await left(say) == [300]


async def test_a_told_time_in_the_past_neither_fires_nor_misses(say, agent, clock):
    await say("晚上十一点关闭卧室灯", now="2020-01-01T22:50:00+08:00")
    assert await left(say) == [600]
    clock.move(600)
    notice = await soon(anext(agent.notices()))
    assert (notice.kind, notice.timestamp.isoformat()) == ("timer", "2020-01-01T23:00:00+08:00")


@pytest.mark.parametrize(("away", "kind", "state"), [(700, "timer", "off"), (7200, "missed", "on")])
async def test_it_survives_a_restart_unless_long_overdue(tmp_path, clock, away, kind, state):
    address = f"sqlite:///{tmp_path}/sessions.db"
    async with ConversationAgent(sessions=address, clock=clock) as agent:
        await Speaker(agent)("十分钟后关闭卧室灯")
    clock.move(away)
    async with ConversationAgent(sessions=address, clock=clock) as agent:
        assert (await soon(anext(agent.notices()))).kind == kind
        assert (await left(Speaker(agent)), await Speaker(agent).sees("light.bedroom")) == ([], state)


async def test_authorize_is_asked_again_when_it_fires(clock):
    allowed = {"u"}
    async with ConversationAgent(clock=clock, authorize=lambda frame, request: request.user_id in allowed) as agent:
        await Speaker(agent)("十分钟后关闭卧室灯")
        allowed.clear()
        clock.move(600)
        notice = await soon(anext(agent.notices()))
    assert ("没有权限" in notice.message, notice.actions_taken) == (True, [])


@pytest.mark.parametrize("site_goes", [False, True])
async def test_what_has_left_the_site_is_not_acted_on(clock, site_goes):
    def site(name):
        return Site.from_dict({"tenant_id": "t", "devices": [{"id": f"light.{name}", "name": "台灯"}]})

    engine = Engine(site("old"))
    async with ConversationAgent(engine, clock=clock) as agent:
        await Speaker(agent)("十分钟后打开台灯")
        engine.remove_site("t") if site_goes else engine.set_site(site("new"))
        clock.move(600)
        notice = await soon(anext(agent.notices()))
    assert ("没有执行" in notice.message, notice.actions_taken) == (True, [])


async def test_where_nothing_can_ring_the_reply_says_so(say):
    assert "不会响" not in (await say("计时五分钟")).message
    assert "不会响" in (await say("计时五分钟", can_ring=False)).message


@pytest.mark.parametrize("yes_first", [[], ["好的"]])
async def test_correcting_a_change_for_a_while_corrects_its_start_and_its_end(say, yes_first):
    await say("客厅灯开十分钟", *yes_first, "不对，是厨房灯", "好的")
    assert (await say.sees("light.living_room"), await say.sees("light.kitchen")) == ("off", "on")
    timers = (await say("计时器还剩多久")).data["timers"]
    assert [timer["command"] for timer in timers] == ["关闭厨房灯"]


@pytest.mark.parametrize(
    ("request_", "remaining"),
    [
        ("取消明早七点的闹钟", ["今天晚上7点", "明天凌晨1点"]),
        ("把晚上七点的闹钟关了", ["明天凌晨1点", "明天早上7点"]),
        ("删掉我设的一点的闹钟", ["今天晚上7点", "明天早上7点"]),
        ("今晚的闹钟都取消", ["明天早上7点"]),
        ("取消八点的闹钟", ["今天晚上7点", "明天凌晨1点", "明天早上7点"]),
        ("取消七点的闹钟", ["今天晚上7点", "明天凌晨1点", "明天早上7点"]),  # it asks which
    ],
)
async def test_an_alarm_is_picked_by_when_it_is_due(say, request_, remaining):
    await say("明早七点叫我", "晚上七点叫我", "凌晨一点叫我", request_)
    assert re.findall(r"[今明]天..\d点", (await say("有哪些闹钟")).message) == remaining


async def test_an_earlier_alarm_is_moved_by_its_time(say):
    await say("明早七点叫我", "现在几点", "把明早七点的闹钟改到八点", "好的")
    assert await left(say) == [22 * 3600]


async def test_a_reminder_may_come_ahead_of_its_event(say):
    assert "今天下午2点半提醒你“开会”" in (await say("下午三点开会，提前半小时提醒我")).message


async def test_a_time_on_one_of_several_days_is_asked_about(say):
    assert (await say("周末上午十点叫我")).message == "要定在哪一天？"
