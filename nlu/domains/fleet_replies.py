"""What an answer about the fleet needs that no single row holds."""

from nlu.dialog.voice import Voice
from nlu.dispatch.outcome import State

_LOW_BATTERY = 20
_NAMED = 8


def of_robot(robot: State, voice: Voice) -> State:
    draining = robot.get("status") not in ("charging", "returning", "error", "offline")
    return {"low": draining and robot.get("battery", 100) <= _LOW_BATTERY}


def of_robots(robots: list[State], asked: State, voice: Voice) -> State:
    """For more than can be described one by one: which are doing what, and which has the least charge."""

    def named(some: list[State]) -> str:
        return voice.several([robot["id"] for robot in some], [robot["what"] for robot in some], _NAMED)

    by_status: dict[str | None, list[State]] = {}
    for robot in robots:
        by_status.setdefault(robot.get("status"), []).append(robot)
    groups = [voice.phrase("robots.group", status=status, what=named(group)) for status, group in by_status.items()]
    lowest = min((robot for robot in robots if "battery" in robot), key=lambda robot: robot["battery"], default={})
    return {
        "all": named(robots),
        "by_status": voice.phrase("list.pause").join(filter(None, groups)),
        "lowest": lowest.get("what"),
        "lowest_battery": lowest.get("battery"),
    }
