"""The fleet's intents, through the MCP client, on the embedded simulator."""

from dataclasses import replace
from datetime import timedelta

import pytest

from nlu.dispatch.dispatcher import Dispatcher
from nlu.engine import Engine
from nlu.site import Robot, Site
from tests.dispatch.support import NOW, TOWER, Desk


@pytest.fixture(scope="module")
def engine():
    return Engine(TOWER)


@pytest.fixture
async def tower(engine):
    async with Dispatcher(engine) as dispatcher:
        yield Desk(dispatcher, "tower")


@pytest.mark.parametrize(
    ("robot", "action", "status", "cause", "after"),
    [
        (5, "start", "done", None, "working"),
        (1, "start", "already", None, "working"),
        (6, "start", "done", None, "working"),
        (3, "start", "failed", "fault", None),
        (4, "start", "failed", "low_battery", None),
        (1, "pause", "done", None, "paused"),
        (5, "pause", "failed", "wrong_state", None),
        (6, "pause", "already", None, "paused"),
        (6, "resume", "done", None, "working"),
        (5, "resume", "failed", "wrong_state", None),
        (1, "stop", "done", None, "idle"),
        (6, "stop", "done", None, "idle"),
        (4, "stop", "already", None, "charging"),
        (2, "return_dock", "under_way", None, "returning"),
        (4, "return_dock", "already", None, "charging"),
        (3, "return_dock", "failed", "fault", None),
        (3, "clear_error", "done", None, "idle"),
        (1, "clear_error", "already", None, "working"),
    ],
)
async def test_a_robot_keeps_its_state_rules(tower, robot, action, status, cause, after):
    effect = await tower.control(robot, action)
    assert (effect.status, effect.cause, effect.after and effect.after["status"]) == (status, cause, after)


async def test_docking_is_read_back_drops_the_job_and_ends_on_the_charger(tower):
    effect = await tower.control(2, "return_dock")
    assert tower.tools == ["gaoxian_get_robot_status", "gaoxian_return_to_dock", "gaoxian_get_robot_status"]
    assert (effect.before["zone_name"], effect.notes) == ("三楼走廊", ("job_dropped",))
    assert await tower.ids("query_task_status", status="cancelled") == ["task_002"]
    outcome = await tower.run("query_robot_status", NOW + timedelta(minutes=1), robot_id="robot_002")
    assert outcome.simulated and outcome.rows[0]["status"] == "charging"


async def test_an_ecovacs_stop_sends_it_nowhere(tower):
    await tower.control(6, "stop")
    assert tower.sent("ecovacs_stop_cleaning") == {"robot_id": "robot_006", "return_to_dock": False}


async def test_an_urgent_stop_halts_even_a_robot_on_its_way_to_the_dock(tower):
    await tower.control(1, "return_dock")
    effect = await tower.control(1, "stop", urgent=True)
    assert (effect.after["status"], effect.notes) == ("paused", ("halted",))
    assert (await tower.control(1, "resume")).after["status"] == "returning"


async def test_a_start_takes_up_the_task_that_waits_and_a_busy_robot_refuses_another_zone(tower):
    assert (await tower.control(5, "start", zone_id="zone_012")).after["zone_name"] == "健身房"
    assert await tower.ids("query_task_status", robot_id="robot_005", status="in_progress") == ["task_008"]
    assert (await tower.control(5, "start", zone_id="zone_001")).cause == "busy"


async def test_a_mode_that_the_brand_cannot_take_is_owned_up_to(tower):
    assert (await tower.control(5, "start", zone_id="zone_002", task_type="deep")).notes == ("mode_ignored",)


@pytest.mark.parametrize(
    ("slots", "robots"),
    [
        ({}, [1, 2, 3, 4, 5, 6]),
        ({"floor": -1}, [3, 4]),
        ({"status": "low_battery"}, [4]),
        ({"status": "working", "floor": 3}, [2]),
        ({"zone_id": "zone_001"}, [1]),
        ({"floor": 2}, []),
    ],
)
async def test_lists_are_filtered(tower, slots, robots):
    assert await tower.ids("query_robot_status", **slots) == [f"robot_00{number}" for number in robots]


async def test_a_command_to_all_says_what_came_of_each(tower):
    outcome = await tower.run("control_robot", action="return_dock", scope="all")
    assert [e.status for e in outcome.effects] == ["under_way"] * 2 + ["failed", "already"] + ["under_way"] * 2


async def test_a_command_to_all_keeps_to_its_floor_and_status(tower):
    assert (await tower.effect("control_robot", action="pause", scope="all", floor=3)).id == "robot_002"
    assert (await tower.effect("control_robot", action="start", scope="all", status="idle", zone_id="zone_002")).after[
        "zone_id"
    ] == "zone_002"
    assert (await tower.run("control_robot", action="stop", scope="all", floor=2)).effects == []


async def test_a_new_task_has_the_defaults_and_is_only_queued(tower):
    effect = await tower.effect("create_task", zone_id="zone_001")
    sent = tower.sent("task_create_task")
    assert (sent["task_type"], sent["priority"], effect.notes) == ("routine", 5, ("only_queued",))
    assert (await tower.effect("cancel_task", task_id=effect.id)).after["status"] == "cancelled"
    assert (await tower.effect("cancel_task", task_id=effect.id)).status == "already"


