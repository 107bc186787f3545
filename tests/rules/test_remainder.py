"""其他 and 除了 never reach the thing that they leave out."""

import pytest

from tests.conversing import agent, clock, redis_server, say  # noqa: F401
from tests.parsing import changes_something, fleet, home, slot, targets

LIVING_ROOM = {"light.living_ceiling", "light.living_strip", "light.living_floor"}


@pytest.mark.parametrize(
    "text",
    [
        "客厅灯打开，其他房间的灯关掉",
        "客厅灯打开其他的都关掉",
        "客厅灯开着，别的灯关了",
        "落地灯调暗，其他房间的灯都关了",
        "其他灯都关了，只开客厅的灯",
    ],
)
def test_the_other_lights_are_not_those_named(text):
    [switched_off] = [set(frame.targets) for frame in home(text).frames if frame.intent == "HassTurnOff"]
    assert switched_off == set(targets(home("关掉所有灯"))) - LIVING_ROOM


@pytest.mark.parametrize("text", ["2号继续，其他机器人都停下", "其他的都停下，2号继续", "2号继续其余的停下"])
def test_the_other_robots_are_not_the_one_named(text):
    stopped = [frame.slots["robot_id"] for frame in fleet(text).frames if frame.slots["action"] == "stop"]
    assert stopped == ["robot_001", "robot_003", "robot_004", "robot_005", "robot_006"]


def test_the_other_rooms_are_not_the_speakers():
    assert set(targets(home("其他房间的灯关了", "客厅"))) == set(targets(home("关掉所有灯"))) - LIVING_ROOM


def test_other_than_nothing_is_confirmed():
    assert home("把其他灯关了").decision == "confirm"


async def test_the_others_are_not_the_one_last_spoken_of(say):  # noqa: F811
    await say("打开卧室灯", "把其他灯都关了")
    assert await say.sees("light.bedroom") == "on"


@pytest.mark.parametrize(
    ("parse", "text"), [(home, "除了哈尼的以外，灯都关了"), (fleet, "除了哈尼以外全都停下"), (home, "除了卧室都扫一下")]
)
def test_an_exception_that_cannot_be_kept_holds_back_the_command(parse, text):
    assert parse(text).decision in ("ask", "decline")


@pytest.mark.parametrize("text", ["2号停下别动", "2号别动停下", "2号停下其他不用管", "2号停下1号别动", "2号别动！"])
def test_a_robot_told_not_to_move_is_the_one_that_halts(text):
    assert changes_something(fleet(text))
    assert slot(fleet(text), "robot_id") == ["robot_002"]
