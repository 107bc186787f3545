"""The linkc binding against the stand-in, reached as a host's own `call_tool` so that its state can be seen."""

from datetime import UTC, datetime

import pytest
from mcp.types import CallToolResult, TextContent

from nlu.dispatch.dispatcher import Dispatcher
from nlu.engine import Engine
from nlu.site import Site
from tests.dispatch.servers.linkc import Robots, Tasks
from tests.dispatch.support import Desk

SITE = {
    "tenant_id": "tenant_001",
    "robots": [{"id": f"robot_{number:03}", "name": f"{number}号"} for number in (1, 2, 3, 900)],
    "zones": [{"id": "zone_001", "name": "大堂", "floor": 1}, {"id": "zone_003", "name": "走廊", "floor": 2}],
}


@pytest.fixture(scope="module")
def engine():
    return Engine(Site.from_dict(SITE))


@pytest.fixture
def robots():
    return Robots()


@pytest.fixture
def tasks():
    return Tasks()


@pytest.fixture
async def desk(engine, robots, tasks):
    async def call_tool(tenant_id, name, arguments):
        text, is_error = (robots if name.startswith("robot_") else tasks).answer(name, arguments)
        return CallToolResult(content=[TextContent(text=text)], is_error=is_error)

    async with Dispatcher(engine, call_tool=call_tool, bindings="linkc") as dispatcher:
        yield Desk(dispatcher, "tenant_001")


async def test_only_a_robot_with_a_job_is_forced_to_dock(desk):
    effect = await desk.control(3, "return_dock")
    assert (effect.status, effect.notes, desk.sent("robot_go_to_charge")["force"]) == ("done", ("job_dropped",), True)
    effect = await desk.control(1, "return_dock")
    assert (effect.notes, desk.sent("robot_go_to_charge")) == ((), {"robot_id": "robot_001"})


async def test_an_urgent_stop_is_a_pause_and_a_plain_one_cancels(desk):
    assert (await desk.control(3, "stop", urgent=True)).after["status"] == "paused"
    assert (await desk.control(3, "stop")).after["status"] == "idle"


async def test_a_refusal_in_a_normal_reply_is_a_failure(desk):
    effect = await desk.control(1, "pause")
    assert (effect.status, effect.cause, desk.calls[-1].ok) == ("failed", "wrong_state", False)


async def test_a_start_needs_a_zone_and_crosses_the_two_modes_over(desk):
    assert (await desk.control(1, "start")).cause == "needs_zone"
    assert (await desk.control(1, "start", zone_id="zone_001", task_type="deep", clean_mode="mop")).notes == ()
    assert desk.sent("robot_start_task") | {"task_type": "mop", "cleaning_mode": "deep"} == desk.sent(
        "robot_start_task"
    )
    assert (await desk.control(2, "start", zone_id="zone_003", task_type="spot")).notes == ("mode_ignored",)


async def test_a_fault_that_the_status_leaves_out_is_found_and_cleared(desk, robots):
    robots.errors["error_001"]["severity"] = "critical"
    assert (await desk.run("query_robot_status", robot_id="robot_002")).rows[0]["error"] == "左侧避障传感器信号弱"
    assert (await desk.control(2, "start", zone_id="zone_001")).cause == "fault"
    effect = await desk.control(2, "clear_error")
    assert effect.status == "done" and "error" not in effect.after


async def test_another_tenants_ids_are_never_sent_even_when_the_site_names_them(desk, robots, tasks):
    assert (await desk.control(900, "stop")).cause == "not_found"
    assert desk.tools == ["robot_list_robots"]
    assert (await desk.run("query_robot_status", robot_id="robot_900")).rows == []
    assert (await desk.effect("cancel_task", task_id="task_900")).cause == "not_found"
    assert (await desk.effect("create_task", zone_id="zone_900")).cause == "not_found"
    assert (robots.robots["robot_900"]["status"], tasks.tasks["task_900"]["status"]) == ("working", "pending")


