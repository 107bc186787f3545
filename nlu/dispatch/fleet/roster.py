"""Finding robots, and the server that each is on."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from nlu.dispatch.fleet.rows import fetch, need, place_of, with_names
from nlu.dispatch.outcome import CallError, Effect, State
from nlu.dispatch.toolbox import Route, Toolbox
from nlu.site import Robot

_BATCH = 20


@dataclass
class Located:
    """A robot, with the tools of its own server."""

    id: str
    tools: Toolbox
    state: State


class Roster:
    def __init__(self, tools: Toolbox, floors: Mapping[str, State]) -> None:
        """`floors` has the place of each of the server's floor ids."""
        self.tools = tools
        self._floors = floors
        self._routes = tools.routes("list_robots") or tools.routes("robot")

    async def locate(self, robot_id: str) -> Located | None:
        """By its brand where that is enough, or else in the tenant's own lists. None when no server is for it."""
        brand = self._brand(robot_id)
        fitting = self._for_brand(brand)
        routes = fitting or self._routes
        if len(routes) == 1 and routes[0].binding.checks_tenant and (fitting or not brand):
            return Located(robot_id, self.tools.on(routes[0]), {})
        failure = None
        for route in routes:
            try:
                if row := next((row for row in await self._list(route) if row["id"] == robot_id), None):
                    return Located(robot_id, self.tools.on(route), row)
            except CallError as error:
                failure = failure or error
        if failure or fitting or (routes and not brand):
            raise failure or CallError("not_found")
        return None

    async def state(self, robot: Located, *, faults: bool = False) -> State:
        """Read afresh. `faults` looks for the mild ones too, which a status may leave out."""
        tools, slots = robot.tools, {"robot_id": robot.id}
        rows = await fetch(tools, tools.route("robot") or need(tools, "list_robots"), slots, "status")
        row = next((row for row in rows if row["id"] == robot.id), None)
        if row is None:
            raise CallError("not_found")
        if faults and not row.get("error") and (route := tools.route("faults")):
            row["error"] = "; ".join(str(fault.get("error", "?")) for fault in await tools.rows(route, slots))
        return self._tidy({"name": robot.state.get("name")} | row)

    async def everyone(self) -> tuple[list[Located], list[Effect]]:
        """The robots in the site's order, and a failure for each whose server did not answer."""
        found: dict[str, Located] = {}
        failures = []
        for route, robots in zip(self._routes, await asyncio.gather(*map(self._survey, self._routes)), strict=True):
            if isinstance(robots, CallError):
                failures.append((route, robots))
            else:
                found = {robot.id: robot for robot in robots} | found
        if failures and len(failures) == len(self._routes):
            raise failures[0][1]
        site_order = [robot.id for robot in self.tools.site.robots]
        missing = [self._why_missing(robot_id, failures) for robot_id in site_order if robot_id not in found]
        if failures and not missing:  # the site may not know that server's robots
            missing = [failures[0][1].effect()]
        return [found[key] for key in dict.fromkeys([*site_order, *found]) if key in found], missing

    def _why_missing(self, robot_id: str, failures: list[tuple[Route, CallError]]) -> Effect:
        brand = self._brand(robot_id)
        routes = self._for_brand(brand) or ([] if brand else self._routes)
        for route, error in failures:
            if any(route is own for own in routes):
                return error.effect(robot_id)
        return Effect("failed", robot_id, "not_found") if routes else Effect("unavailable", robot_id)

    async def _survey(self, route: Route) -> list[Located] | CallError:
        tools = self.tools.on(route)
        try:
            rows = {row["id"]: row for row in await self._list(route)}
            for detail in await _details(tools, [key for key, row in rows.items() if "battery" not in row]):
                rows.get(detail["id"], {}).update(detail)
            return [Located(key, tools, self._tidy(row)) for key, row in rows.items() if "status" in row]
        except CallError as error:
            return error

    async def _list(self, route: Route) -> list[State]:
        if listing := self.tools.on(route).route("list_robots"):
            return await fetch(self.tools, listing, {}, "status")
        return [{"id": r.id} for r in self.tools.site.robots if self._brand(r.id) in (None, route.binding.brand)]

    def _brand(self, robot_id: str) -> str | None:
        robot = self.tools.site.by_id.get(robot_id)
        return robot.brand.lower() if isinstance(robot, Robot) and robot.brand else None

    def _for_brand(self, brand: str | None) -> list[Route]:
        return [route for route in self._routes if route.binding.brand in (brand, None)]

    def _tidy(self, row: State) -> State:
        site = self.tools.site
        state = with_names(row, site)
        state |= self._floors.get(str(state.pop("floor_id", None)), {}) | place_of(row.get("zone_id"), site)
        state["name"] = site.by_id[row["id"]].name if row["id"] in site.by_id else row.get("name")
        state["error"] = str(row.get("error") or "") or None
        state["brand"] = None
        for key in ("battery", "progress"):
            state[key] = round(row[key]) if isinstance(row.get(key), int | float) else None
        return {key: value for key, value in state.items() if value is not None}


async def _details(tools: Toolbox, ids: list[str]) -> list[State]:
    if route := tools.route("robots"):
        asks: list[State] = [{"robot_ids": ids[start : start + _BATCH]} for start in range(0, len(ids), _BATCH)]
    elif route := tools.route("robot"):
        asks = [{"robot_id": robot_id} for robot_id in ids]
    else:
        return []
    return [row for slots in asks for row in await fetch(tools, route, slots, "status")]
