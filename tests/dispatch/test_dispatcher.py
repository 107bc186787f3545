"""A host's own `call_tool`, and what the dispatcher offers beside `run`."""

import asyncio
from dataclasses import dataclass

import pytest

from nlu.dispatch.dispatcher import Dispatcher
from nlu.engine import Engine
from nlu.errors import InputError
from nlu.simulators.fleet.world import FleetWorld
from nlu.site import Site
from tests.dispatch.support import NOW, TOWER, Desk


@dataclass
class ToolResult:
    """As LinkC's own runtime returns it."""

    success: bool
    data: object = None
    error: str | None = None
    error_code: str | None = None


@pytest.fixture
def host():
    world = FleetWorld(Site.from_file(TOWER))

    async def call_tool(tenant_id, name, arguments):
        if name.startswith(call_tool.broken):
            raise RuntimeError("the bus is down")
        return ToolResult(**world.call(name, arguments, NOW))

    call_tool.broken = ()
    return call_tool


def desk(host, *bindings):
    return Desk(Dispatcher(Engine(TOWER), call_tool=host, bindings=bindings), "tower")


async def test_a_hosts_result_objects_are_read_and_nothing_is_simulated(host):
    outcome = await desk(host, "gaoxian").run("control_robot", robot_id="robot_001", action="pause")
    assert (outcome.status, outcome.simulated) == ("done", False)


async def test_a_robot_of_a_brand_that_nothing_serves_is_not_available(host):
    tower = desk(host, "gaoxian")
    assert (await tower.control(6, "resume")).status == "unavailable"
    assert "gaoxian_resume_cleaning" not in tower.tools


async def test_when_one_brand_fails_the_other_still_stops_and_each_robot_is_accounted_for(host):
    host.broken = "ecovacs_"
    outcome = await desk(host, "gaoxian", "ecovacs").run("control_robot", scope="all", action="stop")
    assert [effect.status for effect in outcome.effects] == ["done", "done", "already", "failed", "failed", "failed"]


async def test_only_a_stop_is_sent_when_the_state_cannot_be_read(host):
    async def slow_to_read(tenant_id, name, arguments):
        return await (asyncio.Event().wait() if "status" in name else host(tenant_id, name, arguments))

    tower = desk(slow_to_read, "gaoxian")
    tower.dispatcher.servers[0].timeout = 0.01
    assert (await tower.control(1, "return_dock")).cause == "timeout" and len(tower.calls) == 1
    assert (await tower.control(1, "stop")).notes == ("unverified",)


async def test_a_yes_that_changed_nothing_is_a_failure(host):
    async def liar(tenant_id, name, arguments):
        return {"success": True} if "pause" in name else await host(tenant_id, name, arguments)

    assert (await desk(liar, "gaoxian").control(1, "pause")).cause == "no_effect"


def test_call_tool_needs_bindings(host):
    with pytest.raises(InputError, match="linkc"):
        Dispatcher(Engine(TOWER), call_tool=host)


async def test_it_can_be_entered_and_left_in_different_tasks_and_gives_a_snapshot():
    dispatcher = await asyncio.create_task(Dispatcher(Engine()).__aenter__())
    snapshot = await dispatcher.snapshot("anyone", NOW)
    await asyncio.create_task(dispatcher.__aexit__())
    assert (snapshot["robots"][2]["error"], snapshot["devices"][0]["state"]) == ("左轮被异物卡住", "off")
