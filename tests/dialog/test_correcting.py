"""A correction takes back the command that it is about, and nothing else does."""

import pytest

from tests.dialog.test_following import last_turn
from tests.parsing import slot


async def due(say):
    return [timer["due"][11:16] for timer in (await say("有哪些闹钟")).data["timers"]]


@pytest.mark.parametrize(
    ("change", "times"),
    [
        ("把闹钟推迟十分钟", ["07:10"]),
        ("提前半小时", ["06:30"]),
        ("还是八点吧", ["08:00"]),
        ("算了，八点吧", ["08:00"]),
    ],
)
async def test_an_alarm_is_moved_and_neither_lost_nor_doubled(say, change, times):
    await say("明早七点叫我", change)
    assert await due(say) == times


async def test_a_refusal_says_that_the_alarm_still_stands(say):
    assert "还在" in (await say("明早七点叫我", "不用叫了")).message
    assert await due(say) == ["07:00"]


async def test_cancelling_a_command_for_later_does_not_carry_it_out(say):
    response = await say("十分钟后关卧室灯", "取消关卧室灯")
    assert (response.message, await say.sees("light.bedroom")) == ("已取消“关闭卧室灯”的定时。", "on")


async def test_of_two_commands_the_one_that_is_denied_is_taken_back(say):
    await say("让1号和2号暂停", "不是1号，是4号")
    assert [await say.sees("robot_001"), await say.sees("robot_002")] == ["working", "paused"]


def test_also_adds_and_does_not_correct():
    assert not last_turn("tower", "让1号回充", "不对，2号也要回充").corrects


@pytest.mark.parametrize("answer", ["不是客厅的", "客厅的已经关了", "客厅的先等等"])
def test_an_answer_that_rules_a_choice_out_does_not_make_it(answer):
    assert last_turn("flat", "关空调", answer).verdict.decision == "ask"


def test_an_answer_may_add_a_time():
    verdict = last_turn("flat", "关空调", "客厅的，半小时后再关").verdict
    assert (slot(verdict, "minutes"), verdict.steps[0].later[0].targets) == ([30], ["climate.living"])


def test_now_is_not_put_off_by_the_command_before():
    assert [frame.intent for frame in last_turn("flat", "十分钟后关电视", "现在音箱也关了").verdict.frames] == [
        "HassTurnOff"
    ]


@pytest.mark.parametrize("answer", ["2号前面有人", "刚才撞人的2号"])
def test_a_reason_in_the_answer_holds_back_no_stop(answer):
    verdict = last_turn("tower", "让机器人停下", answer).verdict
    assert (verdict.decision, slot(verdict, "robot_id")) == ("act", ["robot_002"])


def test_the_time_of_day_in_an_answer_is_a_reason():
    assert [frame.intent for frame in last_turn("flat", "关空调", "客厅的，都十点了").verdict.frames] == ["HassTurnOff"]


async def test_a_correction_of_one_robot_leaves_another_stopped(say):
    await say("1号停下，2号回充", "不对，2号停下")
    assert await say.sees("robot_001") == "idle"


async def test_stopping_the_others_includes_those_only_asked_about(say):
    await say("所有机器人状态", "1号在哪", "2号停下", "其他的停下")
    assert await say.sees("robot_001") == "idle"


@pytest.mark.parametrize("text", ["深度清洁的进度", "紧急清洁一下"])
def test_a_question_or_a_new_job_takes_back_no_task(text):
    assert not last_turn("tower", "明天八点打扫大堂", text).corrects
