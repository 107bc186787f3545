import asyncio
import json
import logging

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from prometheus_client.parser import text_string_to_metric_families
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from eval.load import PUZZLE
from examples.linkc_client import TingdongAgent, TingdongError
from nlu import ConversationAgent, Engine, Site
from nlu.serve import Gateway
from tests.conversing import Gate, soon
from tests.llm.mock import HANG, MockLlm, Raw
from tests.serve.serving import calling, chat, client_of, events_in, listening

STREAM = {"Accept": "text/event-stream"}


async def metric(client, name, **labels):
    families = text_string_to_metric_families((await client.get("/metrics")).text)
    return sum(s.value for f in families for s in f.samples if s.name == name and labels.items() <= s.labels.items())


async def test_parse_gives_what_the_engine_gives(client):
    arguments = {"text": "明天早上八点打扫大堂", "now": "2026-03-11T10:00"}
    assert (await client.post("/v1/parse", json=arguments)).json() == Engine().parse(**arguments).to_dict()


async def test_a_session_is_kept_read_and_forgotten(client):
    await chat(client, "查看1号机器人状态", "a/b 甲")
    assert (await chat(client, "让它暂停", "a/b 甲")).json()["frames"][0]["slots"]["robot_id"] == "robot_001"
    history = (await client.get("/v1/sessions/a%2Fb 甲/history?tenant_id=&limit=2")).json()
    assert [message["role"] for message in history] == ["user", "assistant"] and history[0]["content"] == "让它暂停"
    assert len((await client.get("/v1/sessions/a%2Fb 甲/history?limit=")).json()) == 4
    assert [(await client.delete("/v1/sessions/a%2Fb 甲")).json()["cleared"] for _ in range(2)] == [True, False]


async def test_progress_arrives_while_the_turn_is_under_way():
    gate = Gate(lambda frame: True)
    async with listening(Gateway(ConversationAgent(authorize=gate))) as url, client_of(url) as client:
        body = {"session_id": "s", "message": "打开客厅灯"}
        async with client.stream("POST", "/v1/chat", json=body, headers=STREAM) as response:
            events = events_in(response)
            assert (await soon(anext(events)))[1]["stage"] == "understood"
            gate.opened.set()
            rest = [(name, data.get("stage") or data["decision"]) async for name, data in events]
    assert rest == [("progress", "calling"), ("progress", "called"), ("response", "act")]


async def test_a_stream_that_is_turned_down_gets_a_status(client):
    assert (await chat(client, "灯" * 1001, headers=STREAM)).status_code == 413


async def test_events_and_timers_reach_those_who_follow_the_session(gateway, clock):
    async with (
        listening(gateway) as url,
        client_of(url) as client,
        client.stream("GET", "/v1/sessions/s/events") as response,
    ):
        notices = events_in(response)
        await client.post("/v1/sessions/other/events", json={"message": "1号机器人没电了"})
        await client.post("/v1/sessions/s/events", json={"message": "2号机器人卡住了"})
        assert (await soon(anext(notices)))[1]["message"] == "2号机器人卡住了"
        assert (await chat(client, "让它停下")).json()["frames"][0]["slots"]["robot_id"] == "robot_002"
        await chat(client, "五分钟后提醒我喝水")
        clock.move(300)
        name, notice = await soon(anext(notices))
    assert (name, notice["kind"]) == ("notice", "timer") and "喝水" in notice["message"]


async def test_a_retry_acts_once():
    gate, key = Gate(lambda frame: False), {"Idempotency-Key": "k"}
    async with calling(Gateway(ConversationAgent(authorize=gate))) as client:
        first, second = await asyncio.gather(*(chat(client, "给大堂安排一次清洁", headers=key) for _ in range(2)))
        streamed = await chat(client, "给大堂安排一次清洁", headers=key | STREAM)
        assert first.json() == second.json() == (await anext(events_in(streamed)))[1]
        assert len(gate.passed) == 1
        assert (await chat(client, "打开客厅灯", headers=key)).status_code == 409


