"""A command that says which things it means is read the same after any turn."""

import pytest

from tests.dialog.test_following import last_turn


def meaning(turn):
    return turn.verdict.decision, [step.frame for step in turn.verdict.steps]


@pytest.mark.parametrize(
    ("tenant", "earlier", "text"),
    [
        ("tower", "1号在哪", "都停下"),
        ("tower", "1号在哪", "三楼那个机器人停一下"),
        ("tower", "5号电量多少", "让电量低的机器人回去充电"),
        ("tower", "食堂扫完了吗", "打扫二楼"),
        ("tower", "大堂扫完了吗", "今天的任务都取消掉"),
        ("tower", "取消5号任务", "把健身房那个任务取消"),
        ("tower", "看一下排班", "把食堂的任务取消掉"),
        ("tower", "每天八点打扫走廊", "把大堂扫一下"),
        ("tower", "打扫走廊", "每天八点打扫二楼走廊"),
        ("tower", "回去充电", "5号去会议室"),
        ("flat", "打开热水器", "开始扫地"),
        ("flat", "打开客厅的灯", "关掉外面的灯"),
        ("flat", "打开客厅的灯", "除了儿童房的空调都关了"),
        ("flat", "半小时后关空调", "关电视"),
    ],
)
def test_an_earlier_turn_changes_nothing(tenant, earlier, text):
    assert meaning(last_turn(tenant, earlier, text)) == meaning(last_turn(tenant, text))


def test_to_stop_playing_switches_off_no_appliance():
    verdict = last_turn("flat", "打开热水器", "别放了").verdict
    assert (verdict.decision, [step.frame.intent for step in verdict.steps]) == ("ask", ["HassMediaPause"])


def test_all_is_still_those_that_were_named_together():
    steps = last_turn("tower", "让1号和2号暂停", "都回充").verdict.steps
    assert [step.frame.slots["robot_id"] for step in steps] == ["robot_001", "robot_002"]


def test_a_day_that_was_dropped_from_one_schedule_does_not_switch_off_another_unasked():
    assert last_turn("tower", "取消大堂周五的排班", "健身房也取消").verdict.decision == "confirm"


@pytest.mark.parametrize(
    ("tenant", "texts", "intent"),
    [
        ("flat", ["十分钟后关台灯", "关床头灯"], "HassStartTimer"),
        ("tower", ["每天八点扫走廊", "扫大堂吧"], "update_schedule"),
        ("tower", ["明天早上八点深度清洁", "让5号去食堂"], "create_task"),
        ("tower", ["健身房的排班是什么", "把这个任务取消"], "update_schedule"),
        ("tower", ["健身房的排班是什么", "都停用"], "update_schedule"),
        ("flat", ["打开厨房灯", "也扫一下"], "HassVacuumCleanArea"),
    ],
)
def test_what_goes_on_with_an_earlier_turn_still_does(tenant, texts, intent):
    assert [step.frame.intent for step in last_turn(tenant, *texts).verdict.steps] == [intent]


def test_an_answer_that_says_where_a_robot_is_going_keeps_the_stop():
    (step,) = last_turn("tower", "停下", "去大堂的1号").verdict.steps
    assert (step.frame.slots["robot_id"], step.frame.slots["action"]) == ("robot_001", "stop")
