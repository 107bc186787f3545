"""Words around a short name pick a thing, and are not taken for values or for other things."""

import pytest

from nlu import Engine, Site
from tests.parsing import slot, targets

HOME = Engine(
    Site.from_dict(
        {
            "areas": [{"name": name} for name in ("客厅", "主卧", "客房", "外婆房")],
            "devices": [
                {"id": "light.blue", "name": "蓝色小台灯", "area": "客房"},
                {"id": "light.white", "name": "白色小台灯", "area": "客房"},
                {"id": "light.left", "name": "床头灯（左）", "area": "主卧"},
                {"id": "light.right", "name": "床头灯（右）", "area": "主卧"},
                {"id": "light.grandma", "name": "吸顶灯", "area": "外婆房"},
                {"id": "light.living", "name": "吸顶灯", "area": "客厅"},
                {"id": "media_player.tv", "name": "TCL 75寸电视", "area": "客厅"},
            ],
        }
    )
)
HOSPITAL = Engine(
    Site.from_dict(
        {
            "robots": [{"id": "r1", "name": "急诊小蓝"}, {"id": "r2", "name": "高仙（住院）"}],
            "zones": [
                {"id": "z1", "name": "急诊大厅", "building": "门诊楼"},
                {"id": "z2", "name": "恢复室", "building": "住院楼"},
                {"id": "z3", "name": "西药房", "building": "住院楼", "floor": 3},
                {"id": "z4", "name": "日间手术中心", "floor": 3},
                {"id": "z5", "name": "三点水会议室"},
                {"id": "z6", "name": "第二候诊室"},
                {"id": "z7", "name": "更衣室"},
                {"id": "z8", "name": "地下通道"},
            ],
        }
    )
)


@pytest.mark.parametrize(
    ("said", "id_"),
    [
        ("蓝色台灯", "light.blue"),
        ("白色的台灯", "light.white"),
        ("左边的床头灯", "light.left"),
        ("75寸的电视", "media_player.tv"),
        ("外婆的吸顶灯", "light.grandma"),
    ],
)
def test_a_description_picks_the_thing(said, id_):
    result = HOME.parse(f"打开{said}", area="客厅")
    assert (result.decision, result.frames[0].intent, targets(result)) == ("act", "HassTurnOn", [id_])


def test_a_colour_after_the_verb_is_still_a_value():
    result = HOME.parse("把白色台灯调成蓝色")
    assert (slot(result, "color"), targets(result)) == (["blue"], ["light.white"])


@pytest.mark.parametrize("said", ["中药房", "夜间手术中心", "两点水会议室"])
def test_the_end_of_a_name_does_not_serve_its_opposite(said):
    result = HOSPITAL.parse(f"取消{said}的任务")
    assert (result.decision, slot(result, "zone_id")) == ("ask", [None])


@pytest.mark.parametrize(("said", "zone"), [("第二后诊室", "z6"), ("更一室", "z7"), ("地下同道", "z8")])
def test_a_misheard_name_is_found_though_each_part_is_a_known_word(said, zone):
    assert slot(HOSPITAL.parse(f"打扫{said}"), "zone_id") == [zone]


@pytest.mark.parametrize("place", ["住院楼", "三楼"])
def test_a_robot_sent_to_a_floor_or_a_building_does_not_start_where_it_is(place):
    result = HOSPITAL.parse(f"让急诊小蓝去{place}打扫")
    assert (result.decision, slot(result, "zone_id")) == ("ask", [None])


def test_an_unknown_nickname_is_no_amount():
    assert HOME.parse("打开小八房间的灯", area="客厅").decision == "ask"


@pytest.mark.parametrize(("text", "zone"), [("打扫急诊", "z1"), ("打扫住院部的恢复室", "z2")])
def test_a_place_is_not_the_robot_named_after_it(text, zone):
    result = HOSPITAL.parse(text)
    assert (slot(result, "zone_id"), slot(result, "robot_id")) == ([zone], [None])