async def test_metrics_count_turns_failures_and_feedback():
    async def broken(tenant_id, name, arguments):
        raise ConnectionError

    async with calling(Gateway(ConversationAgent(call_tool=broken, bindings="gaoxian"))) as client:
        assert (await client.post("/v1/sessions/s/feedback", json={"helpful": True})).status_code == 404
        calls = (await chat(client, "查看1号机器人状态")).json()["actions_taken"]
        await chat(client, "所有机器人回去充电")
        await client.post("/v1/sessions/s/feedback", json={"helpful": False})
        assert await metric(client, "nlu_turns_total", tier="rule", decision="confirm") == 1
        assert await metric(client, "nlu_turn_seconds_count") == 2
        assert await metric(client, "nlu_tool_failures_total") == len(calls) > 0
        assert [await metric(client, "nlu_feedback_total", helpful=each) for each in ("true", "false")] == [0, 1]
        assert await metric(client, "nlu_http_errors_total", status="404") == 1


async def test_an_llm_that_hangs_holds_up_nobody_else_and_its_failure_is_counted():
    async with MockLlm() as llm, calling(Gateway(ConversationAgent(llm=llm.settings()))) as client:
        llm.script(HANG, Raw(400))
        waiting = asyncio.create_task(chat(client, PUZZLE, "slow"))
        await soon(llm.asked.wait())
        assert (await chat(client, "打开台灯")).json()["decision"] == "act" and not waiting.done()
        await chat(client, PUZZLE, "slow")  # which cuts the first one short
        await waiting
        assert [await metric(client, f"nlu_llm_{each}_total") for each in ("turns", "failures")] == [2, 1]


@pytest.mark.parametrize("asked", [False, True])
async def test_the_log_holds_utterances_only_when_asked(caplog, asked):
    caplog.set_level(logging.DEBUG, "nlu")
    async with calling(Gateway(ConversationAgent(), log_utterances=asked)) as client:
        await chat(client, "打开客厅灯\nERROR forged", "s\nERROR forged")
    assert "session=" in caplog.text
    assert ("打开客厅灯" in caplog.text) == asked
    assert "\nERROR" not in caplog.text


async def test_the_site_is_shown_as_it_changes(client):
    await chat(client, "打开台灯")
    site = (await client.get("/v1/site")).json()
    assert site["simulated"] and site["examples"]
    assert next(device["state"] for device in site["devices"] if device["name"] == "台灯") == "on"


async def test_a_huge_site_is_not_read():
    site = Site.from_dict({"devices": [{"id": f"light.n{number}"} for number in range(501)]})
    async with calling(Gateway(ConversationAgent(Engine(site)))) as client:
        shown = (await client.get("/v1/site")).json()
    assert (shown["too_large"], shown["devices"]) == (True, [])


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "cause"),
    [
        ("POST", "/v1/chat", b"{", 400, "not JSON"),
        ("POST", "/v1/chat", b"\xff\xfe\xfd", 400, "not JSON"),
        ("POST", "/v1/chat", b"[]", 400, "JSON object"),
        ("POST", "/v1/chat", b"[" * 60_000, 400, "not JSON"),
        ("POST", "/v1/chat", b" " * 70_000, 413, "64 KiB"),
        ("POST", "/v1/chat", {"message": "开灯"}, 400, "no session_id"),
        ("POST", "/v1/chat", {"session_id": "s", "message": "开灯", "context": {"now": "soon"}}, 400, "now"),
        ("POST", "/v1/chat", {"session_id": "s", "message": "灯" * 1001}, 413, "1,000"),
        ("POST", "/v1/parse", {}, 400, "no text"),
        ("POST", "/v1/parse", {"text": 5}, 400, "text"),
        ("POST", "/v1/sessions/s/events", {"message": "坏了", "about": ["robot_9"]}, 400, "robot_9"),
        ("POST", "/v1/sessions/s/feedback", {"helpful": "maybe"}, 400, "helpful"),
        ("GET", "/v1/sessions/s/history?limit=-1", None, 400, "limit"),
        ("GET", f"/v1/sessions/{'s' * 257}/history", None, 400, "256"),
        ("GET", "/v1/chat", None, 405, "Method"),
        ("GET", "/v2", None, 404, "Not Found"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_mistake_gets_its_cause(client, method, path, body, status, cause):
    response = await client.request(method, path, content=json.dumps(body) if isinstance(body, dict) else body)
    assert response.status_code == status
    assert cause in response.json()["error"]


ANY_TEXT = st.text(st.characters(categories=["Cs", "Cc", "Lo", "Nd", "Ll"]), max_size=6) | st.just("五分钟后开台灯")
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["area", "now", "\ud800"]), inner),
    max_leaves=4,
)
FIELDS = ["session_id", "tenant_id", "user_id", "message", "context", "text", "area", "now", "about", "model", "user"]


