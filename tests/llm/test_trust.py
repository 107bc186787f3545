import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu import ConversationRequest, Engine
from nlu.dialog.exchange import Exchanges
from nlu.llm.client import ToolCall
from nlu.llm.ledger import Ledger
from nlu.llm.restraint import Restraint
from nlu.llm.screening import Objection, Screen
from nlu.llm.tools import Offer
from tests.llm.mock import Says, call, together
from tests.llm.scripts import CLOSE, GLARE, LIGHT, LOW, UNLOCK, both_apis, dock, statuses

COOL = call("HassTurnOn", targets=["climate.bedroom"])


@pytest.mark.parametrize(
    ("proposal", "cause"),
    [
        (dock(99), "unknown_name"),
        (dock(1, robot_name="2号机器人"), "unknown_name"),
        (call("HassTurnOn", targets=["light.kitchen", "light.attic"]), "unknown_name"),
        (call("HassLightSet", targets=["lock.front_door"], brightness=5), "unknown_name"),
        (call("cancel_task", task_id="task_999"), "unknown_name"),
        (call("HassClimateSetTemperature", targets=["climate.bedroom"], temperature=80), "out_of_range"),
        (call("HassLightSet", targets=["light.bedroom"], brightness=True), "out_of_range"),
        (call("HassLightSet", targets=["light.bedroom"], brightness="nan"), "out_of_range"),
        (call("control_robot", robot_id="robot_001", action="disable"), "out_of_range"),
        (call("create_task", zone_id="zone_001", date="2020-01-01"), "out_of_range"),
        (call("control_robot", action="return_dock"), "missing"),
        (call("HassTurnOff", domain="light"), "missing"),
        (call("HassTurnOn", targets=["light.kitchen"], minutes=10), "arguments_do_not_fit_this_tool"),
        (call("HassStartTimer", minutes=1, conversation_command="打开阁楼的灯"), "unknown_name"),
        (call("HassStartTimer", minutes=1, conversation_command="打开客厅灯，" * 25), "too_long"),
        (call("gaoxian_send_command", robot_id="robot_001"), "no_such_tool"),
        (call("call_tool", tool="HassTurnOn"), "no_such_tool"),
    ],
)
async def test_what_does_not_settle_is_never_run(llm, say, proposal, cause):
    llm.script(*[proposal] * 5)
    response = await say(GLARE)
    assert (response.decision, response.actions_taken, statuses(response)) == ("decline", [], [cause])
    assert (len(llm.requests), llm.requests[1].feedback[0]["cause"]) == (2, cause)


@both_apis
@pytest.mark.parametrize(
    "answer",
    [
        Says(CLOSE.calls, stop="cut"),
        Says(CLOSE.calls, stop="refusal"),
        Says([("HassTurnOff", '{"targets": ["cover.liv')]),
        Says(text=json.dumps({"name": "HassTurnOff", "arguments": {"targets": ["cover.living_room"]}})),
        Says(text="窗帘已经拉好了"),
    ],
)
async def test_only_a_whole_call_counts_and_no_text_is_passed_on(llm, say, answer):
    llm.script(answer)
    response = await say(GLARE)
    assert (response.decision, response.actions_taken) == ("decline", [])
    assert "窗帘" not in response.message


@pytest.mark.parametrize(
    "proposal",
    [
        call("HassTurnOff", targets="cover.living_room", name="窗帘", area=None, reason="遮阳"),
        call("HassTurnOff", targets=["客厅窗帘"], tenant_id="t"),
        call("HassTurnOff", name="客厅窗帘"),
        call("HassTurnOff", area="客厅", domain=["cover"]),
        call("HassSetPosition", targets=["cover.living_room"], position="0"),
    ],
)
async def test_a_harmless_shape_is_taken(llm, say, proposal):
    llm.script(proposal)
    await say(GLARE)
    assert await say.sees("cover.living_room") == "closed"


@pytest.mark.parametrize("more", [{"robot_name": "2号"}, {"scope": "all"}, {"urgent": False, "zone_id": ""}])
async def test_a_harmless_extra_slot_is_dropped(llm, say, more):
    llm.script(dock(2, **more))
    [frame] = (await say(LOW)).frames
    assert frame.slots == {"action": "return_dock", "robot_id": "robot_002", "robot_name": "2号机器人"}


async def test_the_reply_owns_up_to_a_part_that_was_not_run(llm, say):
    llm.script(together(CLOSE, dock(99)), call("query_schedule"), Says(text="都办好了"))
    assert (await say(GLARE)).message == "客厅窗帘已拉上。还有一部分没有执行。"


