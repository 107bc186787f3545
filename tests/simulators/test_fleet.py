"""The fleet simulator as any MCP client meets it. Its rules are tested through dispatch."""

import json

import mcp
import pytest

from nlu.simulators import worlds
from nlu.simulators.fleet import build_server
from nlu.simulators.fleet.records import KEPT
from nlu.simulators.fleet.world import FleetWorld
from nlu.site import Site
from tests.dispatch.support import NOW, TOWER

SITE = Site.from_file(TOWER)


async def call(tool, **arguments):
    async with mcp.Client(build_server(lambda tenant_id: SITE)) as client:
        result = await client.call_tool(tool, arguments)
    return result.content[0].text if result.is_error else json.loads(result.content[0].text)


async def test_an_ecovacs_stop_drives_to_the_dock_unless_told_not_to():
    assert (await call("ecovacs_stop_cleaning", robot_id="robot_006"))["data"]["status"] == "returning"


async def test_a_brands_tools_do_not_reach_another_brands_robots():
    assert (await call("ecovacs_pause_cleaning", robot_id="robot_001"))["error_code"] == "NOT_FOUND"


@pytest.mark.parametrize("arguments", [{}, {"zone_id": "zone_001", "priority": 11}, {"zone_id": ["zone_001"]}])
async def test_arguments_are_checked(arguments):
    assert (await call("task_create_task", **arguments)).startswith("Input validation error")


def test_a_world_stays_bounded_and_forgets_spent_tasks_first():
    world = FleetWorld(SITE)
    waiting = world.call("task_create_task", {"zone_id": "zone_002"}, NOW)["data"]["task"]
    for _ in range(2 * KEPT):
        world.call("gaoxian_stop_cleaning", {"robot_id": "robot_001"}, NOW)
        world.call("gaoxian_start_cleaning", {"robot_id": "robot_001"}, NOW)
        world.call("task_create_schedule", {"zone_id": "zone_002", "time_slots": [{"start": "08:00"}]}, NOW)
    tasks = world.call("task_list_tasks", {}, NOW)["data"]["tasks"]
    assert len(tasks) == len(SITE.tasks) + KEPT and waiting in tasks
    assert len(world.call("task_list_schedules", {}, NOW)["data"]["schedules"]) == len(SITE.schedules) + KEPT


def test_the_world_that_was_longest_unused_makes_room(monkeypatch):
    monkeypatch.setattr(worlds, "WORLDS_KEPT", 2)
    anyones = Site()
    kept = worlds.Worlds(lambda tenant_id: anyones, FleetWorld)
    first = {tenant: kept.of(tenant)[1] for tenant in "abac"}
    assert kept.of("a")[1] is first["a"] and kept.of("b")[1] is not first["b"]
