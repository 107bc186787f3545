import json

import pytest

from nlu import ConversationAgent, DialogSettings, Engine, Site
from tests.conversing import Speaker
from tests.dispatch.fleet.test_linkc import SITE
from tests.dispatch.servers.linkc import Robots


async def test_choices_are_read_out_by_name_in_the_sites_order(say):
    response = await say("打开灯")
    assert (response.decision, response.actions_taken) == ("ask", [])
    assert response.message == "要打开哪盏灯？客厅灯、卧室灯、台灯还是厨房灯？"
    assert response.suggestions == ["客厅灯", "卧室灯", "台灯", "厨房灯"]


@pytest.mark.parametrize(
    ("answer", "targets"),
    [
        ("台灯", ["light.study"]),
        ("第二个", ["light.bedroom"]),
        ("厨房的", ["light.kitchen"]),
        ("亮着的那个", ["light.bedroom"]),
        ("都要", ["light.living_room", "light.bedroom", "light.study", "light.kitchen"]),
    ],
)
async def test_an_answer_is_taken(say, answer, targets):
    response = await say("关灯", answer)
    assert response.decision == "act"
    assert [target for frame in response.frames for target in frame.targets] == targets


async def test_the_requests_room_is_tried_first(say):
    assert (await say("打开灯", area="厨房")).frames[0].targets == ["light.kitchen"]


async def test_a_long_list_is_narrowed_by_room():
    async with ConversationAgent(Engine("eval/sites/flat.yaml")) as agent:
        say = Speaker(agent, tenant_id="flat")
        response = await say("打开灯")
        assert "哪个房间" in response.message
        assert "吸顶灯" not in response.message
        assert (await say(response.suggestions[0])).decision == "act"


async def test_after_two_failed_answers_it_lets_go(say):
    assert (await say("打开灯", "阁楼的")).decision == "ask"
    assert (await say("地窖的")).decision == "decline"
    assert (await say("第二个")).decision == "decline"


async def test_a_yes_does_not_answer_a_choice(say):
    response = await say("打开灯", "好的")
    assert (response.decision, response.actions_taken) == ("ask", [])
    assert (await say("台灯")).decision == "act"


async def test_a_yes_takes_the_only_thing_offered():
    site = Site.from_dict({"robots": [{"id": "r1", "name": "1号机器人", "brand": "gaoxian"}]})
    async with ConversationAgent(Engine(site)) as agent:
        say = Speaker(agent)
        assert (await say("让7号机器人回去充电")).message.endswith("你是说1号机器人吗？")
        assert (await say("是的")).frames[0].slots["robot_id"] == "r1"


async def test_a_change_of_subject_is_followed_and_drops_the_question(say):
    assert (await say("打开灯", "1号机器人在哪里")).intent == "query_robot_status"
    await say("第一个")
    assert await say.sees("light.living_room") == "off"


@pytest.mark.parametrize(("seconds", "decision"), [(29, "act"), (31, "ask")])
async def test_a_reference_goes_stale(clock, seconds, decision):
    async with ConversationAgent(clock=clock, settings=DialogSettings(quiet_seconds=30)) as agent:
        say = Speaker(agent)
        await say("查看1号机器人状态")
        clock.move(seconds)
        assert (await say("让它去充电")).decision == decision


async def test_an_item_of_the_list_just_given(say):
    listed = (await say("有哪些还没开始的任务")).data["tasks"]
    assert (await say("取消第二个")).frames[0].slots["task_id"] == listed[1]["id"]


async def test_an_item_that_was_made_in_this_conversation(say):
    made = (await say("给三楼走廊安排一次紧急清洁")).data["tasks"][0]["id"]
    listed = [task["id"] for task in (await say("有哪些还没开始的任务")).data["tasks"]]
    response = await say(f"取消第{listed.index(made) + 1}个")
    assert [task["id"] for task in response.data["tasks"]] == [made]


async def test_what_a_server_turns_out_to_need_is_asked_for():
    robots = Robots()

    async def call_tool(tenant_id, name, arguments):
        return json.loads(robots.answer(name, arguments)[0])

    async with ConversationAgent(Engine(Site.from_dict(SITE)), call_tool=call_tool, bindings="linkc") as agent:
        say = Speaker(agent, tenant_id="tenant_001")
        asked = await say("让1号开始清洁")
        assert (asked.decision, asked.message) == ("ask", "要让1号去清洁哪个区域？大堂还是走廊？")
        assert (await say("第二个")).message == "1号开始清洁走廊了。"
