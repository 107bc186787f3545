"""Reading a fleet's part of the site from one server."""

from typing import Any

from nlu.dispatch.fleet.plans import list_plans
from nlu.dispatch.fleet.rows import fetch
from nlu.dispatch.fleet.tasks import UNFINISHED, list_tasks
from nlu.dispatch.outcome import CallError, State
from nlu.dispatch.toolbox import Toolbox

Floors = dict[str | None, dict[str, State]]
"""By the site's tenant: the `floor` and `building` of each of a server's floor ids."""

_TASKS_NAMED = 500


async def survey(tools: Toolbox, floors: Floors) -> dict[str, Any]:
    """Also notes where each floor is, by which a robot that is in no zone can still be placed."""
    site: dict[str, Any] = {"zones": []}
    if route := tools.route("list_robots"):
        site["robots"] = [_only(_named(row), "id", "name", "brand") for row in await fetch(tools, route)]
    if tools.route("list_zones"):
        site["zones"] = await _zones(tools, floors.setdefault(tools.site.tenant_id, {}))
    # A task server alone knows no zones but those that its tasks and schedules name.
    mentions: list[State] = []
    if tools.route("list_tasks"):
        mentions += (tasks := (await list_tasks(tools, {}))[0])
        current = [task for task in tasks if task["status"] in UNFINISHED or task["day"] >= tools.now.date()]
        site["tasks"] = [_task(task) for task in sorted(current, key=lambda task: task["id"])[:_TASKS_NAMED]]
    if tools.route("list_schedules"):
        mentions += await _schedule_mentions(tools)
    named = {row["zone_id"]: row["zone_name"] for row in mentions if row.get("zone_id") and row.get("zone_name")}
    site["zones"] += [{"id": zone_id, "name": name} for zone_id, name in sorted(named.items())]
    return site


async def _schedule_mentions(tools: Toolbox) -> list[State]:
    try:
        return [plan.rest for plan in await list_plans(tools)]
    except CallError as error:
        if error.cause != "rejected":  # one corrupt schedule fails LinkC's whole listing
            raise
        return []


async def _zones(tools: Toolbox, floors: dict[str, State]) -> list[State]:
    """Building by building where the server has them: LinkC would list every tenant's zones together."""
    buildings = await fetch(tools, route) if (route := tools.route("list_buildings")) else [{}]
    zones = []
    for building in buildings:
        slots, within = {"building_id": building.get("id")}, {"building": building.get("name")}
        if route := tools.route("list_floors"):
            floors |= {row["id"]: within | {"floor": row.get("number")} for row in await fetch(tools, route, slots)}
        for row in await fetch(tools, route, slots) if (route := tools.route("list_zones")) else ():
            if row.get("tenant_id", tools.tenant_id) == tools.tenant_id:
                place = floors.get(row.get("floor_id", ""), within)
                zones.append(_only(place | _named(row), "id", "name", "floor", "building"))
    return zones


def _task(task: State) -> State:
    links = {"zone": task.get("zone_id"), "robot": task.get("robot_id")}
    return _only(task, "id", "task_type", "status", "priority") | links


def _named(row: State) -> State:
    return row | {"name": str(row.get("name") or "").strip() or row["id"]}


def _only(row: State, *keys: str) -> State:
    return {key: row[key] for key in keys if key in row}