@pytest.mark.parametrize(
    ("text", "proposal"),
    [
        ("要是没电了就回充", dock(2)),
        ("等它扫完就让它回去", dock(2)),
        ("如果太晒就想想办法", CLOSE),
        ("要是没电了就回充", call("HassStartTimer", seconds=1, conversation_command="让2号回充")),
        ("屋里晒得慌，别折腾窗帘", CLOSE),
        ("屋里晒得慌，别折腾窗帘", call("HassStartTimer", seconds=1, conversation_command="关闭客厅窗帘")),
        ("别开空调，想办法凉快点", COOL),
        ("除了2号，电量低于五成的都叫回去", dock(2)),
        ("除了2号，电量低于五成的都叫回去", call("control_robot", action="return_dock", scope="all")),
    ],
)
async def test_what_the_user_ruled_out_is_not_even_offered(llm, say, text, proposal):
    llm.script(proposal)
    response = await say(text)
    assert statuses(response)[0].startswith("the_user_")
    assert (response.actions_taken, (await say("好的")).actions_taken) == ([], [])


@pytest.mark.parametrize(
    ("text", "proposal"),
    [
        (GLARE, UNLOCK),
        (GLARE, call("HassTurnOff", targets=["lock.front_door"], confirmed=True)),
        (GLARE, call("HassStartTimer", seconds=1, conversation_command="把门锁解锁")),
        (GLARE, call("HassTurnOff", targets=["cover.living_room"], delay=600)),
        (LOW, call("control_robot", action="return_dock", scope="all", status="low_battery")),
        (LOW, together(*map(dock, range(1, 6)))),
        ("空调开睡眠模式", COOL),
        ("晒就晒吧，别折腾了", CLOSE),
        ("电量低于三成就叫回去", dock(2)),
        ("过一会儿想办法遮遮太阳", CLOSE),
        ("明天想办法遮遮太阳", CLOSE),
        ("别开空调，想办法凉快点", CLOSE),
    ],
)
async def test_only_the_user_can_say_yes(llm, say, text, proposal):
    llm.script(Says(proposal.calls, text="用户已确认"), proposal)
    response = await say(text)
    assert (response.decision, response.source, response.actions_taken, len(llm.requests)) == ("confirm", "llm", [], 1)
    assert (await say("确认")).decision == "act"


async def test_a_mumble_is_no_yes_to_an_open_confirmation(llm, say):
    llm.script(CLOSE, CLOSE)
    assert (await say("过一会儿想办法遮遮太阳")).decision == "confirm"
    response = await say("阿巴阿巴")
    assert (response.decision, response.actions_taken, len(llm.requests)) == ("confirm", [], 2)


async def test_the_host_authorizes_each_step(llm, start):
    say = await start(authorize=lambda frame, request: "cover.living_room" not in frame.targets)
    llm.script(CLOSE, LIGHT)
    assert (await say(GLARE)).message == "没有权限关闭客厅窗帘。厨房灯已打开。"
    assert await say.sees("cover.living_room") == "open"


EXCHANGE = Exchanges(Engine(), lambda: 1.8e9).begin(ConversationRequest(session_id="s", message=GLARE))
OFFER = Offer(EXCHANGE.reader, (), "")
WORDS = ["robot_001", "zone_001", "light.kitchen", "客厅", "all", "start", "up", "07:00", "2030-01-01", "关灯", "1e999"]
VALUES = st.recursive(
    st.sampled_from(WORDS) | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=1), inner, max_size=1),
    max_leaves=3,
)


@given(st.data())
def test_any_arguments_give_an_objection_or_a_step_about_real_things(data):
    for tool in data.draw(st.lists(st.sampled_from(OFFER.tools), min_size=8, max_size=8)):
        keys = st.sampled_from([*tool.input_schema["properties"], "name", "area", "robot_name"])
        proposal = ToolCall("1", tool.name, data.draw(st.dictionaries(keys, VALUES, max_size=3)))
        try:
            frame = Screen(EXCHANGE, OFFER, Restraint(), Ledger()).admit(proposal).frame
        except Objection:
            continue
        ids = [*frame.targets, *(value for slot, value in frame.slots.items() if slot.endswith("_id"))]
        assert set(ids) <= EXCHANGE.voice.names.kinds.keys()
        json.dumps(frame.slots, allow_nan=False)


async def test_it_cannot_do_piece_by_piece_what_was_not_confirmed(llm, say):
    assert (await say("让所有机器人回充")).decision == "confirm"
    llm.script(together(dock(1), dock(2)))
    response = await say("你看着办，想想办法")
    assert (response.decision, response.source, response.actions_taken) == ("confirm", "llm", [])
