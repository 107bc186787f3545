"""Several commands in one utterance: each keeps its own things, and its own time."""

import pytest

from tests.parsing import fleet, home, slot


def pairs(result, *names):
    return list(zip(*(slot(result, name) for name in names), strict=True))


@pytest.mark.parametrize(
    ("text", "moments"),
    [
        ("晚上十点关电视，十一点关音箱", ["03-11 22:00", "03-11 23:00"]),
        ("今晚十一点开加湿器，凌晨两点关", ["03-11 23:00", "03-12 02:00"]),
        ("明天上午十点开加湿器，两点关", ["03-12 10:00", "03-12 14:00"]),
        ("晚上七点开热水器，半小时后关掉", ["03-11 19:00", "03-11 19:30"]),
        ("明天和后天早上七点叫我", ["03-12 07:00", "03-13 07:00"]),
    ],
)
def test_a_later_time_follows_from_the_one_before(text, moments):
    assert [f"{day[5:]} {time}" for day, time in pairs(home(text), "date", "time")] == moments


@pytest.mark.parametrize(("second", "minutes"), [("二十分钟后关音箱", 20), ("再过二十分钟关音箱", 30)])
def test_a_delay_counts_from_now_unless_it_is_a_further_one(second, minutes):
    assert slot(home(f"十分钟后关电视，{second}"), "minutes") == [10, minutes]


@pytest.mark.parametrize("first", ["大堂的排班改到早上七点", "每天早上七点扫大堂", "取消明天食堂的任务"])
def test_a_time_that_belongs_to_its_command_puts_off_no_other(first):
    assert slot(fleet(f"{first}，让2号回充"), "action")[-1] == "return_dock"


@pytest.mark.parametrize("text", ["打扫会议室，安排在明天上午九点", "扫大堂，再扫食堂，都在明天上午九点"])
def test_a_time_may_come_last(text):
    assert set(pairs(fleet(text), "date", "time")) == {("2026-03-12", "09:00")}


@pytest.mark.parametrize(
    ("text", "plans"),
    [
        ("工作日早上六点扫大堂，七点扫食堂", [([1, 2, 3, 4, 5], "06:00"), ([1, 2, 3, 4, 5], "07:00")]),
        ("每周一早上八点和晚上六点扫大堂", [([1], "08:00"), ([1], "18:00")]),
        ("每周五晚上八点扫车库，不对，周六", [([6], "20:00")]),
    ],
)
def test_what_recurs_goes_on_recurring(text, plans):
    assert pairs(fleet(text), "weekdays", "time") == plans


@pytest.mark.parametrize("text", ["1号去大堂，5号去食堂", "1号去大堂5号去食堂", "1号和5号分别去扫大堂和食堂"])
def test_each_robot_gets_its_own_zone(text):
    assert pairs(fleet(text), "robot_id", "zone_id") == [("robot_001", "zone_001"), ("robot_005", "zone_005")]


def test_each_room_gets_its_own_value():
    result = home("主卧和儿童房的空调分别调到26度和24度")
    assert pairs(result, "area", "temperature") == [("主卧", 26), ("儿童房", 24)]


@pytest.mark.parametrize("text", ["开厨房灯，不对，玄关灯，再把电视关了", "开厨房灯不对玄关灯再把电视关了"])
def test_a_corrected_name_keeps_its_verb(text):
    frames = [(frame.intent, frame.targets) for frame in home(text).frames]
    assert frames == [("HassTurnOn", ["light.entry"]), ("HassTurnOff", ["media_player.tv"])]


def test_a_robot_is_no_task():
    assert (fleet("取消小白").decision, slot(fleet("取消小白"), "task_id")) == ("ask", [None])
    assert slot(fleet("取消5号和6号任务"), "task_id") == ["task_005", "task_006"]


@pytest.mark.parametrize("text", ["5号别去食堂，去扫健身房", "让5号停下去扫健身房"])
def test_the_robot_that_is_spoken_to_gets_the_next_zone(text):
    assert pairs(fleet(text), "robot_id", "zone_id")[-1] == ("robot_005", "zone_012")


def test_each_schedule_keeps_its_own_days():
    assert slot(fleet("每周一扫大堂每周二扫食堂都是早上八点"), "weekdays") == [[1], [2]]


@pytest.mark.parametrize("event", ["天黑了", "这集完了", "饭好了"])
def test_with_no_pause_after_an_event_the_command_may_be_for_then(event):
    assert [home(f"{event}{pause}打开落地灯").decision for pause in ("", "，")] == ["confirm", "act"]


@pytest.mark.parametrize("text", ["5号先扫食堂，再扫健身房", "5号先扫食堂接着扫健身房"])
def test_a_second_zone_that_would_go_to_another_robot_is_confirmed(text):
    result = fleet(text)
    assert (result.decision, slot(result, "robot_id")) == ("confirm", ["robot_005", None])


@pytest.mark.parametrize(
    "text", ["别让1号扫大堂，换一台扫大堂", "别派1号去大堂，大堂扫一下", "别用1号扫大堂，找一台去扫食堂"]
)
def test_a_robot_that_is_forbidden_is_not_sent(text):
    assert "robot_001" not in slot(fleet(text), "robot_id")


@pytest.mark.parametrize(
    "text",
    [
        "2号停下，别去三楼",
        "2号停下，别去大堂",
        "到点了2号停下",
        "大堂扫太慢了，让2号停下",
        "2号停止去扫大堂",
        "2号停下到大堂待命",
    ],
)
def test_talk_of_a_place_or_an_event_holds_back_no_stop(text):
    result = fleet(text)
    assert (result.decision, pairs(result, "robot_id", "action")) == ("act", [("robot_002", "stop")])
