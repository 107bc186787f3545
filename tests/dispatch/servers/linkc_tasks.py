"""A stand-in for LinkC's task server, with its five known defects."""

import uuid
from datetime import UTC, date, datetime

from tests.dispatch.servers.standin import NEIGHBOUR, TENANT, Refusal, StandIn, find, having, tool

TYPES = "routine deep spot emergency"
STATUSES = "pending assigned in_progress completed failed cancelled"
PRIORITY = {"type": "integer", "minimum": 1, "maximum": 10}
TIME_SLOTS = {"type": "array", "items": {"type": "object", "required": ["start", "end"]}}
NEXT = {"pending": "assigned cancelled", "assigned": "in_progress cancelled", "in_progress": "completed failed"}
EVERY_DAY = [1, 2, 3, 4, 5, 6, 7]


class Tasks(StandIn):
    name = "task-manager"

    def __init__(self):
        self.tasks, self.schedules, self.corrupt = {}, {}, set()
        self.add_task("task_001", "zone_001", "routine", zone_name="1F大堂", priority=3)
        self.add_task("task_002", "zone_003", "deep", zone_name="2F走廊", status="in_progress")
        self.add_task("task_003", "zone_004", "emergency", zone_name="2F洗手间", priority=1)
        self.add_task("task_900", "zone_900", "routine", zone_name="邻居的大堂", tenant_id=NEIGHBOUR)
        mornings = [{"start": "08:00", "end": "10:00", "days": [1, 2, 3, 4, 5]}]
        afternoons = [{"start": "14:00", "end": "16:00", "days": [1, 4]}]
        self.add_schedule("schedule_001", "zone_001", "routine", "daily", mornings, zone_name="1F大堂", priority=3)
        self.add_schedule("schedule_002", "zone_003", "deep", "weekly", afternoons, zone_name="2F走廊")

    def add_task(self, task_id, zone_id, task_type, **fields):
        task = {"task_id": task_id, "tenant_id": TENANT, "zone_id": zone_id, "task_type": task_type, "priority": 5}
        task |= dict.fromkeys(["zone_name", "scheduled_start", "assigned_robot_id", "completion_rate", "actual_end"])
        task |= {"status": "pending", "created_at": datetime.now(UTC).replace(tzinfo=None).isoformat()}
        self.tasks[task_id] = task | fields
        return {"task": self.tasks[task_id]}

    def add_schedule(self, schedule_id, zone_id, task_type, frequency, time_slots, **fields):
        schedule = {"schedule_id": schedule_id, "tenant_id": TENANT, "zone_id": zone_id, "zone_name": None}
        schedule |= {"task_type": task_type, "frequency": frequency, "priority": 5, "estimated_duration": 30}
        schedule |= {"time_slots": [{"days": EVERY_DAY} | slot for slot in time_slots], "is_active": True}
        self.schedules[schedule_id] = schedule | fields
        return {"schedule": self.schedules[schedule_id]}

    @tool(
        "tenant_id* zone_id* task_type* zone_name priority scheduled_start schedule_id notes created_by",
        task_type=TYPES,
        priority=PRIORITY,
    )
    def task_create_task(self, **fields):
        forced = {"priority": 1} if fields["task_type"] == "emergency" else {}
        return self.add_task(f"task_{uuid.uuid4().hex[:8]}", **fields | forced)

    @tool("task_id*")
    def task_get_task(self, task_id):
        return {"task": find(self.tasks, task_id, "Task")}

    @tool("tenant_id* zone_id robot_id status date_from date_to limit offset", status=STATUSES)
    def task_list_tasks(self, robot_id=None, date_from="", date_to="9999", limit=50, offset=0, **wanted):
        tasks = having(self.tasks, assigned_robot_id=robot_id, **wanted)
        tasks = [task for task in tasks if date_from <= task["created_at"][:10] <= date_to]  # defect: not the plan
        tasks.sort(key=lambda task: (task["priority"], task["created_at"]))
        return {"tasks": tasks[offset : offset + limit], "total": len(tasks), "limit": limit, "offset": offset}

    @tool("tenant_id* zone_ids max_count")
    def task_get_pending_tasks(self, tenant_id, max_count=20, **_):
        tasks = having(self.tasks, tenant_id=tenant_id, status="pending")[:max_count]  # defect: cut before sorting
        try:
            tasks.sort(key=lambda t: (t["priority"], datetime.fromisoformat(t["scheduled_start"] or "9999-01-01")))
        except TypeError as error:  # defect: a start with an offset
            raise Refusal("INTERNAL_ERROR", str(error)) from None
        return {"tasks": tasks, "count": len(tasks)}

    @tool(
        "task_id* status* robot_id robot_name completion_rate failure_reason actual_start actual_end", status=STATUSES
    )
    def task_update_status(self, task_id, status, robot_id=None, robot_name=None, **_):
        task = find(self.tasks, task_id, "Task")
        if status not in NEXT.get(task["status"], "").split():
            raise Refusal("INVALID_STATE", f"Cannot transition from {task['status']} to {status}")
        if status == "assigned":
            if not robot_id:
                raise Refusal("INVALID_PARAM", "robot_id is required")
            task.update(assigned_robot_id=robot_id, assigned_robot_name=robot_name)
        task["status"] = status
        return {"task": task}

    @tool("tenant_id* zone_id building_id is_active")
    def task_list_schedules(self, tenant_id, zone_id=None, is_active=True, **_):
        schedules = having(self.schedules, tenant_id=tenant_id, zone_id=zone_id, is_active=is_active)
        self._check(*(schedule["schedule_id"] for schedule in schedules))
        return {"schedules": schedules, "total": len(schedules)}

    @tool("schedule_id*")
    def task_get_schedule(self, schedule_id):
        self._check(schedule_id)
        return {"schedule": find(self.schedules, schedule_id, "Schedule")}

    @tool(
        "tenant_id* zone_id* task_type* frequency* time_slots* zone_name priority estimated_duration created_by",
        task_type=TYPES,
        frequency="once daily weekly monthly",
        time_slots=TIME_SLOTS,
        priority=PRIORITY,
    )
    def task_create_schedule(self, **fields):
        return self.add_schedule(f"schedule_{uuid.uuid4().hex[:8]}", **fields)

    @tool("schedule_id* updates*")
    def task_update_schedule(self, schedule_id, updates):
        find(self.schedules, schedule_id, "Schedule").update(updates)
        if updates.keys() & {"time_slots", "frequency"}:  # defect: it is never readable again
            self.corrupt.add(schedule_id)
        return self.task_get_schedule(schedule_id)

    @tool("tenant_id* date*")
    def task_generate_daily_tasks(self, tenant_id, **given):
        weekday = date.fromisoformat(given["date"]).isoweekday()
        tasks = [  # defect: the frequency plays no part
            self.task_create_task(
                **{key: schedule[key] for key in ("tenant_id", "zone_id", "zone_name", "task_type")},
                scheduled_start=f"{given['date']}T{slot['start']}:00",
            )["task"]
            for schedule in self.task_list_schedules(tenant_id)["schedules"]
            for slot in schedule["time_slots"]
            if weekday in slot["days"]
        ]
        return {"tasks": tasks, "count": len(tasks)}

    def _check(self, *schedule_ids):
        if self.corrupt.intersection(schedule_ids):
            raise Refusal("INTERNAL_ERROR", "'dict' object has no attribute 'start'")
