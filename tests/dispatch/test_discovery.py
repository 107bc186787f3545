"""Sites read from the LinkC stand-in's processes."""

import pytest

from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.merging import merge_site
from nlu.engine import Engine
from nlu.errors import InputError
from nlu.site import Site
from tests.dispatch.support import NOW, Desk, linkc, until

TENANT = "tenant_001"


def names(things):
    return [thing.name for thing in things]


async def test_the_four_servers_make_one_site_of_the_tenants_own():
    engine = Engine([])
    async with Dispatcher(engine, {kind: linkc(kind) for kind in ("control", "tasks", "spaces", "robots")}) as fleet:
        (site,) = engine.sites
        assert names(site.robots) == ["清洁机器人A-01", "清洁机器人A-02", "清洁机器人B-01", "清洁机器人B-02"]
        assert sorted((zone.name, zone.floor) for zone in site.zones) == [
            ("1F大堂", 1),
            ("1F走廊A", 1),
            ("2F洗手间", 2),
            ("2F走廊", 2),
        ]
        assert engine.parse("给A座大堂安排一次深度清洁").frames[0].slots["zone_id"] == "zone_001"
        desk = Desk(fleet, TENANT)
        assert await desk.ids("query_robot_status", floor=2) == ["robot_003", "robot_004"]
        assert len(await desk.ids("query_robot_status", building="港湾中心A座")) == 4
        await desk.control(1, "return_dock")
        assert "robot_go_to_charge" in desk.tools and not fleet.simulated(TENANT)
        assert (await desk.control(4, "return_dock")).status == "done"
        assert "send_to_charger" in desk.tools


@pytest.mark.parametrize(
    ("kind", "robots", "zones", "intents"),
    [("robots", 3, 0, 2), ("control", 4, 0, 2), ("spaces", 0, 4, 0), ("tasks", 0, 3, 6)],
)
async def test_any_one_server_works_alone(kind, robots, zones, intents):
    engine = Engine([])
    async with Dispatcher(engine, {kind: linkc(kind)}) as fleet:
        (site,) = engine.sites
        assert (len(site.robots), len(site.zones), len(fleet.intents(TENANT))) == (robots, zones, intents)
        desk = Desk(fleet, TENANT)
        assert (await desk.run("query_schedule")).status == ("done" if kind == "tasks" else "unavailable")
        if robots:
            assert (await desk.control(3, "stop", urgent=True)).status == "done"
            assert (await desk.control(3, "resume")).status == ("done" if kind == "robots" else "unavailable")


async def test_the_site_is_refreshed_and_a_hosts_new_aliases_stay_on_top():
    engine = Engine(Site.from_dict({"zones": [{"id": "zone_001", "name": "前厅"}]}))
    async with Dispatcher(engine, {"spaces": linkc("spaces", refresh=0.05)}) as fleet:

        def zone(zone_id):
            return engine.reader(TENANT).site.by_id.get(zone_id)

        assert (zone("zone_001").name, zone("zone_001").aliases, zone("zone_001").floor) == ("前厅", ("1F大堂",), 1)
        assert (await fleet.call_unbound("update_zone", {"zone_id": "zone_002", "name": "连廊"}, TENANT, NOW)).ok
        await until(lambda: zone("zone_002").name == "连廊")
        engine.set_site(Site.from_dict({"tenant_id": TENANT, "zones": [{"id": "zone_001", "name": "门厅"}]}))
        await until(lambda: zone("zone_002"))
        assert zone("zone_001").name == "门厅"


async def test_a_server_serves_only_its_own_tenants():
    engine = Engine([])
    servers = {"robots": linkc("robots"), "tasks": linkc("tasks", tenant_id=[TENANT, "tenant_002"])}
    async with Dispatcher(engine, servers) as fleet:
        neighbour = Desk(fleet, "tenant_002")
        assert (await neighbour.control(900, "stop")).status == "unavailable" and not neighbour.calls
        assert await neighbour.ids("query_task_status") == ["task_900"]
        assert "robot_get_robot" not in {tool.name for tool in fleet.unbound_tools("tenant_002")}
        assert not (await fleet.call_unbound("robot_get_robot", {"robot_id": "robot_001"}, "tenant_002", NOW)).ok
        call = await fleet.call_unbound("task_get_pending_tasks", {"tenant_id": TENANT}, "tenant_002", NOW)
        assert [task["task_id"] for task in call.result["data"]["tasks"]] == ["task_900"]


async def test_a_tool_that_no_binding_covers_takes_only_the_tenants_own_ids():
    def go(floor_id):
        return {"robot_id": "robot_001", "target_location": {"x": 1, "y": 1, "floor_id": floor_id}}

    pairs = [
        ("robot_get_robot", {"robot_id": "robot_001"}, {"robot_id": "robot_900"}),
        ("robot_go_to_location", go("floor_002"), go("floor_900")),
        ("get_building", {"building_id": "building_001"}, {"building_id": "building_900"}),
        ("task_get_schedule", {"schedule_id": "schedule_001"}, {"schedule_id": "schedule_900"}),
        ("task_get_pending_tasks", {"zone_ids": ["zone_001"]}, {"zone_ids": ["zone_001", "zone_900"]}),
        ("list_points", {"zone_id": "zone_001"}, {"tenant_id": TENANT}),
    ]
    async with Dispatcher(Engine([]), {kind: linkc(kind) for kind in ("tasks", "spaces", "robots")}) as fleet:
        for tool, own, foreign in pairs:
            calls = []
            assert not (await fleet.call_unbound(tool, foreign, TENANT, NOW, calls=calls)).ok
            assert tool not in [call.tool for call in calls]
            assert (await fleet.call_unbound(tool, own, TENANT, NOW)).ok


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"tenant_id": []}, "needs a tenant_id"), ({"bindings": "linkcc"}, "Did you mean linkc")],
)
def test_a_mistaken_entry_is_refused_before_anything_starts(settings, message):
    with pytest.raises(InputError, match=message):
        Dispatcher(Engine([]), {"robots": linkc("robots", **settings)})


def test_an_entry_with_only_aliases_keeps_the_servers_name_and_order():
    found = {"robots": [{"id": "a", "name": "甲"}, {"id": "b", "name": "乙"}], "tasks": [{"id": "t", "zone": "gone"}]}
    written = Site.from_dict({"robots": [{"id": "b", "aliases": ["小白"]}]})
    site = merge_site(None, [found], written)
    assert [(robot.name, robot.aliases) for robot in site.robots] == [("甲", ()), ("乙", ("小白",))]
    assert site.tasks == ()
