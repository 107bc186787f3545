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
