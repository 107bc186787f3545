"""Which ids are a tenant's own, for servers that would act on anyone's."""

from nlu.dispatch.fleet.plans import list_plans
from nlu.dispatch.fleet.rows import fetch
from nlu.dispatch.fleet.tasks import list_tasks
from nlu.dispatch.toolbox import Toolbox


async def own_ids(kind: str, tools: Toolbox) -> set[str]:
    """Empty for a kind that no server lists by tenant. Raises CallError."""
    match kind:
        case "robot":
            return {row["id"] for route in tools.routes("list_robots") for row in await fetch(tools, route)}
        case "zone":
            return {zone.id for zone in tools.site.zones}
        case "task" if tools.route("list_tasks"):
            return {task["id"] for task in (await list_tasks(tools, {}))[0]}
        case "schedule" if tools.route("list_schedules"):
            return {plan.id for plan in await list_plans(tools)}
        case "building" if route := tools.route("list_buildings"):
            return {row["id"] for row in await fetch(tools, route)}
        case "floor" if route := tools.route("list_floors"):
            buildings = sorted(await own_ids("building", tools))
            return {row["id"] for each in buildings for row in await fetch(tools, route, {"building_id": each})}
    return set()
