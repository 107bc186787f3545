"""Schedules as servers keep them: a plan for a zone, with one or more times in the week."""

from dataclasses import dataclass, field, replace
from typing import Any

from nlu.dispatch.fleet.rows import fetch, need, with_names
from nlu.dispatch.outcome import State
from nlu.dispatch.toolbox import Toolbox

EVERY_DAY = (1, 2, 3, 4, 5, 6, 7)

_LAST_MINUTE = 24 * 60 - 1


@dataclass(frozen=True)
class Sitting:
    """A time of day on some weekdays."""

    time: str
    weekdays: tuple[int, ...]
    minutes: int = field(default=60, compare=False)

    def to_wire(self) -> dict[str, Any]:
        hour, minute = divmod(min(_minute_of_day(self.time) + self.minutes, _LAST_MINUTE), 60)
        return {"start": self.time, "end": f"{hour:02}:{minute:02}", "days": list(self.weekdays)}


@dataclass(frozen=True)
class Plan:
    id: str
    zone_id: str
    task_type: str
    sittings: tuple[Sitting, ...]
    enabled: bool = True
    rest: State = field(default_factory=dict)
    """What else the server said of it, such as its priority, which a copy should keep."""

    def same_work(self, other: "Plan") -> bool:
        return (self.zone_id, self.task_type, self.sittings) == (other.zone_id, other.task_type, other.sittings)

    def swap(self, old: Sitting, new: Sitting | None) -> "Plan":
        sittings = (new if sitting is old else sitting for sitting in self.sittings)
        return replace(self, sittings=tuple(filter(None, sittings)))

    def row(self, sitting: Sitting, tools: Toolbox) -> State:
        row = {"id": self.id, "zone_id": self.zone_id, "task_type": self.task_type, "enabled": self.enabled}
        row |= {"time": sitting.time, "weekdays": list(sitting.weekdays)}
        row |= {"zone_name": self.rest["zone_name"]} if "zone_name" in self.rest else {}
        row |= {"frequency": self.rest["frequency"]} if self._irregular else {}
        return with_names(row, tools.site)

    def to_slots(self, tools: Toolbox) -> State:
        daily = all(sitting.weekdays == EVERY_DAY for sitting in self.sittings)
        slots = self.rest | {"schedule_id": self.id, "zone_id": self.zone_id, "task_type": self.task_type}
        slots["frequency"] = self.rest["frequency"] if self._irregular else "daily" if daily else "weekly"
        slots["time_slots"] = [sitting.to_wire() for sitting in self.sittings]
        return with_names(slots, tools.site)

    @property
    def _irregular(self) -> bool:
        return self.rest.get("frequency") in ("once", "monthly")


async def list_plans(tools: Toolbox, zone_id: str | None = None) -> list[Plan]:
    """The tenant's plans, on or off. A server that lists the two apart is asked twice."""
    route = need(tools, "list_schedules")
    halves = (True, False) if route.spec.takes("enabled") else (None,)
    pages = [await fetch(tools, route, {"zone_id": zone_id, "enabled": half}, "zone_id") for half in halves]
    plans = {row["id"]: _plan(row) for page in pages for row in page}
    return [plan for plan in plans.values() if zone_id in (None, plan.zone_id)]


def _plan(row: State) -> Plan:
    sittings = tuple(filter(None, map(_sitting, row.get("time_slots", ()))))
    return Plan(row["id"], row["zone_id"], row.get("task_type", "routine"), sittings, row.get("enabled", True), row)


def _sitting(wire: State) -> Sitting | None:
    try:
        start, end = _minute_of_day(wire["start"]), _minute_of_day(wire.get("end") or wire["start"])
    except ValueError:  # LinkC does not check the times that it is given
        return None
    weekdays = tuple(sorted(wire.get("days") or EVERY_DAY))
    return Sitting(f"{start // 60:02}:{start % 60:02}", weekdays, (end - start) % (24 * 60) or Sitting.minutes)


def _minute_of_day(time: str) -> int:
    hour, minute, *_ = time.split(":")
    return int(hour) * 60 + int(minute)
