"""Wyoming, with the real client library. tests/home_assistant/ has it with the real Home Assistant."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.info import Describe, Info

from nlu import ConversationAgent, ConversationRequest
from nlu.serve import Gateway
from nlu.serve.voice import VoiceServer
from tests.conversing import Gate, soon
from tests.dispatch.home_assistant.stand_in import StandIn

SATELLITE = "assist_satellite.bedside"


@asynccontextmanager
async def speaking(agent):
    listener = socket.create_server(("127.0.0.1", 0))
    async with Gateway(agent) as gateway, VoiceServer(gateway.service, None).serving(listener):
        yield listener.getsockname()[1]


async def send(port, event):
    """On a connection of its own, as Home Assistant does."""
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(event)
        return await soon(client.read_event())


async def say(port, text, conversation_id="c", **context):
    return (await send(port, Transcript(text, {"conversation_id": conversation_id, **context}).event())).data


@pytest.fixture
async def port():
    async with speaking(ConversationAgent()) as port:
        yield port


@pytest.fixture
async def hass():
    async with StandIn().serving() as hass:
        present = hass._states
        hass._states = lambda: [*present(), {"entity_id": SATELLITE, "state": "idle", "attributes": {}}]
        yield hass


async def test_it_describes_itself_as_a_chinese_agent(port):
    [program] = Info.from_event(await send(port, Describe().event())).handle
    assert program.supports_home_control and "zh-CN" in program.models[0].languages


async def test_it_listens_again_after_a_question_in_that_conversation_alone(port):
    assert (await say(port, "打开空调"))["continue_conversation"]
    assert "卧室空调" not in (await say(port, "卧室的", "another"))["text"]
    answer = await say(port, "卧室的")
    assert "卧室空调" in answer["text"] and not answer["continue_conversation"]


async def test_without_home_assistant_a_timer_says_that_it_cannot_ring(port):
    assert "不会响" in (await say(port, "五分钟后提醒我喝水", satellite_id=SATELLITE, device_id="hub"))["text"]


async def test_the_satellite_s_room_is_used_and_outlasts_a_fault(hass):
    door = Gate(lambda frame: False)
    async with speaking(ConversationAgent(servers={"home": hass.settings(refresh=0.2)}, authorize=door)) as port:
        await say(port, "打开吸顶灯", device_id="hub")
        hass.commands["config/device_registry/list"] = lambda message: None
        await asyncio.sleep(0.2)
        await say(port, "关闭吸顶灯", "next", device_id="hub")
    assert [frame.targets for frame in door.passed] == [["light.bed"]] * 2


async def test_a_timer_rings_once_on_its_satellite_with_two_workers(hass, clock, redis_server):
    one, two = (
        ConversationAgent(servers={"home": hass.settings()}, sessions=redis_server.url, clock=clock) for _ in "12"
    )
    async with speaking(one) as port, speaking(two):
        assert "不会响" not in (await say(port, "五分钟后提醒我喝水", satellite_id=SATELLITE))["text"]
        await say(port, "六分钟后提醒我吃药", satellite_id=SATELLITE)
        await one.chat(ConversationRequest(session_id="web", message="一分钟后提醒我开会"))
        for seconds, heard in ((300, 1), (60, 2)):
            clock.move(seconds)
            async with asyncio.timeout(20):
                while len(hass.actions) < heard:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        assert "开会" in (await soon(anext(one.notices("web")))).message  # it has waited for its own listener
    assert [action["target"]["entity_id"] for action in hass.actions] == [SATELLITE] * 2
    assert "喝水" in hass.actions[0]["data"]["message"] and "吃药" in hass.actions[1]["data"]["message"]


async def test_a_bad_transcript_is_not_handled(port):
    for data, cause in [
        ({}, "no text"),
        ({"text": "灯" * 1001}, "1,000"),
        ({"text": "你好", "context": [1]}, "context"),
    ]:
        answer = await send(port, Event("transcript", data))
        assert answer.type == "not-handled" and cause in answer.data["text"]


async def test_what_is_not_wyoming_ends_only_its_own_connection(port):
    async def answer_to(data):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(data)
        answer = await soon(reader.read())
        writer.close()
        return answer

    from_a_page = b"POST / HTTP/1.1\r\n\r\n" + json.dumps({"type": "transcript", "data": {"text": "打开台灯"}}).encode()
    for data in (from_a_page + b"\n", b"[]\n", b"{}\n", b'{"type": "x", "data_length": "1"}\n'):
        assert await answer_to(data) == b""
    assert b"64 KiB" in await answer_to(b'{"type": "transcript", "data_length": 1000000000}\n')
    assert "关" in (await say(port, "台灯开着吗"))["text"]


async def test_closing_answers_the_turn_under_way():
    door = Gate(lambda frame: True)
    async with speaking(ConversationAgent(authorize=door)) as port:
        _, idle = await asyncio.open_connection("127.0.0.1", port)
        turn = asyncio.create_task(say(port, "打开台灯"))
        await soon(door.reached.wait())
        asyncio.get_running_loop().call_later(0.05, door.opened.set)
    assert "台灯" in (await turn)["text"]
    idle.close()
