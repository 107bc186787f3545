"""The simulated fleet's schedules."""

from typing import Any

from nlu.simulators.fleet.records import Record, Records
from nlu.site import Site


class Planner:
    def __init__(self) -> None:
        self._schedules = Records("schedule", lambda schedule: not schedule["is_active"])

    def reseed(self, site: Site) -> None:
        seeds = {
            schedule.id: {
                "schedule_id": schedule.id,
                "zone_id": schedule.zone,
                "task_type": schedule.task_type,
                "time_slots": [{"start": schedule.time, "days": list(schedule.weekdays)}],
                "is_active": schedule.enabled,
            }
            for schedule in site.schedules
        }
        self._schedules.reseed(seeds, site)

    def listing(self, zone_id: str | None = None) -> Record:
        return {"schedules": [row for row in self._schedules.by_id.values() if zone_id in (None, row["zone_id"])]}

    def create(self, **fields: Any) -> Record:
        return {"schedule": self._schedules.add({"task_type": "routine", "is_active": True} | fields)}

    def update(self, schedule_id: str, **fields: Any) -> Record:
        schedule = self._schedules.get(schedule_id)
        schedule.update(fields)
        return {"schedule": schedule}
