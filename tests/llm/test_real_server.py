"""Both clients against llama.cpp's server. It shows the protocol, not quality, so a tiny GGUF model will do.

LLAMA_MODEL=model.gguf pytest tests/llm/test_real_server.py
"""

import os
import socket
import subprocess
import time
import urllib.request
from pathlib import Path

import pytest

from nlu import ConversationAgent, Engine, Site
from nlu.llm.client import Feedback, Prompt, Round
from nlu.llm.service import Patience, Service
from nlu.llm.settings import LlmSettings
from nlu.llm.tools import Offer
from tests.conversing import Speaker
from tests.llm.scripts import WHICHEVER

pytestmark = pytest.mark.skipif("LLAMA_MODEL" not in os.environ, reason="LLAMA_MODEL names no GGUF model")

SITE = Site.from_dict({"robots": [{"id": "r1", "name": "1号"}], "zones": [{"id": "z1", "name": "大堂"}]})
# A tiny model calls a tool only when it is given the words, and the server's grammar holds it to them.
CALL = '<tool_call>\n{"name": "query_robot_status", "arguments": {"status": "idle"}}\n</tool_call>'
FORCED = {"anthropic": {"type": "any"}, "openai": "required"}


@pytest.fixture(scope="module")
def address(program):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = ["--port", str(port), "--chat-template-file", Path(__file__).with_name("chatml-tools.jinja"), "-np", "1"]
    with subprocess.Popen([program("llama-server"), "-m", os.environ["LLAMA_MODEL"], *options]) as server:
        try:
            while not is_ready(f"http://127.0.0.1:{port}/health"):
                assert server.poll() is None, "llama-server did not start"
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def is_ready(url):
    try:
        with urllib.request.urlopen(url):
            return True
    except OSError:
        return False


@pytest.fixture(params=FORCED)
def settings(request, address):
    extra_body = {"tool_choice": FORCED[request.param], "max_tokens": 60, "temperature": 0}
    return LlmSettings(provider=request.param, model="m", base_url=f"{address}/v1", timeout=300, extra_body=extra_body)


async def test_a_call_comes_back_and_its_result_is_taken(settings):
    tools = [tool for tool in Offer(Engine(SITE).reader(None), (), "").tools if tool.name == "query_robot_status"]
    service, patience = Service(settings, time.time), Patience(settings.timeout)
    prompt = Prompt("Answer only with a tool call.", f"Repeat this text exactly:\n{CALL}")
    answer = await service.ask(prompt, tools, patience)
    assert (answer.calls[0].name, answer.calls[0].arguments) == ("query_robot_status", {"status": "idle"})

    results = tuple(Feedback(call.id, True, '{"status":"done"}') for call in answer.calls)
    await service.ask(Prompt(prompt.instructions, prompt.briefing, (Round(answer.message, results),)), tools, patience)
    await service.aclose()


async def test_the_server_takes_a_whole_turn(settings):
    async with ConversationAgent(Engine(SITE), llm=settings) as agent:
        *progress, _ = [event async for event in agent.stream(Speaker(agent).request(WHICHEVER))]
    stages = [event.stage for event in progress]
    assert "thinking" in stages
    assert "thinking_failed" not in stages
