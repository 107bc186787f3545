import asyncio
import subprocess
import sys

import pytest

from nlu import ConversationAgent, Engine, Site
from nlu.config import Config
from tests.conversing import Gate, Speaker, soon
from tests.llm.mock import HANG, Says, call, together
from tests.llm.scripts import CLOSE, GLARE, LIGHT, LOW, ROBOTS, UNLOCK, WHICHEVER, both_apis, dock, statuses


@both_apis
async def test_a_wish_becomes_a_change_and_the_reply_comes_from_the_result(llm, say):
    llm.script(Says(CLOSE.calls, text="我来拉窗帘，再开空调"), Says(text="空调也开好了"))
    response = await say(GLARE)
    assert (response.message, response.decision) == ("客厅窗帘已拉上。", "act")
    assert (response.source, response.unsure) == ("llm", True)
    assert response.llm_steps == [{"cycle": 1, "tool": "HassTurnOff", "status": "done", "cause": None}]
    assert await say.sees("cover.living_room") == "closed"
    assert llm.requests[1].feedback[0]["states"][0]["state"] == "closed"


@both_apis
async def test_it_reads_to_choose_and_only_the_change_is_told(llm, say):
    def send_the_idle_one(request):
        [row] = request.feedback[0]["rows"]
        return call("control_robot", action="start", robot_id=row["id"], zone_id="zone_001")

    llm.script(call("query_robot_status", status="idle"), send_the_idle_one)
    response = await say(WHICHEVER)
    assert [(frame.intent, frame.slots["robot_id"]) for frame in response.frames] == [("control_robot", "robot_004")]
    assert "4号" in response.message
    assert "电量" not in response.message
    assert await say.sees("robot_004", "zone_id") == "zone_001"
    assert (await say("让它暂停")).frames[0].slots["robot_id"] == "robot_004"


async def test_several_changes_are_undone_together(llm, say):
    llm.script(ROBOTS, together(dock(1), dock(2)))
    assert (await say(LOW)).decision == "act"
    assert [await say.sees(robot) for robot in ("robot_001", "robot_002")] == ["returning"] * 2
    await say("撤销")
    assert [await say.sees(robot) for robot in ("robot_001", "robot_002")] == ["working"] * 2


async def test_reads_alone_are_the_answer(llm, say):
    llm.script(call("query_robot_status", status="low_battery"), Says(text="都叫回去了"))
    assert (await say(LOW)).message == "5号机器人在地下车库充电，电量18%。"


@pytest.mark.parametrize(
    "text", ["打开客厅灯", "别关灯", "打开灯", "2号能回去充电吗", "把阁楼的灯打开", "好的", "你好"]
)
async def test_a_sure_turn_makes_no_request(llm, say, text):
    await say(text)
    assert llm.requests == []


async def test_with_no_llm_key_the_environment_changes_nothing(llm, monkeypatch):
    for provider in ("ANTHROPIC", "OPENAI"):
        monkeypatch.setenv(f"{provider}_API_KEY", "k")
        monkeypatch.setenv(f"{provider}_BASE_URL", llm.settings().base_url)
    async with ConversationAgent.from_config(Config()) as agent:
        assert (await Speaker(agent)(GLARE)).unsure
    assert llm.authorizations == []


