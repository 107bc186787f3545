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


def test_what_a_rule_took_for_a_question_needs_a_yes():
    assert restraint("太晒了怎么办", Verdict([Step(Frame("query_robot_status"), "act")], "act", "clear")).doubtful


@pytest.mark.parametrize("confidence", [0.01, 0.9999])
def test_a_wish_is_told_from_other_talk_by_its_words_however_sure_the_model_is(confidence):
    local = Verdict([], "decline", "out_of_scope", "model", confidence=confidence)
    assert restraint("屋里晒得慌，想想办法", local) == Restraint()
    assert restraint("讲个笑话", local).doubtful


@pytest.mark.parametrize("text", ["机器人多少钱一台", "4号柜台暂停服务", "现在上海晴天吗", "取消超市的配送订单"])
def test_talk_that_only_borrows_a_commands_words_needs_a_yes(text):
    limits = restraint(text, READER.understand(text, READER.context()))
    assert limits.doubtful or limits.forbids


@pytest.mark.parametrize("reason", ["unknown_name", "out_of_range"])
def test_an_unknown_name_or_a_range_is_not_lifted(reason):
    assert restraint("阿巴阿巴", Verdict([Step(Frame("HassTurnOn"), "ask", reason)], "ask", reason)).forbids == reason


@pytest.mark.parametrize("reason", ["negated", "question", "report", "withdrawn"])
def test_a_mood_that_the_rules_found_in_the_only_clause_forbids_everything(reason):
    assert restraint("关窗帘", Verdict([], "decline", reason, skipped=((reason, "关窗帘"),))).forbids == reason
