import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from nlu import Engine, Site
from tests.parsing import changes_something, fleet, home, slot, targets, verdict

CAMPUS = Engine(
    Site.from_dict(
        {
            "robots": [{"id": f"r{code}", "name": f"清洁机器人{code}"} for code in ("A-01", "A-12", "B-01")],
            "zones": [
                {"id": "east", "name": "东侧走廊", "floor": 1, "building": "港湾中心A座"},
                {"id": "west", "name": "西侧走廊", "floor": 1, "building": "港湾中心B座"},
                {"id": "park", "name": "B1停车场", "floor": -1},
                {"id": "301", "name": 301, "floor": 3},
            ],
            "areas": [{"name": "客厅"}, {"name": "奶奶房"}],
            "devices": [
                {"id": "light.strip", "name": "K2-40 灯带", "area": "客厅"},
                {"id": "light.granny", "name": "米家床头灯2", "area": "奶奶房"},
                {"id": "media_player.pod", "name": "HomePod mini", "area": "客厅"},
            ],
        }
    )
)


@pytest.mark.parametrize(
    ("said", "id_"),
    [
        ("A-01", "rA-01"),
        ("a01", "rA-01"),
        ("A杠零幺", "rA-01"),
        ("A十二", "rA-12"),
        ("12号", "rA-12"),
        ("B01", "rB-01"),
    ],
)
def test_a_code_may_be_said_in_any_way(said, id_):
    assert slot(CAMPUS.parse(f"让{said}回去充电"), "robot_id") == [id_]


@pytest.mark.parametrize(
    ("said", "id_"),
    [
        ("负一层的车库", "park"),
        ("地下一楼停车场", "park"),
        ("B座走廊", "west"),
        ("A栋1F的过道", "east"),
        ("301", "301"),
    ],
)
def test_floors_buildings_and_synonyms(said, id_):
    result = CAMPUS.parse(f"把{said}打扫一下")
    assert (result.decision, slot(result, "zone_id")) == ("act", [id_])


@pytest.mark.parametrize(
    ("text", "id_"),
    [
        ("k240灯带亮度调到30", "light.strip"),
        ("homepod暂停", "media_player.pod"),
        ("奶奶屋的床头灯关了", "light.granny"),
    ],
)
def test_untidy_device_names(text, id_):
    result = CAMPUS.parse(text)
    assert (result.decision, targets(result)) == ("act", [id_])


@given(st.integers(7, 999))
@example(11)
def test_a_robot_that_the_site_lacks_is_never_another(number):
    result = fleet(f"让{number}号机器人回去充电")
    assert (result.decision, slot(result, "robot_id")) == ("ask", [None])


@pytest.mark.parametrize("said", ["南侧走廊", "二楼东侧走廊", "C座走廊", "走廊"])
def test_a_near_match_crosses_no_direction_or_floor(said):
    result = CAMPUS.parse(f"打扫{said}")
    assert (result.decision, slot(result, "zone_id")) == ("ask", [None])


@pytest.mark.parametrize(
    ("text", "intent", "id_"),
    [
        ("官掉落地灯", "HassTurnOff", "light.living_floor"),
        ("打开加丝器", "HassTurnOn", "switch.humidifier"),
        ("把诺地灯打开", "HassTurnOn", "light.living_floor"),
        ("把进化器关掉", "HassTurnOff", "fan.purifier"),
    ],
)
def test_what_a_recogniser_misheard(text, intent, id_):
    result = home(text)
    assert (result.decision, result.frames[0].intent, targets(result)) == ("act", intent, [id_])
    assert result.confidence < 1


def test_without_pinyin_a_misheard_name_is_not_acted_on():
    engine = Engine(tiers={"rules", "model"})
    assert engine.parse("打开空气进化器").decision != "act"


def test_a_slip_of_the_finger_is_confirmed():
    result = home("打开yeeligt灯带")
    assert (result.decision, targets(result)) == ("confirm", ["light.living_strip"])


def test_an_unknown_name_is_said_back_with_the_nearest():
    gap = verdict("打扫四楼走廊", "tower").steps[0].gap
    assert gap.said == "四楼走廊"
    assert set(gap.choices) == {"zone_004", "zone_007", "zone_010"}


@pytest.mark.parametrize(
    "text", ["把阁楼的灯打开", "关掉所有阁楼的灯", "除了阁楼，灯都关了", "打开light.attic", "打开空调插座"]
)
def test_an_unknown_name_never_widens(text):
    assert not changes_something(home(text, area="客厅"))


def test_entities_stand_where_they_were_typed():
    text = "🙏讓 二號 明天下午三點去掃大堂"
    found = [(text[each.start : each.end], each.kind, each.value) for each in fleet(text).entities]
    assert found == [
        ("二號", "robot", "robot_002"),
        ("明天下午三點", "datetime", "2026-03-12T15:00"),
        ("大堂", "zone", "zone_001"),
    ]
