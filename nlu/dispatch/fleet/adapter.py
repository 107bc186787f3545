"""Which code serves each of the fleet's intents."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from nlu.dispatch.adapter import Adapter
from nlu.dispatch.fleet import belonging, control, schedules, statistics, tasks
from nlu.dispatch.fleet.roster import Roster
from nlu.dispatch.fleet.survey import Floors, survey
from nlu.dispatch.outcome import CallError, Effect, Kind, Outcome, State
from nlu.dispatch.toolbox import Toolbox
from nlu.result import Frame, Intent

_SERVED: dict[str, tuple[Kind, tuple[str, ...]]] = {  # what an intent is about, and the calls of which it needs one
    Intent.QUERY_ROBOT_STATUS: ("robot", ("list_robots", "robot")),
    Intent.CONTROL_ROBOT: ("robot", ("start", "stop", "pause", "resume", "return_dock", "clear_error")),
    Intent.QUERY_TASK_STATUS: ("task", ("list_tasks",)),
    Intent.CREATE_TASK: ("task", ("create_task",)),
    Intent.CANCEL_TASK: ("task", ("cancel_task",)),
    Intent.QUERY_STATISTICS: ("day", ("statistics", "list_tasks")),
    Intent.QUERY_SCHEDULE: ("schedule", ("list_schedules",)),
    Intent.UPDATE_SCHEDULE: ("schedule", ("create_schedule", "switch_schedule")),
}
_WITHOUT_ROBOTS = {
    Intent.QUERY_TASK_STATUS.value: tasks.query,
    Intent.CREATE_TASK.value: tasks.create,
    Intent.CANCEL_TASK.value: tasks.cancel,
    Intent.QUERY_STATISTICS.value: statistics.query,
    Intent.QUERY_SCHEDULE.value: schedules.query,
    Intent.UPDATE_SCHEDULE.value: schedules.update,
}


class FleetAdapter(Adapter):
    def __init__(self) -> None:
        self._floors: Floors = {}

    def intents(self, tools: Toolbox) -> Collection[str]:
        return {str(intent) for intent in _SERVED if self.serves(intent, tools)}

    def serves(self, intent: str, tools: Toolbox) -> bool:
        return intent in _SERVED and any(map(tools.route, _SERVED[intent][1]))

    async def run(self, frame: Frame, tools: Toolbox) -> Outcome:
        outcome = Outcome(frame, _SERVED[frame.intent][0])
        named = [frame.slots[slot] for slot in ("robot_id", "zone_id") if frame.slots.get(slot)]
        if strangers := [thing_id for thing_id in named if thing_id not in tools.site.by_id]:
            outcome.effects = [Effect("failed", strangers[0], "not_found")]
            return outcome
        try:
            building = frame.slots.get("building")
            if building and all(zone.building != building for zone in tools.site.zones):
                raise CallError("not_found")
            if frame.intent == Intent.CONTROL_ROBOT:
                await control.command(outcome, self._roster(tools))
            elif frame.intent == Intent.QUERY_ROBOT_STATUS:
                await control.query(outcome, self._roster(tools))
            else:
                await _WITHOUT_ROBOTS[frame.intent](outcome, tools)
        except CallError as error:
            outcome.effects.append(error.effect(frame.slots.get("robot_id") if outcome.kind == "robot" else None))
        return outcome

    async def read(self, ids: Sequence[str], tools: Toolbox) -> dict[str, State]:
        if wanted := {robot.id for robot in tools.site.robots}.intersection(ids):
            with suppress(CallError):
                robots, _ = await self._roster(tools).everyone()
                return {robot.id: robot.state for robot in robots if robot.id in wanted}
        return {}

    async def own_ids(self, kind: str, tools: Toolbox) -> Collection[str]:
        return await belonging.own_ids(kind, tools)

    async def discover(self, tools: Toolbox) -> dict[str, Any]:
        return await survey(tools, self._floors)

    def _roster(self, tools: Toolbox) -> Roster:
        return Roster(tools, self._floors.get(tools.site.tenant_id, {}))