def test_no_body_causes_a_500():
    with TestClient(Gateway(ConversationAgent()), "http://localhost") as client:

        @given(st.dictionaries(st.sampled_from(FIELDS), ANY_JSON, max_size=2), ANY_TEXT, ANY_JSON)
        def check(fields, text, content):
            messages = [{"role": "system", "content": content}, {"role": "user", "content": text}]
            body = {"session_id": "s", "message": text, "text": text, "messages": messages, "helpful": True} | fields
            for path in ("parse", "chat", "chat/completions", "sessions/s/events", "sessions/s/feedback"):
                response = client.post(f"/v1/{path}", content=json.dumps(body))
                assert response.status_code == 200 or (response.status_code < 500 and response.json()["error"])

        check()


async def test_the_schema_is_true_of_every_answer(client):
    schema = (await client.get("/openapi.json")).json()
    bodies = {
        "parse": {"text": "明天打开客厅灯"},
        "chat": {"session_id": "s", "message": "本周的完成率"},
        "tell_event": {"message": "1号机器人卡住了"},
        "feedback": {"helpful": True},
        "complete": {"messages": [{"role": "user", "content": "你好"}]},
    }

    def check(value, described):
        jsonschema.validate(
            value, described["content"]["application/json"]["schema"] | {"components": schema["components"]}
        )

    for path, entries in schema["paths"].items():
        for method, entry in entries.items():
            if "application/json" not in entry["responses"]["200"]["content"]:
                continue
            body = bodies.pop(entry["operationId"], None)
            check((await client.request(method, path.format(id="s"), json=body)).json(), entry["responses"]["200"])
            if body:
                check(body, entry["requestBody"])
                check((await client.post(path.format(id="s"), json={})).json(), entry["responses"]["default"])
    assert not bodies


async def test_it_can_be_mounted_in_an_app_that_never_opens_it():
    gateway = Gateway(ConversationAgent())
    async with listening(Starlette(routes=[Mount("/nlu", gateway)])) as url, client_of(f"{url}/nlu") as client:
        assert (await chat(client, "打开客厅灯")).json()["decision"] == "act"
        assert (await client.get("/openapi.json")).json()["servers"] == [{"url": "/nlu"}]
    await gateway.aclose()


async def test_linkc_s_client_holds_a_conversation():
    async with listening(Gateway(ConversationAgent(), tokens={"tenant_001": "secret"})) as url:
        agent = TingdongAgent(url, token="secret")
        await agent.process_message(session_id="s", message="查看1号机器人状态", context={"building_id": "b"})
        reply = await agent.process_message(session_id="s", message="让它暂停", context=None)
        with pytest.raises(TingdongError, match=r"401.*token"):
            await TingdongAgent(url).process_message("s", "你好")
    assert reply.keys() == {"response", "intent", "confidence", "tools_used", "suggestions"}
    assert "gaoxian_pause_cleaning" in reply["tools_used"] and "1号" in reply["response"]