async def test_many_robots_are_read_twenty_at_a_time(desk, robots):
    robots.robots |= {f"r{n}": robots.robots["robot_001"] | {"id": f"r{n}", "battery_level": 9} for n in range(45)}
    outcome = await desk.run("query_robot_status", status="low_battery")
    assert len(outcome.rows) == 45 and [(e.id, e.cause) for e in outcome.effects] == [("robot_900", "not_found")]
    assert desk.tools.count("robot_batch_get_status") == 3


async def test_a_planned_task_has_no_offset_and_is_found_by_its_planned_day(desk, tasks):
    effect = await desk.effect("create_task", zone_id="zone_001", date="2026-03-12", time="15:30", robot_id="robot_001")
    assert desk.sent("task_create_task")["scheduled_start"] == "2026-03-12T15:30:00"
    assert (effect.after["robot_id"], effect.after["status"], effect.notes) == (
        "robot_001",
        "pending",
        ("only_queued",),
    )
    assert await desk.ids("query_task_status", date="2026-03-12") == [effect.id]


async def test_an_emergency_reports_the_priority_that_it_really_got(desk):
    assert (await desk.effect("create_task", zone_id="zone_001", task_type="emergency")).after["priority"] == 1


async def test_a_task_under_way_cannot_be_cancelled(desk):
    outcome = await desk.run("cancel_task", scope="all")
    assert {e.id: e.cause for e in outcome.effects} == {"task_001": None, "task_002": "wrong_state", "task_003": None}


async def test_statistics_are_counted_over_every_page_by_the_sites_day(desk, tasks):
    for number in range(447):  # 17:00 UTC is the next day in Shanghai
        tasks.add_task(f"t{number}", "zone_001", "routine", status="completed", created_at="2026-03-10T17:00:00")
    outcome = await desk.run("query_statistics", date="2026-03-11")
    assert (outcome.summary["total"], outcome.summary["completion_rate"], outcome.notes) == (450, 99.3, ("counted",))
    assert len(await desk.ids("query_task_status", now=datetime.now(UTC))) == 3


async def test_a_schedule_is_moved_without_corrupting_it_and_can_be_moved_back(desk, tasks):
    effect = await desk.effect("update_schedule", action="change", zone_id="zone_001", time="09:00")
    moved = tasks.schedules[effect.id]
    assert (moved["time_slots"], moved["priority"]) == (
        [{"start": "09:00", "end": "11:00", "days": [1, 2, 3, 4, 5]}],
        3,
    )
    assert (effect.status, tasks.schedules["schedule_001"]["is_active"], tasks.corrupt) == ("done", False, set())
    back = await desk.effect("update_schedule", action="change", zone_id="zone_001", time="08:00")
    assert (back.id, moved["is_active"], len(tasks.schedules)) == ("schedule_001", False, 3)


async def test_enabling_does_not_bring_back_every_old_time(desk):
    await desk.effect("update_schedule", action="change", zone_id="zone_001", time="09:00")
    await desk.effect("update_schedule", action="disable", zone_id="zone_001")
    assert (await desk.effect("update_schedule", action="enable", zone_id="zone_001")).cause == "ambiguous"
    assert (await desk.effect("update_schedule", action="enable", zone_id="zone_001", time="09:00")).status == "done"


async def test_dropping_one_of_a_schedules_times_keeps_the_others(desk, tasks):
    tasks.schedules["schedule_001"]["time_slots"].append({"start": "18:00", "end": "18:30", "days": [6]})
    effect = await desk.effect("update_schedule", action="disable", zone_id="zone_001", time="08:00")
    assert tasks.schedules[effect.id]["time_slots"] == [{"start": "18:00", "end": "18:30", "days": [6]}]


async def test_a_schedule_that_someone_else_corrupted_costs_only_its_zone(desk, tasks):
    tasks.answer("task_update_schedule", {"schedule_id": "schedule_001", "updates": {"frequency": "weekly"}})
    assert (await desk.effect("query_schedule")).cause == "rejected"
    assert await desk.ids("query_schedule", zone_id="zone_003") == ["schedule_002"]
