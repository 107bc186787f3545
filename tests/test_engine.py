import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlu import Engine, Intent, IntentSlots, NluError, Site
from nlu.errors import LimitError
from nlu.language import built_in
from tests.parsing import NOW, engine, fleet, slot

PIECES = [
    *sorted(built_in().vocabulary.words)[::7],
    *"，，，，0123456789一二两十百半点度号楼%的了把",
    *["2号", "大堂", "走廊", "客厅", "灯", "空调", "十分钟后", "明早", "每周五", "三楼", "不对", "除了"] * 12,
]


def site(tenant, robot):
    return Site.from_dict({"tenant_id": tenant, "robots": [{"id": robot, "name": "1号机器人"}]})


def test_a_fleet_frame_fits_the_public_types():
    (frame,) = Engine().parse("让二号回去充电").frames
    assert frame.intent == Intent.CONTROL_ROBOT
    assert IntentSlots(**frame.slots).robot_name == "2号机器人"


def test_sites_are_added_replaced_and_removed():
    tenants = Engine([site("a", "first"), site("b", "second")])
    tenants.set_site(site("a", "third"))
    assert [slot(tenants.parse("1号回充", tenant_id=each), "robot_id") for each in "ab"] == [["third"], ["second"]]
    with pytest.raises(NluError, match="tenant_id is needed"):
        tenants.parse("1号回充")
    tenants.remove_site("a")
    with pytest.raises(NluError, match="no site for tenant 'a'"):
        tenants.parse("1号回充", tenant_id="a")


def test_a_site_with_no_tenant_serves_anyone():
    assert Engine().parse("1号回充", tenant_id="anyone").decision == "act"


def test_threads_parse_while_the_site_is_swapped():
    tenants, done = Engine(site("a", "r0")), threading.Event()

    def swap():
        while not done.is_set():
            for robot in ("r1", "r0"):
                tenants.set_site(site("a", robot))

    with ThreadPoolExecutor(5) as pool:
        swapping = pool.submit(swap)
        results = list(pool.map(tenants.parse, ["让一号回去冲电", "十分钟后让1号暂停"] * 100))
        done.set()
        swapping.result()
    assert {(result.decision, *slot(result, "robot_id")) for result in results} <= {
        ("act", "r0"),
        ("act", "r1"),
        ("act", None),
    }


def test_a_result_shares_nothing_with_the_next():
    fleet("每天七点打扫大堂").frames[0].slots["weekdays"].clear()
    fleet("2号回充").frames[0].slots.clear()
    assert slot(fleet("每天七点打扫大堂"), "weekdays") == [[1, 2, 3, 4, 5, 6, 7]]
    assert slot(fleet("2号回充"), "action") == ["return_dock"]


@pytest.mark.parametrize("text", ["", "   ", "\x00\x1b[2J", "\ud800", "？？？", "🙂"])
def test_nothing_to_understand_is_declined(text):
    assert fleet(text).decision == "decline"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"text": "关" * 1001}, "limit of 1,000 characters"),
        ({"text": "关灯，开灯，" * 11}, "limit of 20 commands"),
        ({"text": None}, "text should be a string"),
        ({"text": "关灯", "now": "noon"}, "now should be a time"),
        ({"text": "关灯", "now": "9999-12-31"}, "now should be between"),
        ({"text": "关灯", "area": 3}, "area should be text"),
        ({"text": "关灯", "tenant_id": ["a"]}, "tenant_id should be text"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(NluError, match=cause):
        Engine().parse(**arguments)


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES) | st.characters(), max_size=12).map("".join), st.sampled_from(["tower", "flat"])
)
def test_any_text_gives_a_sound_result(text, tenant):
    try:
        result = engine().parse(text, "客厅", NOW, tenant)
    except LimitError:
        return
    json.dumps(result.to_dict())
    assert 0 <= result.confidence <= 1
    assert bool(result.frames) == (result.decision != "decline")
    assert all(0 <= each.start < each.end <= len(text) for each in result.entities)


def test_explain_shows_the_way_to_the_decision():
    explanation = Engine().explain("别让2号回充")
    for part in (
        "别/not",
        "2号/robot",
        "control_robot (fleet.yaml#",
        "left over  not",
        "decline: the command is negated",
    ):
        assert part in explanation
