"""The way back for a robot, a task or a schedule, from its state before. None means that there is none."""

from collections.abc import Sequence

from nlu.dispatch.outcome import Effect, State
from nlu.result import Frame

# (status before, status after): the action that leads back
_ROBOT_BACK = {
    ("working", "paused"): "resume",
    ("working", "idle"): "start",
    ("working", "returning"): "start",
    ("working", "charging"): "start",
    ("paused", "working"): "pause",
    ("idle", "working"): "stop",
    ("idle", "returning"): "stop",
    ("charging", "working"): "return_dock",
    ("returning", "working"): "return_dock",
    ("returning", "idle"): "return_dock",
    ("returning", "paused"): "return_dock",
}


def robot_back(frame: Frame, effect: Effect) -> list[Frame] | None:
    before, after = effect.before or {}, effect.after or {}
    action = _ROBOT_BACK.get((before.get("status", ""), after.get("status", "")))
    if action is None or (action == "start" and "zone_id" not in before):
        return None
    zone = _known(before, "zone_id") if action == "start" else {}
    return [Frame("control_robot", {"robot_id": effect.id, "action": action, **zone})]


def task_back(frame: Frame, effect: Effect) -> list[Frame] | None:
    if frame.intent == "create_task":
        return [Frame("cancel_task", {"task_id": effect.id, **_known(effect.after or frame.slots, "zone_id")})]
    if effect.before and effect.before.get("status") == "pending" and "zone_id" in effect.before:
        kept = "zone_id", "task_type", "priority", "robot_id", "clean_mode", "date", "time"
        return [Frame("create_task", _known(effect.before, *kept))]
    return None


def schedule_back(frame: Frame, effect: Effect) -> list[Frame] | None:
    slots = {"schedule_id": effect.id, **_known(frame.slots, "zone_id")}
    match frame.slots.get("action"):
        case "add" | "enable":
            return [Frame("update_schedule", {"action": "disable", **slots})]
        case "disable" if effect.before and (effect.after or {}).get("enabled"):  # it only lost some days
            return [Frame("update_schedule", {"action": "change", **slots, **_known(effect.before, "weekdays")})]
        case "disable":
            return [Frame("update_schedule", {"action": "enable", **slots})]
    if not effect.before:
        return None
    changed = [key for key in ("time", "weekdays", "task_type") if key in frame.slots]
    return [Frame("update_schedule", {"action": "change", **slots, **_known(effect.before, *changed)})]


def as_a_whole(frame: Frame, back: Sequence[Frame], *, confirmed: bool) -> tuple[Frame, ...]:
    """Putting every robot back is a command to every robot. So it is after 除了, which only its confirmation shows."""
    if frame.intent != "control_robot" or not (confirmed or "scope" in frame.slots):
        return ()
    actions = dict.fromkeys(each.slots["action"] for each in back)
    return tuple(Frame("control_robot", {"action": action, "scope": "all"}) for action in actions)


def _known(state: State, *keys: str) -> State:
    return {key: state[key] for key in keys if state.get(key) is not None}
