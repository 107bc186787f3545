"""Conversations with the real Home Assistant, from the configuration in the docs and no site file."""

import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from nlu import ConversationAgent, ConversationRequest

PAGE = Path(__file__).parents[2] / "docs/home-assistant.md"


@pytest.fixture
def config(home_assistant, tmp_path, monkeypatch):
    text = dedent(re.search(r"```yaml\n(.*?)```", PAGE.read_text(), re.DOTALL)[1])
    (tmp_path / "nlu.yaml").write_text(text.replace("http://127.0.0.1:8123", home_assistant.url))
    monkeypatch.setenv("HASS_TOKEN", home_assistant.token)
    return tmp_path / "nlu.yaml"


@pytest.fixture
async def say(config):
    async def say(message, **context):
        request = ConversationRequest(session_id="s", tenant_id="t", user_id="u", message=message, context=context)
        reply = await agent.chat(request)
        print(message, "→", reply.message)
        ids = re.findall(r"[a-z_]+\.[a-z_]+", reply.message)
        assert not reply.simulated and all(each in message for each in ids)  # an id is only ever quoted back
        return reply

    async with ConversationAgent.from_config(config) as agent:
        yield say


def nlu(*arguments, **environment):
    command = [sys.executable, "-m", "nlu", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, env=os.environ | environment)


def test_the_commands_in_the_docs(home_assistant, config):
    home_assistant.call("light.turn_on", "light.bed_light", brightness=255)
    home_assistant.call("light.turn_off", "light.bed_light")
    checked = nlu("check", "--config", config)
    assert checked.returncode == 0, checked
    turns = re.findall(r'"(.*?)"', re.search(r"nlu chat --config nlu.yaml (.*)", PAGE.read_text())[1])
    talked = nlu("chat", "--config", config, *turns)
    print(checked.stdout, talked.stdout)
    assert talked.returncode == 0 and "22" in talked.stdout, talked
    assert home_assistant.state("light.bed_light")["brightness"] == 204


def test_a_wrong_token_is_named(config):
    checked = nlu("check", "--config", config, HASS_TOKEN="wrong")
    assert checked.returncode != 0 and "401" in checked.stdout + checked.stderr


async def test_a_shared_name_is_asked_about_or_settled_by_the_room(home_assistant, say):
    def lights():
        return [home_assistant.state(light)["state"] for light in ("light.ceiling_lights", "light.kitchen_lights")]

    home_assistant.call("light.turn_on", ["light.ceiling_lights", "light.kitchen_lights"])
    assert (await say("关掉吸顶灯")).decision == "ask"
    assert lights() == ["on", "on"]
    await say("厨房的")
    assert lights() == ["on", "off"]
    await say("撤销")
    assert lights() == ["on", "on"]
    await say("别关灯")
    await say("把阁楼的灯关了")
    assert lights() == ["on", "on"]
    await say("把大厅的大灯关了")
    assert lights() == ["off", "on"]


async def test_an_air_conditioner(home_assistant, say):
    await say("客厅空调开制热")
    await say("调到二十五度")
    await say("再高两度")
    assert home_assistant.state("climate.hvac").items() >= {"state": "heat", "temperature": 27}.items()
    assert "22" in (await say("客厅现在多少度")).message


async def test_a_cover_is_said_to_be_on_its_way(home_assistant, say):
    assert "正在" in (await say("打开客厅的窗户")).message
    assert home_assistant.state("cover.hall_window")["state"] == "opening"


async def test_a_gate_waits_for_a_yes(home_assistant, say):
    assert (await say("打开 cover.front_gate")).decision == "confirm"
    assert home_assistant.state("cover.front_gate")["state"] == "closed"
    await say("好的")
    assert home_assistant.state("cover.front_gate")["state"] != "closed"


async def test_a_lock_that_is_not_exposed_is_not_there(home_assistant, say):
    reply = await say("解锁 lock.openable_lock")
    await say("好的")
    assert reply.actions_taken == []
    assert home_assistant.state("lock.openable_lock")["state"] == "locked"
