"""The domain of docs/own-domain.md, through the real agent and its own MCP server."""

import os
import re
import shutil
import sys
from itertools import count
from pathlib import Path

import pytest
import pytest_asyncio
from click.testing import CliRunner

from nlu import ConversationAgent, Engine, Site
from nlu.cli.check import command as check_command
from nlu.config import Config
from nlu.files import Document
from nlu.pack import DEMO_SITE
from tests.conversing import Clock, Speaker, soon
from tests.llm.mock import MockLlm, call

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/meeting-rooms"
PACK = EXAMPLE / "pack"
GUIDE = (ROOT / "docs/own-domain.md").read_text(encoding="utf-8")
ROOMS = Document.read(EXAMPLE / "site.yaml").data
SITES = {"rooms": ROOMS, "rooms, robots and a home": Document.read(DEMO_SITE).data | ROOMS}
SESSIONS = map(str, count())

in_one_loop = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture(scope="module", autouse=True)
def own_python():
    """The example's configuration starts its server with `python`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        yield


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=SITES)
async def agent(request):
    config = Config.from_file(EXAMPLE / "nlu.yaml")
    engine = Engine(Site.from_dict(SITES[request.param]), packs=config.packs)
    async with ConversationAgent(engine, servers=config.servers, clock=Clock()) as agent:
        yield agent


@pytest.fixture
def say(agent):
    return Speaker(agent, next(SESSIONS), "office")


def changes(response):
    return [(each["tool"], *each["arguments"].values()) for each in response.actions_taken if each["tool"] != "status"]


@in_one_loop
async def test_a_room_is_booked_read_back_and_released_after_a_yes(say):
    booked = await say("我要订明天下午三点的黄山厅，八个人")
    assert changes(booked) == [("book", "huangshan", "2026-03-12", "15:00", 8)]
    assert (booked.message, booked.actions_taken[-1]["tool"]) == ("黄山厅订好了，明天下午3点，8人。", "status")
    assert (await say("订它，后天上午十点")).message == "黄山厅已经有人订了。"

    asked = await say("取消它的预订")
    assert (asked.decision, asked.message, changes(asked)) == ("confirm", "确定要取消黄山厅的预订吗？", [])
    assert (await say("算了", "它有人用吗")).message == "黄山厅有人订了。"
    assert changes(await say("把它退了", "确认")) == [("release", "huangshan")]
    assert (await say("那里有人用吗")).message == "黄山厅空着。"


@in_one_loop
async def test_it_asks_for_one_missing_thing_at_a_time(say):
    assert (await say("订会议室")).message == "订哪间会议室？黄山厅、泰山厅、东区洽谈室还是西区洽谈室？"
    assert (await say("第三个")).message == "几点开始？"
    assert "1到30" in (await say("明天上午十点，八十个人")).message
    assert changes(await say("八个人")) == [("book", "east", "2026-03-12", "10:00", 8)]


@in_one_loop
@pytest.mark.parametrize(
    ("turns", "rooms"),
    [
        ("给大会议室送茶", "taishan"),
        ("给黄山送茶", "huangshan"),
        ("给皇山厅送茶", "huangshan"),
        ("能帮我给黄山厅送点茶吗", "huangshan"),
        ("给黄山厅和泰山厅送茶", "huangshan taishan"),
        ("给黄山厅，不对，泰山厅送茶", "taishan"),
        ("泰山厅有人用吗 给它送茶", "taishan"),
        ("哪些会议室有人用 给第二个送茶", "taishan"),
        ("给黄山厅送茶 泰山厅也要", "taishan"),
        ("给黄山厅送茶 不对，是泰山厅", "taishan"),
        ("给洽谈室送茶 西区的", "west"),
        ("给洽谈室送茶 都要", "east west"),
        ("给黄山厅和泰山厅送茶 给它送茶 泰山", "taishan"),
    ],
)
async def test_which_rooms_are_meant(say, turns, rooms):
    assert changes(await say(*turns.split())) == [("tea", room) for room in rooms.split()]


@in_one_loop
@pytest.mark.parametrize(
    ("turns", "decision", "words"),
    [
        ("别给黄山厅送茶", "decline", "不做改动"),
        ("要是有客人就给黄山厅送茶", "decline", "条件"),
        ("黄山厅能送茶吗", "decline", "没有做改动"),
        ("小王刚才给黄山厅送茶了", "decline", "知道了"),
        ("给黄山厅送茶，算了", "decline", "不做了"),
        ("给黄山厅送茶30", "decline", "没听懂"),
        ("订明天三点的泰山厅，八个人，十个人", "decline", "没听懂"),
        ("每天三点订黄山厅", "decline", "不支持"),
        ("给华山厅送茶", "ask", "没有找到“华山厅”"),
        ("泰山厅有人用吗 给昆仑厅送茶", "ask", "没有找到“昆仑厅”"),
        ("给洽谈室送茶", "ask", "东区洽谈室还是西区洽谈室？"),
        ("送茶 除了黄山厅都送茶", "ask", "哪间会议室"),
        ("给黄山厅的司机送茶", "confirm", "你是要给黄山厅送茶吗？"),
    ],
)
async def test_the_guard_holds(say, turns, decision, words):
    response = await say(*turns.split())
    assert (response.decision, changes(response)) == (decision, [])
    assert words in response.message


@in_one_loop
async def test_a_read_is_answered_and_followed_up(say):
    assert (await say("我想问一下泰山厅有人用吗")).message == "泰山厅空着。"
    response = await say("西区洽谈室呢")
    assert (response.decision, response.message, changes(response)) == ("act", "西区洽谈室空着。", [])


async def test_a_command_for_later_waits_and_then_runs():
    clock = Clock()
    async with ConversationAgent.from_config(EXAMPLE / "nlu.yaml", clock=clock) as agent:
        response = await Speaker(agent, tenant_id="office")("十分钟后给黄山厅送茶")
        assert (response.decision, response.intent, response.actions_taken) == ("act", "HassStartTimer", [])
        clock.move(600)
        assert changes(await soon(anext(agent.notices()))) == [("tea", "huangshan")]


async def test_the_llm_is_offered_the_intents_and_is_held_to_their_rules():
    async with MockLlm() as llm, ConversationAgent.from_config(EXAMPLE / "nlu.yaml", llm=llm.settings()) as agent:
        say = Speaker(agent, tenant_id="office")
        llm.script(call("send_tea", room_id="kunlun"), call("send_tea", room_id="taishan"))
        response = await say("泰山厅的客人口渴")
        assert (response.source, changes(response)) == ("llm", [("tea", "taishan")])
        assert {"book_room", "cancel_booking", "send_tea", "query_room"} <= llm.requests[0].tools.keys()

        llm.script(call("cancel_booking", room_id="taishan"))
        response = await say("泰山厅的会黄掉")
        assert (response.source, response.decision, changes(response)) == ("llm", "confirm", [])
        assert changes(await say("确认")) == [("release", "taishan")]


async def test_robots_and_devices_keep_their_own_pronouns():
    async with ConversationAgent(Engine(Site.from_dict(SITES["rooms, robots and a home"]), packs=PACK)) as agent:
        say = Speaker(agent, tenant_id="office")
        await say("查看1号机器人状态", "打开厨房灯", "黄山厅有人用吗")
        assert (await say("把它关了")).frames[0].targets == ["light.kitchen"]
        assert (await say("让它暂停")).frames[0].slots["robot_id"] == "robot_001"
        assert (await say("给它送茶")).frames[0].slots["room_id"] == "huangshan"


def test_a_site_without_rooms_has_none_of_the_intents():
    assert Engine(DEMO_SITE, packs=PACK).parse("送茶").decision == "decline"


def test_with_no_site_only_the_pack_answers():
    engine = Engine(packs=PACK)
    result = engine.parse("订明天下午三点的", now="2026-03-11T10:00")
    assert (result.decision, result.frames[0].slots) == ("ask", {"date": "2026-03-12", "time": "15:00"})
    assert [engine.parse(text).decision for text in ("让2号回充", "你好", "十分钟后送茶")] == ["decline"] * 3


def edited(folder, change):
    copy = shutil.copytree(EXAMPLE, folder / "rooms")
    for file in copy.rglob("*.yaml"):
        file.write_text(change(file.read_text(encoding="utf-8")), encoding="utf-8")
    return copy


def test_a_kind_or_a_role_may_share_its_name_with_a_built_in_group(tmp_path):
    copy = edited(tmp_path, lambda text: re.sub(r"\btea\b", "action", text.replace("meeting_room", "room")))
    engine = Engine(copy / "site.yaml", packs=copy / "pack")
    assert [engine.parse(text).decision for text in ("给黄山厅送茶", "黄山厅停下")] == ["act", "decline"]


def check(*arguments):
    result = CliRunner().invoke(check_command, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


def test_check_passes_as_the_guide_shows():
    code, output = check("--config", EXAMPLE / "nlu.yaml")
    assert code == 0 and output in GUIDE


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        (
            "{intent: send_tea, needs: [tea, a_room], examples: [给黄山厅倒水]}",
            "example 给黄山厅倒水 is read as nothing",
        ),
        ("{intent: send_tea, needs: [tea, a_room], counter_examples: [给黄山厅送茶]}", "counter-example 给黄山厅送茶"),
        ("{intent: cancel_booking, needs: [tea], takes: [a_room]}", "this rule clashes with rooms.yaml#3 (send_tea)"),
        (
            "{intent: send_tea, needs: [teas]}",
            "this rule can never match: no word has the role teas. Did you mean tea?",
        ),
    ],
)
def test_check_names_a_bad_rule(tmp_path, rule, complaint):
    pack = shutil.copytree(PACK, tmp_path / "pack")
    (pack / "rules/tea.yaml").write_text(f"rules:\n  - {rule}", encoding="utf-8")
    code, output = check("--site", EXAMPLE / "site.yaml", "--pack", pack)
    assert code == 1 and f"tea.yaml:2: {complaint}" in output


def test_check_names_a_value_that_its_pattern_misses(tmp_path):
    copy = edited(tmp_path, lambda text: text.replace("cue: 人位", "cue: 位"))
    code, output = check("--pack", copy / "pack")
    assert code == 1 and "rooms.yaml:14: example 八个人 gives nothing" in output


def test_the_guide_quotes_the_files_as_they_are():
    quoted = re.findall(r"```yaml\n# (\S+)\n(.*?)```", GUIDE, re.DOTALL)
    assert quoted and [name for name, text in quoted if text not in (EXAMPLE / name).read_text(encoding="utf-8")] == []


async def test_the_guides_conversation():
    turns = re.findall(r"^> (.+)\n(.+)", GUIDE, re.MULTILINE)
    async with ConversationAgent.from_config(EXAMPLE / "nlu.yaml", clock=Clock()) as agent:
        say = Speaker(agent, tenant_id="office")
        assert turns and [(text, (await say(text)).message) for text, _ in turns] == turns
