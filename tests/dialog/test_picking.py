"""What says which schedule, task or timer is meant is used, and the others are left alone."""

import pytest

from nlu import ConversationAgent, Engine
from tests.conversing import Speaker
from tests.parsing import ROOT


@pytest.fixture
async def tower(clock):
    async with ConversationAgent(Engine(ROOT / "eval/sites/tower.yaml"), clock=clock) as agent:
        yield Speaker(agent, tenant_id="tower")


async def lobby_plans(tower):
    rows = (await tower("大堂的排班")).data["schedules"]
    return [(row["time"], row["weekdays"]) for row in rows if row["enabled"]]


WORKING_DAYS, EVERY_DAY = [1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("text", "plans"),
    [
        ("停用大堂晚上八点的排班", [("08:00", WORKING_DAYS)]),
        ("大堂早上的排班停用", [("20:00", EVERY_DAY)]),
        ("把大堂早上八点的排班改到七点", [("07:00", WORKING_DAYS), ("20:00", EVERY_DAY)]),
        ("大堂晚上的排班改到九点", [("08:00", WORKING_DAYS), ("21:00", EVERY_DAY)]),
        ("停用大堂下午的排班", [("08:00", WORKING_DAYS), ("20:00", EVERY_DAY)]),
    ],
)
async def test_a_time_picks_one_of_two_schedules(tower, text, plans):
    await tower("每天晚上八点扫大堂", text)
    assert await lobby_plans(tower) == plans


@pytest.mark.parametrize("text", ["大堂每周五的排班取消", "停用大堂周五的排班"])
async def test_one_day_is_dropped_and_put_back(tower, text):
    assert "去掉了每周五" in (await tower(text)).message
    assert await lobby_plans(tower) == [("08:00", [1, 2, 3, 4])]
    await tower("撤销")
    assert await lobby_plans(tower) == [("08:00", WORKING_DAYS)]


@pytest.mark.parametrize(
    ("which", "time"),
    [("每周五的排班", "08:00"), ("每周五", "08:00"), ("的排班周五", "08:00"), ("工作日的排班", "09:00")],
)
async def test_moving_some_days_drops_no_others(tower, which, time):
    await tower(f"大堂{which}改到九点")
    assert await lobby_plans(tower) == [(time, WORKING_DAYS)]


async def test_a_schedule_says_that_it_keeps_no_way_of_cleaning(tower):
    assert "不支持指定清洁方式" in (await tower("每天早上七点拖电梯厅")).message


@pytest.mark.parametrize(
    ("which", "cancelled"),
    [("下午的任务", False), ("的深度清洁", False), ("上午九点的任务", True), ("的日常清洁", True)],
)
async def test_a_task_of_another_time_or_type_is_not_cancelled(tower, which, cancelled):
    response = await tower("明天上午九点打扫茶水间", f"取消茶水间{which}")
    assert response.message.startswith("已取消") == cancelled


@pytest.mark.parametrize(
    ("text", "left"),
    [("把闹钟都关了", ["23:00"]), ("取消倒计时", ["23:00", "07:00"]), ("把闹钟和倒计时都取消", [])],
)
async def test_the_word_for_a_timer_says_which_kind(say, text, left):
    await say("晚上十一点关卧室灯", "明早七点叫我", text)
    running = (await say("有哪些定时器")).data or {"timers": []}
    assert [timer["due"][11:16] for timer in running["timers"]] == left
