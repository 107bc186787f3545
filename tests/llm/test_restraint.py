"""What the words rule out by themselves, whatever the rules and the model of the day make of them."""

import pytest

from nlu import Engine
from nlu.llm.restraint import Restraint, restraint_of
from nlu.result import Frame
from nlu.verdict import Step, Verdict

READER = Engine().reader(None)
UNREAD = Verdict([], "decline", "not_understood")


def restraint(text, local=UNREAD):
    return restraint_of(text, local, READER, READER.context(now="2026-03-11T10:00"))


@pytest.mark.parametrize(
    "text", ["晒得睡不着，想想办法", "太晒了怎么办", "今天太晒了想想办法", "能不能想办法遮遮太阳", "谁闲着谁去大堂"]
)
def test_a_mere_turn_of_phrase_restrains_nothing(text):
    assert restraint(text) == Restraint()


@pytest.mark.parametrize("text", ["拉上窗帘管用吗", "刚才谁动了窗帘", "哪台去过大堂", "空调开睡眠模式", "别折腾了"])
def test_what_may_be_no_command_needs_a_yes(text):
    assert restraint(text).doubtful


def test_a_forbidden_room_spares_all_that_is_in_it():
    assert restraint("想办法弄亮堂些，别动卧室").spared == {"light.bedroom", "climate.bedroom"}


@pytest.mark.parametrize(
    "local",
    [
        Verdict([], "decline", "out_of_scope", "model", confidence=0.9999),
        Verdict([Step(Frame("query_robot_status"), "act")], "act", "clear"),
    ],
)
def test_other_talk_and_a_question_need_a_yes(local):
    assert restraint("阿巴阿巴", local).doubtful


@pytest.mark.parametrize("reason", ["unknown_name", "out_of_range"])
def test_an_unknown_name_or_a_range_is_not_lifted(reason):
    assert restraint("阿巴阿巴", Verdict([Step(Frame("HassTurnOn"), "ask", reason)], "ask", reason)).forbids == reason


@pytest.mark.parametrize("reason", ["negated", "question", "report", "withdrawn"])
def test_a_mood_that_the_rules_found_in_the_only_clause_forbids_everything(reason):
    assert restraint("关窗帘", Verdict([], "decline", reason, skipped=((reason, "关窗帘"),))).forbids == reason
