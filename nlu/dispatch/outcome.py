"""What came of a frame, as codes and data. The dialog words it.

A state is a JSON-safe dict in one vocabulary, whatever the server. A key that the server cannot fill is left out.

| kind | keys |
| --- | --- |
| robot | id, name, status, battery (0-100), zone_id, zone_name, floor, progress (0-100), error (the server's words) |
| task | id, zone_id, zone_name, task_type, status, priority (1 is the highest), robot_id, robot_name, clean_mode, |
| | date and time (the planned start, in the site's time zone), progress |
| schedule | id, zone_id, zone_name, task_type, time, weekdays, enabled, frequency (only when `once` or `monthly`) |
| day | date, total, completed, in_progress, pending, failed, cancelled, completion_rate (0-100, left out when |
| | there were no tasks), area (square metres), minutes, efficiency (square metres an hour) |
| device | id, name, area, state, and Home Assistant's attributes; `brightness` and `volume_level` are 0-100 |
| thing | whatever a pack's own binding gives |

A robot's status is idle, working, paused, returning, charging, error, offline or maintenance. A task's is pending,
in_progress, completed, failed or cancelled.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from nlu.result import Frame

State = dict[str, Any]
Kind = Literal["robot", "task", "schedule", "day", "device", "thing"]

Status = Literal[
    "done",  # a change that was read back, or an answer
    "under_way",  # taken, and not there yet: driving to the dock, a cover that is opening
    "already",  # it was so, and nothing changed
    "failed",  # see the cause
    "unknown",  # the change was sent, and nothing shows whether it happened
    "unavailable",  # nothing here serves it
    "refused",  # the host or the tenant's limits forbid it
]

Cause = Literal[
    "unreachable",  # the server is down
    "timeout",
    "bad_reply",  # the server answered nonsense
    "rejected",  # the server said no: see the detail
    "not_found",  # the server knows no such thing; or there is no such task or schedule to change
    "offline",  # the thing itself cannot be reached
    "fault",  # the robot is in error
    "low_battery",
    "busy",  # the robot has another job
    "wrong_state",  # an idle robot cannot pause, a task under way cannot be cancelled: see `before`
    "needs_zone",  # the server cannot start a robot without one
    "needs_time",  # a new schedule has no time of day, or a change has nothing to change to
    "ambiguous",  # several tasks or schedules fit and none was changed: they are the outcome's rows
    "unsupported",  # the thing lacks the feature
    "out_of_range",
    "no_effect",  # the server said yes, and the state read back says otherwise
]

Note = Literal[
    "job_dropped",  # the robot gave up the job that it had
    "only_queued",  # the new task moves no robot until something assigns it
    "halted",  # an urgent stop: the robot is paused where it is, and can be resumed
    "unverified",  # the server said yes, and there is no state to read back
    "robot_not_assigned",  # the task exists, but not for the robot that was named
    "mode_ignored",  # the server cannot take the clean_mode or task_type that was asked for
    "old_still_active",  # a moved schedule exists at its new time, and the old one could not be switched off
    "at_limit",  # a step ended at the end of the range
    "partial",  # a server did not answer or a list was too long, so rows are missing
    "counted",  # the statistics are counted from tasks, so there is no area or efficiency
]

_WORST_FIRST: tuple[Status, ...] = ("failed", "unknown", "refused", "unavailable", "under_way", "done", "already")


@dataclass(slots=True)
class Call:
    """One call of a server's tool. It is listed before it is sent, so one that was cut short has no result."""

    tool: str
    arguments: dict[str, Any]
    result: Any = None
    ok: bool = False


@dataclass(slots=True)
class Effect:
    """What came of a frame for one thing."""

    status: Status
    id: str | None = None
    """The robot, device, task or schedule. None when it is about the frame as a whole."""
    cause: Cause | None = None
    detail: str = ""
    """The server's own words for a failure, in whatever language it speaks."""
    before: State | None = None
    after: State | None = None
    notes: tuple[Note, ...] = ()


@dataclass(slots=True)
class Outcome:
    """What came of one frame.

    A change has an effect for each thing, and none when nothing fitted (no robot on that floor). A read has rows,
    and effects only for what could not be read.
    """

    frame: Frame
    kind: Kind = "thing"
    """What the effects and rows are of."""
    effects: list[Effect] = field(default_factory=list)
    rows: list[State] = field(default_factory=list)
    summary: State = field(default_factory=dict)
    """For statistics, whose rows are days: the keys of a day over the whole range, with `start` and `end`."""
    notes: tuple[Note, ...] = ()
    simulated: bool = False

    @property
    def status(self) -> Status:
        """The worst of the effects."""
        return min((effect.status for effect in self.effects), key=_WORST_FIRST.index, default="done")


class CallError(Exception):
    """A call gave no usable answer. It never leaves dispatch: it becomes an effect."""

    def __init__(self, cause: Cause, detail: str = "", *, in_doubt: bool = False) -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause
        self.detail = detail
        self.in_doubt = in_doubt
        """Whether the server may have carried it out all the same."""

    def effect(self, thing_id: str | None = None, before: State | None = None) -> Effect:
        return Effect("unknown" if self.in_doubt else "failed", thing_id, self.cause, self.detail, before)
