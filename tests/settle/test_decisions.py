import pytest

from nlu import Engine
from tests.parsing import ROOT, fleet, home, slot, targets, verdict


@pytest.mark.parametrize(
    ("parse", "text", "decision"),
    [
        (home, "大门解锁", "confirm"),
        (home, "车库门开一半", "confirm"),
        (home, "五分钟后打开燃气阀", "confirm"),
        (home, "关灯，再把车库门打开", "ask"),
        (home, "关上车库门", "act"),
        (fleet, "所有机器人回充", "confirm"),
        (fleet, "除了3号都回充", "confirm"),
        (fleet, "所有机器人暂停", "act"),
    ],
)
def test_the_most_cautious_frame_decides(parse, text, decision):
    assert parse(text).decision == decision


def test_a_stop_is_marked_to_go_ahead_of_a_confirmation():
    result = verdict("1号快停下，所有任务都取消", "tower")
    assert (result.decision, [step.immediate for step in result.steps]) == ("confirm", [True, False])


def test_an_urgent_stop_waits_for_no_unknown_word():
    result = fleet("2号给老子快停下")
    assert (result.decision, slot(result, "urgent")) == ("act", [True])


def test_a_host_sets_what_is_always_confirmed():
    own = {"HassTurnOff": [{"domain": "media_player"}]}
    engine = Engine(ROOT / "eval" / "sites" / "flat.yaml", always_confirm=own)
    assert [engine.parse(text).decision for text in ("关电视", "大门解锁")] == ["confirm", "act"]


def test_the_room_narrows_only_where_something_fits():
    assert targets(home("打开台灯", area="书房")) == ["light.study_desk"]
    assert targets(home("打开台灯", area="宝宝房")) == ["light.kids_desk"]
    assert targets(home("打开电视", area="书房")) == ["media_player.tv"]
    assert verdict("打开台灯", "flat", "厨房").steps[0].gap.choices == ("light.kids_desk", "light.study_desk")


def test_a_kind_word_covers_what_people_call_by_it():
    assert targets(home("关掉所有风扇")) == ["fan.study"]
    assert targets(home("打开卫生间的风扇")) == ["fan.bathroom"]


def test_scope_is_never_wider_than_what_was_said():
    result = fleet("大堂的机器人都回去充电")
    assert (result.decision, slot(result, "scope")) == ("ask", [None])


def test_a_value_out_of_range_is_taken_out_and_asked_about():
    (step,) = verdict("客厅空调调到80度", "flat").steps
    assert (step.decision, step.gap.limits, step.frame.slots.get("temperature")) == ("ask", (10, 35), None)


def test_the_model_alone_never_changes_anything():
    result = Engine(tiers={"model"}).parse("让2号机器人回去充电")
    assert (result.decision, result.source, result.unsure, slot(result, "robot_id")) == (
        "confirm",
        "model",
        True,
        ["robot_002"],
    )


@pytest.mark.parametrize(
    ("parse", "text", "decision"),
    [
        (fleet, "让5号去大堂待命", "decline"),
        (fleet, "让2号停到车库", "decline"),
        (fleet, "大堂拖两遍", "confirm"),
        (fleet, "三楼脏了，让5号去扫一下", "ask"),
        (home, "倒计时延长到二十分钟", "decline"),
        (fleet, "6号去食堂接着扫", "confirm"),
        (fleet, "大堂的排班明天改到九点", "confirm"),
        (fleet, "大堂的排班改成每天晚上", "ask"),
        (home, "电视声音小一半", "confirm"),
        (home, "扫一下厨房门口", "confirm"),
        (home, "重启电视", "decline"),
        (home, "除了书房开启睡眠模式", "decline"),
    ],
)
def test_what_no_slot_can_hold_is_not_dropped_in_silence(parse, text, decision):
    assert parse(text).decision == decision


def test_a_colour_and_a_step_go_together():
    result = home("床头灯黄光暗一点")
    assert (slot(result, "color"), slot(result, "brightness_step")) == (["yellow"], ["down"])