def test_only_the_configured_sdk_is_imported_and_before_the_first_turn():
    script = """
import sys
from nlu import ConversationAgent
from nlu.config import Config
names = ("anthropic", "anthropic.resources.messages", "openai")
loaded = lambda: print([name for name in names if name in sys.modules])
ConversationAgent()
loaded()
ConversationAgent.from_config(Config(llm={"api_key": "k"}))
loaded()
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines() == ["[]", "['anthropic', 'anthropic.resources.messages']"]


async def test_there_are_at_most_five_cycles(llm, say):
    llm.script(*(call("HassLightSet", targets=["light.bedroom"], brightness=level) for level in range(10, 20)))
    response = await say(GLARE)
    assert (len(llm.requests), await say.sees("light.bedroom", "brightness")) == (5, 14)
    assert "没来得及" in response.message


@both_apis
async def test_a_change_is_never_repeated(llm, say):
    def dim(step, *targets):
        return call("HassLightSet", targets=["light.bedroom", *targets], brightness_step=step)

    llm.script(together(dim(-10), dim(-10)), dim(-20, "light.study"), *[dim("down")] * 9)
    response = await say(GLARE)
    assert [frame.targets for frame in response.frames] == [["light.bedroom"], ["light.study"]]
    assert (len(llm.requests), await say.sees("light.bedroom", "brightness")) == (3, 50)


async def test_a_failure_goes_back_so_that_it_can_replan(llm, say):
    start = {"action": "start", "zone_id": "zone_001"}
    llm.script(
        call("control_robot", robot_id="robot_003", **start), call("control_robot", robot_id="robot_004", **start)
    )
    response = await say(WHICHEVER)
    assert llm.requests[1].feedback[0]["failed"][0]["cause"] == "fault"
    assert llm.requests[1].body["messages"][-1]["content"][0]["is_error"]
    assert statuses(response) == ["failed", "done"]
    assert "没能" in response.message


async def test_a_failed_change_may_be_tried_in_another_form_but_not_again(llm, say):
    bare = call("control_robot", action="start", robot_id="robot_003")
    llm.script(bare, together(bare, call("control_robot", action="start", robot_id="robot_003", zone_id="zone_001")))
    assert statuses(await say(WHICHEVER)) == ["failed", "already_called", "failed"]


async def test_reads_run_side_by_side_and_changes_in_order(llm, start):
    reading, changing = asyncio.Barrier(2), []

    async def authorize(frame, request):
        if frame.intent.startswith("query"):
            await reading.wait()
        else:
            changing.append(("begins", frame.targets))
            await asyncio.sleep(0.01)
            changing.append(("ends", frame.targets))
        return True

    say = await start(authorize=authorize)
    llm.script(together(ROBOTS, call("query_schedule")), together(CLOSE, LIGHT))
    await soon(say(GLARE))
    assert changing == [
        (stage, [id_]) for id_ in ("cover.living_room", "light.kitchen") for stage in ("begins", "ends")
    ]


@both_apis
async def test_it_pauses_at_a_confirmation_and_goes_on_after_the_yes(llm, start, tmp_path):
    say, other_process = [await start(sessions=f"sqlite:///{tmp_path}/s.db") for _ in range(2)]
    llm.script(together(ROBOTS, LIGHT, UNLOCK), together(UNLOCK, CLOSE))
    assert (await say(GLARE)).decision == "confirm"
    assert (len(llm.requests), await say.sees("light.kitchen"), await say.sees("lock.front_door")) == (
        1,
        "off",
        "locked",
    )

    response = await other_process("确认")
    assert response.message == "厨房灯已打开。门锁已解锁。客厅窗帘已拉上。"
    assert llm.requests[1].briefing["user_says"] == GLARE
    assert [each["status"] for each in llm.requests[1].feedback] == ["done"] * 3
    assert statuses(response) == ["already_called", "done"]


async def test_a_no_ends_it(llm, say):
    llm.script(UNLOCK, CLOSE)
    await say(GLARE, "算了", "好的")
    assert (len(llm.requests), await say.sees("lock.front_door")) == (1, "locked")


async def test_a_stop_is_not_held_back_by_a_confirmation(llm, say):
    llm.script(together(UNLOCK, call("control_robot", action="pause", robot_id="robot_001")))
    assert (await say(GLARE)).decision == "confirm"
    assert await say.sees("robot_001") == "paused"


async def test_a_command_for_later_waits_in_a_timer(llm, say):
    llm.script(call("HassStartTimer", time="07:00", conversation_command="关闭客厅窗帘"))
    assert (await say("明天早上想办法遮遮太阳")).message == "好的，明天早上7点关闭客厅窗帘。"
    assert await say.sees("cover.living_room") == "open"


async def test_a_task_that_a_tool_told_of_can_be_named(llm, say):
    llm.script(
        call("create_task", zone_id="zone_005"),
        lambda request: call("cancel_task", task_id=request.feedback[0]["states"][0]["id"]),
    )
    assert statuses(await say(LOW)) == ["done", "done"]


async def test_progress_is_streamed(llm, say):
    llm.script(CLOSE)
    *progress, response = [event async for event in say.agent.stream(say.request(GLARE))]
    assert [event.stage for event in progress] == ["understood", "thinking", "calling", "called"]
    assert progress[-1].actions_taken == response.actions_taken


async def test_a_new_message_cuts_it_short(llm, start):
    gate = Gate(lambda frame: frame.intent == "HassTurnOff")
    say = await start(authorize=gate)
    llm.script(CLOSE, HANG)
    thinking = asyncio.create_task(say(GLARE))
    await soon(gate.reached.wait())
    gate.opened.set()
    await soon(say("现在几点"))
    assert (await thinking).actions_taken
    assert (await say.agent.get_history("s"))[1]["content"].startswith("客厅窗帘已拉上。")


async def test_the_context_holds_the_user_the_host_and_the_conversation(llm, start):
    say = await start(llm_settings={"constraints": ["夜里不开电视"], "extra_body": {"metadata": {"user_id": "a"}}})
    await say("打开卧室灯")
    await say.agent.notify("s", "3号机器人卡住了", tenant_id="t")
    await say("要是没电了就回充", area="书房", user={"name": "小李", "preferences": {"温度": 25}, "phone": "139"})
    request = llm.requests[0]
    assert request.instructions.endswith("- 夜里不开电视")
    assert request.briefing["user"] == {"name": "小李", "preferences": {"温度": 25}}
    assert (request.briefing["user_room"], request.briefing["now"]) == ("书房", "2026-03-11 10:00 Wednesday")
    assert [turn["role"] for turn in request.briefing["recent_turns"]] == ["user", "assistant", "event"]
    assert request.briefing["local_reading"]["unsure_because"] == "condition"
    assert request.body["metadata"] == {"user_id": "a"}


async def test_the_cached_part_is_the_same_from_turn_to_turn(llm, say):
    await say(GLARE)
    await say(LOW, area="书房")
    first, second = (request.body for request in llm.requests)
    assert (first["system"], first["tools"]) == (second["system"], second["tools"])
    assert first["system"][-1]["cache_control"] == {"type": "ephemeral"}


async def test_a_large_site_sends_only_the_names_that_could_matter(llm, start):
    areas = [f"{number}号客房" for number in range(100, 600)]
    devices = [{"id": f"cover.c{i}", "name": "窗帘", "area": area} for i, area in enumerate(areas)]
    say = await start(Engine(Site.from_dict({"areas": [{"name": area} for area in areas], "devices": devices})))
    await say(GLARE, area="567号客房")
    briefing = llm.requests[0].briefing
    assert briefing["things"][0]["id"] == "cover.c467"
    assert (len(briefing["things"]), briefing["things_left_out"]) == (60, 440)
    assert "HassLightSet" not in llm.requests[0].tools


@both_apis
async def test_other_talk_is_declined_unless_it_is_allowed(llm, start):
    joke = Says(text="小鸭子走着走着，就摔成了小扁嘴。")
    llm.script(joke, Says(text="done"), joke)
    assert "帮不上忙" in (await (await start())("讲个笑话")).message
    response = await (await start(llm_settings={"small_talk": True}))("讲个笑话")
    assert (response.message, response.decision, response.actions_taken) == (joke.text, "decline", [])
    assert (llm.requests[-1].tools, "things" in llm.requests[-1].briefing) == ({}, False)


@pytest.mark.parametrize(
    "answer", [Says(text="窗帘拉上啦"), Says(text="已经处理"), Says(text='{"name": "x"}'), Says(CLOSE.calls, text="好")]
)
async def test_small_talk_claims_and_does_nothing(llm, start, answer):
    say = await start(llm_settings={"small_talk": True})
    llm.script(Says(text="done"), answer)
    response = await say(GLARE)
    assert ("帮不上忙" in response.message, response.actions_taken, len(llm.requests)) == (True, [], 2)


async def test_what_it_did_can_be_corrected(llm, say):
    llm.script(LIGHT)
    await say(GLARE, "不对，是台灯")
    assert (await say.sees("light.kitchen"), await say.sees("light.study")) == ("off", "on")


async def test_a_correction_that_it_resolves_takes_back_the_mistake(llm, say):
    await say("打开客厅灯")
    llm.script(LIGHT)
    assert (await say("不对，打开灶台那边的厨房灯", "确认")).source == "llm"
    assert (await say.sees("light.living_room"), await say.sees("light.kitchen")) == ("off", "on")
