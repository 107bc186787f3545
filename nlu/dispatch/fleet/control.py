"""Asking about robots, and commanding them."""

import asyncio
from dataclasses import dataclass

from nlu.dispatch.binding import CallSpec
from nlu.dispatch.fleet.roster import Located, Roster
from nlu.dispatch.fleet.rows import PLACES, matches
from nlu.dispatch.outcome import CallError, Cause, Effect, Note, Outcome, State, Status
from nlu.dispatch.verify import send_and_verify
from nlu.result import Slots

LOW_BATTERY = 20

_HAS_JOB = ("working", "paused")
_STILL = ("idle", "charging", "error", "maintenance")
_HINDRANCES: dict[str, Cause] = {"error": "fault", "offline": "offline"}


@dataclass(frozen=True)
class _Action:
    already: tuple[str, ...]
    """The statuses in which there is nothing to do."""
    reached: dict[str, Status]
    """What each status afterwards amounts to."""


_ACTIONS = {
    "start": _Action((), {"working": "done"}),
    "stop": _Action(_STILL, {"idle": "done"}),
    "pause": _Action(("paused",), {"paused": "done", "idle": "done"}),  # Ecovacs has no status for paused
    "resume": _Action(("working",), {"working": "done", "returning": "done"}),
    "return_dock": _Action(("charging", "returning"), {"charging": "done", "returning": "under_way"}),
    "clear_error": _Action((), {}),
}


async def query(outcome: Outcome, roster: Roster) -> None:
    slots = outcome.frame.slots
    if robot_id := slots.get("robot_id"):
        if robot := await roster.locate(robot_id):
            outcome.rows = [await roster.state(robot, faults=True)]
        else:
            outcome.effects = [Effect("unavailable", robot_id)]
        return
    robots, outcome.effects = await roster.everyone()
    outcome.rows = [robot.state for robot in _narrow(robots, slots, outcome)]


async def command(outcome: Outcome, roster: Roster) -> None:
    slots = outcome.frame.slots
    if robot_id := slots.get("robot_id"):
        outcome.effects = [await _command_one(robot_id, slots, roster)]
    elif slots.get("scope") == "all":
        robots, unreached = await roster.everyone()
        filters = slots | {"zone_id": None} if slots["action"] == "start" else slots  # a start's zone is where to go
        chosen = [robot for robot in _narrow(robots, filters, outcome) if _concerns(slots["action"], robot.state)]
        outcome.effects = [*await asyncio.gather(*(_act(r, r.state, slots, roster) for r in chosen)), *unreached]
    else:
        raise CallError("not_found")


def _narrow(robots: list[Located], slots: Slots, outcome: Outcome) -> list[Located]:
    said = [key for key in PLACES if slots.get(key) is not None]
    if outcome.effects or any(key not in robot.state for robot in robots for key in said):
        outcome.notes = ("partial",)
    return [
        robot
        for robot in robots
        if matches(robot.state, slots, robot.tools.site, "zone_id") and _has_status(robot.state, slots.get("status"))
    ]


def _has_status(state: State, status: str | None) -> bool:
    if status == "low_battery":
        return bool(state.get("battery", 100) <= LOW_BATTERY)
    return status in (None, state["status"])


def _concerns(action: str, state: State) -> bool:
    """Said to all, 继续 is meant for the paused, and 清除故障 for those with a fault."""
    if action == "resume":
        return state["status"] in _HAS_JOB
    return action != "clear_error" or _has_fault(state)


def _has_fault(state: State) -> bool:
    return state["status"] == "error" or "error" in state


async def _command_one(robot_id: str, slots: Slots, roster: Roster) -> Effect:
    robot = await roster.locate(robot_id)
    if robot is None:
        return Effect("unavailable", robot_id)
    try:
        before = await roster.state(robot, faults=slots["action"] == "clear_error")
    except CallError as error:
        if slots["action"] not in ("stop", "pause") or error.cause in ("not_found", "unreachable"):
            raise
        before = None  # a stop is worth sending blind
    return await _act(robot, before, slots, roster)


async def _act(robot: Located, before: State | None, slots: Slots, roster: Roster) -> Effect:
    action = _choose(slots, before or {}, robot)
    if before and _is_already(action, slots, before):
        return Effect("already", robot.id, before=before, after=before)
    status = before["status"] if before else None
    zone_id = slots.get("zone_id") or (before or {}).get("zone_id")
    filled = slots | {"robot_id": robot.id, "zone_id": zone_id, "force": status in _HAS_JOB or None}
    route = robot.tools.route(action, filled)
    if route is None:
        return Effect("unavailable", robot.id, before=before)
    if "zone_id" in route.spec.needs and not zone_id:
        return Effect("failed", robot.id, _HINDRANCES.get(status or "", "needs_zone"), before=before)

    def judge(after: State) -> Status | None:
        if action == "clear_error":
            return None if _has_fault(after) else "done"
        if action == "start" and (status in _HAS_JOB or zone_id) and after.get("zone_id", zone_id) != zone_id:
            return None  # at work, but not on this
        return _ACTIONS[action].reached.get(after["status"])

    effect = await send_and_verify(
        robot.tools.rows(route, filled),
        lambda: roster.state(robot, faults=action == "clear_error"),
        judge,
        robot.id,
        before,
    )
    if effect.status in ("done", "under_way"):
        effect.notes += _notes(action, status, filled, route.spec)
    elif effect.cause in ("busy", "wrong_state", "rejected") and action != "clear_error":
        effect.cause = _HINDRANCES.get(status or "", effect.cause)
    return effect


def _choose(slots: Slots, before: State, robot: Located) -> str:
    action: str = slots["action"]
    if action == "stop" and slots.get("urgent") and robot.tools.route("pause"):
        return "pause"
    if action == "start" and before.get("status") == "paused" and _same_job(slots, before):
        return "resume"
    return action


def _same_job(slots: Slots, before: State) -> bool:
    asks_more = slots.get("clean_mode") or slots.get("task_type", "routine") != "routine"
    return not asks_more and slots.get("zone_id") in (None, before.get("zone_id"))


def _is_already(action: str, slots: Slots, before: State) -> bool:
    if action == "start":
        return before["status"] == "working" and _same_job(slots, before)
    if action == "clear_error":
        return not _has_fault(before)
    only_to_halt = action == "pause" and (slots["action"] == "stop" or "robot_id" not in slots)
    return before["status"] in (*_ACTIONS[action].already, *(_STILL if only_to_halt else ()))


def _notes(action: str, status: str | None, slots: Slots, spec: CallSpec) -> tuple[Note, ...]:
    if action == "pause" and slots["action"] == "stop":
        return ("halted",)
    if status in _HAS_JOB and (action in ("return_dock", "start") or (action == "stop" and slots.get("urgent"))):
        return ("job_dropped",)
    if action == "start":
        special = slots.get("task_type", "routine") != "routine"
        kind_lost = special and spec.fill(slots) == spec.fill(slots | {"task_type": "routine"})
        if kind_lost or (slots.get("clean_mode") and not spec.takes("clean_mode")):
            return ("mode_ignored",)
    return ()
