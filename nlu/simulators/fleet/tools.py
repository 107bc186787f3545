"""The fleet simulator's tools: their arguments, and the method that serves each."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Annotated, Any, Literal

from mcp import types
from pydantic import BaseModel, Field, create_model

BRANDS = ("gaoxian", "ecovacs")


class DeclinedError(Exception):
    """A no with a code, which goes back inside a normal reply as real fleet servers send it."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class TimeSlot(BaseModel):
    start: Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")]
    end: str | None = None
    days: list[Annotated[int, Field(ge=1, le=7)]] = [1, 2, 3, 4, 5, 6, 7]


_TYPES: dict[str, Any] = {
    "task_type": Literal["routine", "deep", "spot", "emergency"],
    "clean_mode": Literal["auto", "vacuum", "mop", "vacuum_mop"],
    "priority": Annotated[int, Field(ge=1, le=10)],
    "scheduled_start": datetime,
    "date_from": date,
    "date_to": date,
    "time_slots": Annotated[list[TimeSlot], Field(min_length=1, max_length=24)],
    "is_active": bool,
    "return_to_dock": bool,
}


@dataclass(frozen=True)
class FleetTool:
    name: str
    method: str
    """A part of the world and its method, such as `robots.start`."""
    signature: str
    """The arguments, with `*` after those that are required."""
    about: str
    brand: str | None = None

    @cached_property
    def arguments(self) -> type[BaseModel]:
        fields: dict[str, Any] = {}
        for word in self.signature.split():
            kind = _TYPES.get(name := word.rstrip("*"), str)
            fields[name] = (kind, ...) if word.endswith("*") else (kind | None, None)
        return create_model(self.name, **fields)

    @cached_property
    def listing(self) -> types.Tool:
        hints = types.ToolAnnotations(read_only_hint="_list_" in self.name or "_get_" in self.name)
        schema = self.arguments.model_json_schema()
        return types.Tool(name=self.name, description=self.about, input_schema=schema, annotations=hints)


def _robot_tools(brand: str) -> list[FleetTool]:
    start, stop = ("task_type", "") if brand == "gaoxian" else ("", "return_to_dock")
    table = [
        ("list_robots", "listing", "tenant_id status", "List the robots."),
        ("get_robot_status", "status", "robot_id*", "Where a robot is, its battery and its faults."),
        ("start_cleaning", "start", f"robot_id* zone_id clean_mode {start}", "Clean a zone, or where the robot is."),
        ("stop_cleaning", "stop", f"robot_id* {stop}", "Give up the job."),
        ("pause_cleaning", "pause", "robot_id*", "Halt, and keep the job."),
        ("resume_cleaning", "resume", "robot_id*", "Go on after a pause."),
        ("return_to_dock", "dock", "robot_id*", "Give up the job, and go to charge."),
        ("clear_error", "clear_error", "robot_id*", "Clear a fault."),
    ]
    return [
        FleetTool(f"{brand}_{name}", f"robots.{method}", takes, about, brand) for name, method, takes, about in table
    ]


_FILTERS = "tenant_id zone_id robot_id date_from date_to"
_OTHER_TOOLS = [
    FleetTool("space_list_zones", "board.zones", "tenant_id", "List the zones."),
    FleetTool("task_list_tasks", "board.listing", _FILTERS, "List the current tasks, or those of some days."),
    FleetTool("task_get_task", "board.get", "task_id*", "One task."),
    FleetTool(
        "task_create_task",
        "board.create",
        "tenant_id zone_id* task_type priority robot_id clean_mode scheduled_start",
        "Queue a task. It is routine and of priority 5 by default, and 1 is the highest.",
    ),
    FleetTool("task_cancel_task", "board.cancel", "task_id*", "Cancel a task that has not started."),
    FleetTool("task_get_statistics", "board.statistics", _FILTERS, "Tasks, area and minutes for each day."),
    FleetTool("task_list_schedules", "planner.listing", "tenant_id zone_id", "List the schedules."),
    FleetTool("task_create_schedule", "planner.create", "tenant_id zone_id* task_type time_slots*", "Add a schedule."),
    FleetTool("task_update_schedule", "planner.update", "schedule_id* task_type time_slots is_active", "Edit one."),
]

TOOLS = {tool.name: tool for tool in (*(tool for brand in BRANDS for tool in _robot_tools(brand)), *_OTHER_TOOLS)}
