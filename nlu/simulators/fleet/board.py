"""The simulated fleet's tasks, and the statistics that are counted from them.

The site's own tasks are today's, whichever day that is. The past is the site's schedules, run on their weekdays.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import Any

from nlu.simulators.fleet.records import Record, Records
from nlu.simulators.fleet.tools import DeclinedError
from nlu.site import Site

HISTORY_DAYS = 90

_ONE_FAILS_IN = 8
_SQUARE_METRES = 300
_MINUTES = {"deep": 60, "spot": 15}
_ROUTINE_MINUTES = 30


class Board:
    def __init__(self) -> None:
        self.site = Site()
        self.now = datetime.now(UTC)
        self._tasks = Records("task", lambda task: task["status"] not in ("pending", "in_progress"))

    def reseed(self, site: Site) -> None:
        self.site = site
        seeds: dict[str, Record] = {
            task.id: {
                "task_id": task.id,
                "zone_id": task.zone,
                "task_type": task.task_type,
                "status": task.status,
                "priority": task.priority,
                "robot_id": task.robot,
            }
            for task in site.tasks
        }
        self._tasks.reseed(seeds, site)

    def zones(self) -> Record:
        zones = self.site.zones
        return {"zones": [{"zone_id": z.id, "name": z.name, "floor": z.floor, "building": z.building} for z in zones]}

    def get(self, task_id: str) -> Record:
        return {"task": self._tasks.get(task_id)}

    def listing(self, date_from: date | None = None, date_to: date | None = None, **filters: str) -> Record:
        tasks = list(self._tasks.by_id.values())
        if date_from or date_to:
            first, last = date_from or date.min, date_to or date.max
            tasks = [*self._history(first, last), *(task for task in tasks if first <= self._day(task) <= last)]
        return {"tasks": [task for task in tasks if all(task.get(key) == value for key, value in filters.items())]}

    def create(self, scheduled_start: datetime | None = None, **fields: Any) -> Record:
        task: Record = {"task_type": "routine", "status": "pending", "priority": 5} | fields
        if task["task_type"] == "emergency":
            task["priority"] = 1
        if scheduled_start:
            local = scheduled_start.astimezone(self.site.tzinfo) if scheduled_start.tzinfo else scheduled_start
            task["scheduled_start"] = local.replace(tzinfo=None).isoformat()
        return {"task": self._tasks.add(task)}

    def cancel(self, task_id: str) -> Record:
        task = self._tasks.get(task_id)
        if task["status"] != "pending":
            raise DeclinedError("INVALID_STATE", f"A task that is {task['status']} cannot be cancelled")
        task["status"] = "cancelled"
        return {"task": task}

    def statistics(self, date_from: date | None = None, date_to: date | None = None, **filters: str) -> Record:
        days: dict[date, Counter[str]] = defaultdict(Counter)
        for task in self.listing(date_from or self.now.date(), date_to or self.now.date(), **filters)["tasks"]:
            counts = days[self._day(task)]
            counts.update(["total", task["status"]])
            done = task["status"] == "completed"
            counts.update(area=done * _SQUARE_METRES, minutes=done * _MINUTES.get(task["task_type"], _ROUTINE_MINUTES))
        return {"days": [{"date": day.isoformat(), **days[day]} for day in sorted(days)]}

    def take_up(self, robot_id: str, zone_id: str, **fields: str) -> None:
        """A robot starts on a zone: on the task that waits there for it, or else on a new one."""
        wanted = {"zone_id": zone_id, "status": "pending"} | fields
        waiting = (
            task
            for task in self._tasks.by_id.values()
            if task | wanted == task and task.get("robot_id") in (None, robot_id) and "scheduled_start" not in task
        )
        task = next(waiting, None) or self.create(None, **wanted)["task"]
        task.update(status="in_progress", robot_id=robot_id)

    def give_up(self, robot_id: str) -> None:
        for task in self._tasks.by_id.values():
            if task.get("robot_id") == robot_id and task["status"] == "in_progress":
                task["status"] = "cancelled"

    def _day(self, task: Record) -> date:
        return date.fromisoformat(task["scheduled_start"][:10]) if "scheduled_start" in task else self.now.date()

    def _history(self, first: date, last: date) -> Iterator[Record]:
        robots = self.site.robots
        for back in range(HISTORY_DAYS, 0, -1):
            day = self.now.date() - timedelta(back)
            for schedule in self.site.schedules if first <= day <= last else ():
                if schedule.enabled and day.isoweekday() in schedule.weekdays:
                    task_id = f"{schedule.id}_{day:%Y%m%d}"
                    luck, turn = divmod(zlib.crc32(task_id.encode()), len(robots) or 1)
                    yield {
                        "task_id": task_id,
                        "zone_id": schedule.zone,
                        "task_type": schedule.task_type,
                        "status": "completed" if luck % _ONE_FAILS_IN else "failed",
                        "priority": 5,
                        "robot_id": robots[turn].id if robots else None,
                        "scheduled_start": f"{day}T{schedule.time}:00",
                    }
