import json
import re
from itertools import groupby
from pathlib import Path
from typing import get_args

import pytest

from nlu import ConversationAgent, Engine, Frame
from nlu.dialog import concluding
from nlu.dialog.outcomes import tell
from nlu.dialog.reply import Reply
from nlu.dispatch.outcome import Cause, Effect, Outcome
from tests.conversing import Speaker

AN_ID_OR_A_CODE = re.compile(r"[a-z]+[_.][a-z0-9]|None|[{}\[\]\x00]")


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("1号机器人在哪里？", ["1号机器人", "一楼大堂", "78%"]),
        ("给大堂安排一次深度清洁", ["已安排一楼大堂的深度清洁"]),
        ("今天还有哪些任务没完成？", ["二楼会议室", "员工餐厅"]),
        ("让2号机器人回去充电", ["2号机器人正在回去充电"]),
        ("本周的清洁完成率是多少？", ["本周", "完成率是"]),
        ("3号机器人好像卡住了", ["左轮被异物卡住", "建议"]),
        ("关闭空气净化器", ["空气净化器已关闭"]),
        ("打开不存在的设备", ["没有找到"]),
        ("打开 light.living_room", ["客厅灯已打开"]),
        ("把阁楼的灯打开", ["没有找到", "阁楼"]),
        ("让3号去打扫大堂", ["没能", "左轮被异物卡住"]),
        ("打开卧室灯", ["本来就开着"]),
        ("卧室空调调到24度", ["24度", "关着"]),
        ("1号和2号都暂停", ["1号机器人和2号机器人已暂停"]),
        ("客厅空调调到80度", ["只能在"]),
    ],
)
async def test_the_reply_says_what_is_true(say, message, words):
    reply = (await say(message)).message
    assert [word for word in words if word not in reply] == []


def worded(say, *outcomes):
    reply = Reply()
    tell(outcomes, say.agent._exchanges.begin(say.request("")), reply)
    return reply.text


def closing(*effects):
    return Outcome(Frame("HassTurnOff", {}, [effect.id for effect in effects]), "device", list(effects))


@pytest.mark.parametrize("status", ["failed", "unknown"])
@pytest.mark.parametrize("cause", get_args(Cause))
async def test_a_failure_never_sounds_like_success(say, status, cause):
    text = worded(say, closing(Effect(status, "light.study", cause, "no light.study here")))
    assert re.fullmatch("没能关闭台灯：.+。|已经发出指令要关闭台灯，但不确定有没有生效：.+", text)
    assert not AN_ID_OR_A_CODE.search(text)


async def test_each_thing_gets_its_own_truth(say):
    effects = (
        Effect("done", "light.study"),
        Effect("failed", "light.bedroom", "offline"),
        Effect("done", "light.kitchen"),
        Effect("done", "light.living_room", notes=("unverified",)),
    )
    assert worded(say, closing(*effects)) == (
        "台灯和厨房灯已关闭。没能关闭卧室灯：它现在离线。已经发出指令要关闭客厅灯。不过读不到状态，没法核实。"
    )


async def test_a_device_that_cannot_be_read_is_not_called_off(say):
    rows = [{"id": "light.study", "state": "off"}, {"id": "light.kitchen", "state": "unavailable"}]
    asked = Frame("HassGetState", {"state": "off"}, [row["id"] for row in rows])
    assert worded(say, Outcome(asked, "device", rows=rows)).endswith("厨房灯读不到状态。")


@pytest.mark.parametrize("cases", sorted(Path("eval/cases").glob("*.jsonl")), ids=lambda path: path.stem)
async def test_every_reply_has_names_and_every_suggestion_is_understood(cases, clock, monkeypatch):
    """With the filter off, so that a suggestion which is never understood shows."""
    monkeypatch.setattr(concluding, "_understood", lambda text, exchange: True)
    engine, lost = Engine("eval/sites"), set()
    lines = [case for line in cases.read_text().splitlines() if "tenant_id" in (case := json.loads(line))]
    async with ConversationAgent(engine, clock=clock) as agent:
        for session_id, turns in groupby(lines, lambda case: case.get("session", case["text"][:99] or "-")):
            for case in turns:
                say = Speaker(agent, session_id, case["tenant_id"], area=case.get("area"))
                response = await say(case["text"])
                assert response.message
                assert not AN_ID_OR_A_CODE.search(re.sub("“.*?”", "", response.message)), response.message
                if response.decision == "act" and response.intent not in ("help", "greeting"):
                    results = {text: engine.parse(text, tenant_id=case["tenant_id"]) for text in response.suggestions}
                    lost |= {text for text, result in results.items() if result.decision not in ("act", "confirm")}
    assert lost == set()


@pytest.mark.parametrize(
    "question", ["打开灯", "让机器人回去充电", "打扫走廊", "取消任务", "打开阳台灯", "所有机器人回充"]
)
async def test_every_suggested_answer_is_taken(agent, question):
    suggestions = (await Speaker(agent)(question)).suggestions
    assert suggestions
    for number, answer in enumerate(suggestions):
        response = await Speaker(agent, tenant_id=str(number))(question, answer)
        assert response.decision == ("decline" if answer == "算了" else "act"), answer


async def test_help_offers_what_this_site_understands():
    async with ConversationAgent(Engine("eval/sites")) as agent:
        fleet, home = [await Speaker(agent, tenant_id=tenant)("你能做什么") for tenant in ("tower", "flat")]
    assert ("机器人" in fleet.message, "机器人" in home.message) == (True, False)
    assert "1号机器人在哪里" in fleet.suggestions
    assert home.suggestions[0].endswith("吸顶灯") or home.suggestions[1].endswith("吸顶灯")
    assert not [text for text in home.suggestions if "任务" in text]


@pytest.mark.parametrize("period", ["本周", "上周", "本月", "上个月"])
async def test_a_whole_week_or_month_is_called_what_people_call_it(say, period):
    assert (await say(f"{period}的清洁完成率是多少")).message.startswith(period)


async def test_how_many_is_answered_with_a_number_even_when_it_is_one(say):
    assert "有1个：地下车库的深度清洁" in (await say("今天有几个任务失败了")).message


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("星期几", "今天是2026年3月11日，星期三。"),
        ("明天星期几", "明天是2026年3月12日，星期四。"),
        ("下周五是几号", "2026年3月20日是星期五。"),
    ],
)
async def test_the_date_is_that_of_the_day_asked_about(say, question, answer):
    assert (await say(question)).message == answer
