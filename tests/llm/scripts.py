"""Utterances that the local tiers are unsure of on the demo site, and calls that an LLM might make for them."""

import pytest

from tests.llm.mock import call

both_apis = pytest.mark.parametrize("llm", ["anthropic", "openai"], indirect=True)

GLARE = "屋里晒得慌，想想办法"
WHICHEVER = "哪台闲着就派哪台去大堂"
LOW = "把电量低于三成的都叫回去"

CLOSE = call("HassTurnOff", targets=["cover.living_room"])
LIGHT = call("HassTurnOn", targets=["light.kitchen"])
UNLOCK = call("HassTurnOff", targets=["lock.front_door"])
ROBOTS = call("query_robot_status")


def dock(number, **more):
    return call("control_robot", action="return_dock", robot_id=f"robot_{number:03}", **more)


def statuses(response):
    return [step["cause"] or step["status"] for step in response.llm_steps]
