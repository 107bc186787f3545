from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from nlu.dialog.focus import Focus
from nlu.dialog.following import follow
from tests.parsing import NOW, engine, slot, targets

STORED = TypeAdapter(Focus)
STATES = {"light.study_desk": "on", "light.kids_desk": "off", "robot_006": "paused", "robot_001": "working"}


def last_turn(tenant, *texts):
    """Each focus goes through JSON, as it does in a store."""
    reader, focus = engine().reader(tenant), Focus()
    for text in texts:
        context = reader.context(None, NOW)
        turn = follow(reader, text, context, focus)
        if turn.wants_states:
            turn = follow(reader, text, replace(context, states=STATES, whereabouts={"robot_002": "zone_007"}), focus)
        focus = STORED.validate_json(STORED.dump_json(turn.focus))
    return turn


@pytest.mark.parametrize(
    ("texts", "robots"),
    [
        (["1号在哪", "让它回充"], ["robot_001"]),
        (["1号在哪", "今天完成率多少", "让那台暂停"], ["robot_001"]),
        (["2号和1号在哪", "让它们暂停"], ["robot_002", "robot_001"]),
        (["1号和2号在哪", "让它快停下"], ["robot_001", "robot_002"]),
        (["1号和2号在哪", "让1号暂停", "另一台回充"], ["robot_002"]),
        (["1号还有多少电", "那2号呢"], ["robot_002"]),
        (["让机器人继续", "暂停着的那台"], ["robot_006"]),
        (["让机器人暂停", "三楼那台"], ["robot_002"]),
        (["让机器人暂停", "最后一个"], ["robot_006"]),
        (["1号在哪", "今天完成率多少"], [None]),
    ],
)
def test_which_robot_is_meant(texts, robots):
    verdict = last_turn("tower", *texts).verdict
    assert (verdict.decision, slot(verdict, "robot_id")) == ("act", robots)


@pytest.mark.parametrize(
    ("texts", "ids"),
    [
        (["落地灯调暗一点", "再暗一点"], ["light.living_floor"]),
        (["电视小声点", "厨房灯开着吗", "让它静音"], ["media_player.tv"]),
        (["把厨房灯关了", "卧室的也关了"], ["light.master_ceiling", "light.master_bedside"]),
        (["儿童房多少度", "把那里的窗帘拉上"], ["cover.kids_curtain"]),
        (["关掉台灯", "亮着的那个"], ["light.study_desk"]),
        (["关掉台灯", "都要"], ["light.kids_desk", "light.study_desk"]),
        (["打开灯", "书房的"], ["light.study_desk", "light.study_downlight"]),
    ],
)
def test_which_devices_are_meant(texts, ids):
    verdict = last_turn("flat", *texts).verdict
    assert (verdict.decision, targets(verdict)) == ("act", ids)


@pytest.mark.parametrize(
    ("tenant", "texts"),
    [
        ("tower", ["让它回充"]),
        ("tower", ["1号和2号在哪", "让它回充"]),
        ("flat", ["家里有哪些空调", "那台打开"]),
        ("flat", ["关掉净化器", "打开灯"]),
    ],
)
def test_with_no_fit_or_two_it_asks(tenant, texts):
    assert last_turn(tenant, *texts).verdict.decision == "ask"


@pytest.mark.parametrize(
    ("tenant", "texts"),
    [
        ("flat", ["落地灯色温调到3000", "暖一点"]),
        ("flat", ["打开客厅空调", "打开台灯", "温度调到23度"]),
        ("tower", ["让1号暂停", "让2号暂停", "它们都回充"]),
    ],
)
def test_a_guess_at_what_is_meant_is_confirmed(tenant, texts):
    assert last_turn(tenant, *texts).verdict.decision == "confirm"


def test_a_place_where_no_robot_is_does_not_widen_to_all():
    verdict = last_turn("tower", "大堂的机器人都停下").verdict
    assert (verdict.decision, slot(verdict, "scope")) == ("ask", [None])


def test_a_command_for_later_keeps_its_words():
    for texts in (["计时一分钟", "二十分钟后打开落地灯"], ["十分钟后打开落地灯", "不对，二十分钟"]):
        (frame,) = last_turn("flat", *texts).verdict.frames
        assert frame.slots == {"minutes": 20, "conversation_command": "打开落地灯"}


def test_a_correction_is_the_corrected_command_alone():
    turn = last_turn("tower", "明天上午九点打扫大堂", "改到十二点")
    assert (turn.corrects, slot(turn.verdict, "date"), slot(turn.verdict, "time")) == (True, ["2026-03-12"], ["12:00"])
    assert not last_turn("flat", "落地灯调暗点", "算了，把它关了").corrects


def test_a_date_in_a_question_does_not_carry_over():
    verdict = last_turn("tower", "昨天大堂扫了吗", "给那里安排一次清洁").verdict
    assert (slot(verdict, "zone_id"), slot(verdict, "date")) == (["zone_001"], [None])


@pytest.mark.parametrize("text", ["确认", "好的", "可以", "嗯，是的", "对，开吧", "执行吧", "好的，打开车库门"])
def test_a_clear_yes(text):
    assert last_turn("flat", "打开车库门", text).signal == "yes"


@pytest.mark.parametrize(
    "text",
    [
        "不可以",
        "好吗",
        "好像不对",
        "可以吗",
        "我想想",
        "再说吧",
        "嗯",
        "行了",
        "应该行",
        "好，先别开",
        "好的，开灯",
        "好，明天吧",
        "对，关上",
        "确认一下",
        "好的，开一半",
    ],
)
def test_anything_else_is_no_yes(text):
    assert last_turn("flat", "打开车库门", text).signal != "yes"


TURNS = [
    "它",
    "那台",
    "那里",
    "第二个",
    "另一台",
    "都要",
    "不对",
    "算了",
    "好的",
    "也",
    "呢",
    "再",
    "改到",
    "，",
    "2号",
    "大堂",
    "走廊",
    "三楼",
    "任务",
    "回充",
    "暂停",
    "打扫",
    "取消",
    "灯",
    "客厅",
    "空调",
    "打开",
    "关了",
    "暗一点",
    "26度",
    "十分钟后",
    "七点",
    "计时",
    "开着的",
    "除了",
    "别",
    "吗",
]


@settings(max_examples=200)
@given(
    st.sampled_from(["tower", "flat"]),
    st.lists(st.lists(st.sampled_from(TURNS), max_size=4).map("".join), min_size=1, max_size=4),
)
def test_any_conversation_leaves_a_focus_that_matches_its_verdict(tenant, texts):
    turn = last_turn(tenant, *texts)
    assert turn.focus.confirming == (turn.verdict.decision == "confirm")
    assert turn.verdict.decision != "ask" or turn.focus.question.asked is not None


@pytest.mark.parametrize(
    "text", ["让5号去放射科扫", "放射科也扫一下", "取消放射科的任务", "放射科的排班改到九点", "让5号全楼扫一遍"]
)
def test_a_place_that_the_site_lacks_is_not_the_one_last_spoken_of(text):
    verdict = last_turn("tower", "大堂扫完了吗", text).verdict
    assert (verdict.decision, verdict.reason) == ("ask", "unknown_name")