async def test_a_task_for_tomorrow_is_not_one_of_todays(tower):
    effect = await tower.effect(
        "create_task", zone_id="zone_002", date="2026-03-12", time="15:30", robot_id="robot_005"
    )
    assert (effect.after["time"], effect.after["robot_name"]) == ("15:30", "5号机器人")
    assert effect.id not in await tower.ids("query_task_status", date="2026-03-11")
    assert await tower.ids("query_task_status", date="2026-03-12") == [effect.id]


async def test_cancelling_by_zone_never_guesses(tower):
    assert (await tower.effect("cancel_task", zone_id="zone_002", task_id="task_005")).cause == "not_found"
    assert (await tower.effect("cancel_task", zone_id="zone_002")).cause == "not_found"
    assert (await tower.effect("cancel_task", zone_id="zone_001")).cause == "wrong_state"
    await tower.run("create_task", zone_id="zone_005")
    outcome = await tower.run("cancel_task", zone_id="zone_005")
    assert (outcome.effects[0].cause, len(outcome.rows)) == ("ambiguous", 2)
    assert "task_cancel_task" not in tower.tools


async def test_cancelling_all_on_a_floor_says_which_could_not_be(tower):
    outcome = await tower.run("cancel_task", scope="all", floor=5)
    assert [(e.id, e.status) for e in outcome.effects] == [("task_004", "failed"), ("task_008", "done")]


async def test_statistics_agree_with_the_tasks_that_are_listed(tower):
    week = "2026-03-09/2026-03-15"
    outcome = await tower.run("query_statistics", time_range=week)
    listed = await tower.ids("query_task_status", time_range=week)
    done = await tower.ids("query_task_status", time_range=week, status="completed")
    assert [row["date"] for row in outcome.rows] == ["2026-03-09", "2026-03-10", "2026-03-11"]
    assert outcome.summary["completion_rate"] == round(100 * len(done) / len(listed), 1)
    assert (await tower.run("query_statistics")).summary["completion_rate"] == 12.5


@pytest.mark.parametrize("days", ["2026-04-01/2026-04-30", "0001-01-01/0001-01-02", "1999-01-01/2001-12-31"])
async def test_days_with_no_tasks_have_no_rate(tower, days):
    outcome = await tower.run("query_statistics", time_range=days)
    assert outcome.summary["total"] == 0 and "completion_rate" not in outcome.summary


async def test_schedules_by_day_and_floor(tower):
    assert await tower.ids("query_schedule", date="2026-03-14") == ["schedule_002", "schedule_003"]
    assert await tower.ids("query_schedule", floor=5) == ["schedule_005", "schedule_004"]


async def test_a_schedule_is_added_moved_and_switched(tower):
    async def update(action, **slots):
        return await tower.effect("update_schedule", action=action, zone_id="zone_002", **slots)

    assert (await update("change", time="09:00")).cause == "not_found"
    assert (await update("add")).cause == "needs_time"
    added = await update("add", time="23:30", weekdays=[1, 3])
    assert (await update("add", time="23:30", weekdays=[1, 3])).status == "already"
    moved = await update("change", time="09:00")
    assert (moved.id, moved.before["time"], moved.after["weekdays"]) == (added.id, "23:30", [1, 3])
    assert (await update("disable")).after["enabled"] is False
    assert (await update("disable")).status == "already"
    assert (await update("enable")).after["enabled"] is True
    await update("add", time="12:00")
    assert (await update("change", time="10:00")).cause == "ambiguous"


async def test_dropping_the_weekend_leaves_the_week(tower):
    effect = await tower.effect("update_schedule", action="disable", zone_id="zone_005", weekdays=[6, 7])
    assert (effect.after["enabled"], effect.after["weekdays"]) == (True, [1, 2, 3, 4, 5])


async def test_each_tenant_has_a_world_of_its_own():
    async with Dispatcher(Engine()) as dispatcher:
        await Desk(dispatcher, "a").control(1, "pause")
        states = [await dispatcher.read(["robot_001"], tenant, NOW) for tenant in "ab"]
    assert [state["robot_001"]["status"] for state in states] == ["paused", "working"]


async def test_a_replaced_site_keeps_the_state_of_what_stays():
    site = Site.from_file(TOWER)
    engine = Engine(site)
    async with Dispatcher(engine) as dispatcher:
        tower = Desk(dispatcher, "tower")
        await tower.control(1, "pause")
        engine.set_site(replace(site, robots=(*site.robots[:4], Robot(id="robot_007", name="新来的", brand="pudu"))))
        assert await tower.ids("query_robot_status", status="paused") == ["robot_001"]
        assert (await tower.control(7, "start")).status == "done"
        assert (await tower.control(5, "start")).cause == "not_found"


@pytest.mark.parametrize("place", [{"building": "B座"}, {"floor": 2}])
async def test_a_building_or_a_floor_narrows_what_is_read(place):
    site = {
        "zones": [{"id": "a", "floor": 1, "building": "A座"}, {"id": "b", "floor": 2, "building": "B座"}],
        "robots": [{"id": f"robot_{zone}", "state": {"zone": zone}} for zone in "ab"],
        "tasks": [{"id": f"task_{zone}", "zone": zone} for zone in "ab"],
    }
    async with Dispatcher(Engine(Site.from_dict(site))) as dispatcher:
        desk = Desk(dispatcher, "t")
        assert await desk.ids("query_robot_status", **place) == ["robot_b"]
        assert await desk.ids("query_task_status", **place) == ["task_b"]
        assert (await desk.run("query_statistics", **place)).summary["total"] == 1
        assert (await desk.effect("query_task_status", building="C座")).cause == "not_found"
