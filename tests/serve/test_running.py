"""`nlu serve` as real processes, with a stand-in Home Assistant that they share."""

import asyncio
import json
import socket
import sys

import httpx2
import pytest
from click.testing import CliRunner

from nlu import ConversationAgent, NluError
from nlu.cli.serve import command
from nlu.serve import Gateway, running
from tests.conversing import soon
from tests.dispatch.home_assistant.stand_in import TOKEN, StandIn
from tests.serve.serving import calling, chat, client_of, nlu_serve
from tests.serve.test_voice import say


class Hold:
    """Keeps the stand-in's next call of a tool waiting."""

    def __init__(self, hass, tool):
        self.reached, self.released = asyncio.Event(), asyncio.Event()

        async def held(arguments):
            del hass.tools[tool]
            self.reached.set()
            await self.released.wait()
            return hass.carry_out(tool, arguments)

        hass.tools[tool] = held


@pytest.fixture
async def hass():
    async with StandIn().serving() as hass:
        yield hass


@pytest.fixture
def configured(tmp_path):
    def write(hass=None, **keys):
        if hass:
            home = {"url": hass.url, "headers": {"Authorization": f"Bearer {TOKEN}"}, "timeout": 30}
            keys["mcpServers"] = {"home": home | {"bindings": "home-assistant"}}
        (tmp_path / "nlu.json").write_text(json.dumps(keys))
        return "--config", str(tmp_path / "nlu.json")

    return write


@pytest.fixture
def refusal(monkeypatch):
    monkeypatch.setattr(running, "_prepare_process", lambda options: None)  # this process is pytest's

    def refused(*arguments):
        error = CliRunner().invoke(command, ["--port", "0", *arguments]).exception
        assert isinstance(error, NluError)
        return str(error)

    return refused


def test_what_cannot_be_served_safely_is_refused(refusal, configured, redis_server, tmp_path):
    assert "tokens" in refusal("--host", "0.0.0.0")
    assert "redis://" in refusal("--workers", "2")
    assert "redis://" in refusal("--workers", "2", *configured(sessions="sqlite:///s.db"))
    assert "simulators" in refusal("--workers", "2", *configured(sessions=redis_server.url))
    child = {
        "command": sys.executable,
        "args": ["-m", "nlu", "simulate", "fleet"],
        "bindings": "gaoxian",
        "timeout": 60,
    }
    assert "simulators" in refusal("--workers", "2", *configured(sessions=redis_server.url, mcpServers={"a": child}))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in refusal("--port", str(taken.getsockname()[1]))
    for tenant in "ab":
        (tmp_path / f"{tenant}.yaml").write_text(f"tenant_id: {tenant}")
    assert "--wyoming-tenant" in refusal("--wyoming-port", "0", *configured(sites=["a.yaml", "b.yaml"]))


async def test_sigterm_finishes_the_turn_under_way_and_ends_the_followers(hass, configured, tmp_path):
    async with (
        nlu_serve(tmp_path / "log", *configured(hass), "--log", "turns") as server,
        client_of(await server.url()) as client,
        client.stream("GET", "/v1/sessions/s/events") as notices,
    ):
        assert (await client.get("/healthz")).json()["status"] == "ready"
        hold = Hold(hass, "HassTurnOn")
        turn = asyncio.create_task(chat(client, "打开水壶", headers={"Accept": "text/event-stream"}))
        await soon(hold.reached.wait())
        server.process.terminate()
        await soon(notices.aread())
        hold.released.set()
        assert "event: response" in (await turn).text and '"ok":false' not in (await turn).text
        assert await server.exit_code() == 0
    log = server.log.read_text()
    assert "HassTurnOn act" in log and "水壶" not in log and "ERROR" not in log


async def test_a_conversation_outlives_the_killing_of_either_worker(hass, configured, redis_server, tmp_path):
    config = configured(hass, sessions=redis_server.url)
    async with (
        nlu_serve(tmp_path / "1", *config) as one,
        nlu_serve(tmp_path / "2", *config) as two,
        client_of(await one.url()) as first,
        client_of(await two.url()) as second,
    ):
        await chat(first, "水壶开着吗")
        hold = Hold(hass, "HassTurnOn")
        lost = asyncio.create_task(chat(first, "把它打开"))
        await soon(hold.reached.wait())
        one.process.kill()  # in mid-turn, while it holds the session
        with pytest.raises(httpx2.TransportError):
            await lost
        hold.released.set()
        async with nlu_serve(tmp_path / "3", *config) as three:
            assert (await chat(second, "把它关了")).json()["frames"][0]["targets"] == ["switch.kettle"]
            assert (await chat(second, "打开门锁")).json()["decision"] == "confirm"
            two.process.kill()
            async with client_of(await three.url()) as third:
                assert [(await chat(third, "确认")).json()["decision"] for _ in range(2)] == ["act", "decline"]
                history = (await third.get("/v1/sessions/s/history")).json()
    said = [message["content"] for message in history if message["role"] == "user"]
    assert said == ["水壶开着吗", "把它打开", "把它关了", "打开门锁", "确认", "确认"]


async def test_workers_share_their_ports_and_their_metrics(hass, configured, redis_server, tmp_path):
    arguments = *configured(hass, sessions=redis_server.url), "--workers", 2, "--wyoming-port", 0
    async with nlu_serve(tmp_path / "log", *arguments) as server:
        async with client_of(await server.url(), limits=httpx2.Limits(max_keepalive_connections=0)) as client:
            await asyncio.gather(*(chat(client, "水壶开着吗", f"s{number}") for number in range(20)))
            assert "水壶" in (await say(await server.wyoming_port(), "把它打开", "s7"))["text"]
            assert 'nlu_turns_total{decision="act",tier="rule"} 21.0' in (await client.get("/metrics")).text
        server.process.terminate()
        assert await server.exit_code() == 0


async def test_with_redis_down_it_says_so_and_still_stops_a_robot(redis_server):
    async with calling(Gateway(ConversationAgent(sessions=redis_server.url))) as client:
        await chat(client, "所有机器人回去充电")
        redis_server.stop()
        assert (await client.get("/healthz")).json() == {"status": "degraded", "store": "down", "servers_down": 0}
        history = await client.get("/v1/sessions/s/history")
        assert history.status_code == 503 and "Redis" in history.json()["error"]
        assert (await chat(client, "确认")).json()["actions_taken"] == []
        assert (await chat(client, "让1号停下")).json()["decision"] == "act"
        replayed = [{"role": role, "content": "打开台灯"} for role in ("user", "assistant", "user")]
        assert "用不了" in (await client.post("/v1/chat/completions", json={"messages": replayed})).text
