"""One-off tasks: listing, creating and cancelling them."""

from contextlib import suppress
from datetime import UTC, date, datetime, tzinfo

from nlu.dispatch.fleet.rows import fetch, matches, need, span, starts_when_said, with_names
from nlu.dispatch.outcome import CallError, Effect, Outcome, State
from nlu.dispatch.toolbox import Toolbox
from nlu.dispatch.verify import send_and_verify
from nlu.result import Slots

UNFINISHED = ("pending", "in_progress")

_PAGE, _PAGES = 50, 400  # LinkC's own page size: a larger one might be cut without a word


async def list_tasks(tools: Toolbox, slots: Slots) -> tuple[list[State], bool]:
    """The tenant's tasks, each with the `day` that it belongs to, and whether those are all of them."""
    route = need(tools, "list_tasks")
    filters = {"zone_id": slots.get("zone_id"), "robot_id": slots.get("robot_id"), "limit": _PAGE}
    if days := span(slots):
        filters |= {"first_day": days[0].isoformat(), "last_day": days[1].isoformat()}
    found: dict[str, State] = {}
    offset = 0
    for _ in range(_PAGES):
        page = await fetch(tools, route, filters | {"offset": offset}, "status")
        known, offset = len(found), offset + len(page)
        found |= {row["id"]: _tidy(row, tools) for row in page}
        if len(page) < _PAGE or len(found) == known or not route.spec.takes("offset"):
            return list(found.values()), len(page) < _PAGE or not route.spec.takes("limit")
    return list(found.values()), False


async def query(outcome: Outcome, tools: Toolbox) -> None:
    slots = outcome.frame.slots
    tasks, whole = await list_tasks(tools, slots)
    if task_id := slots.get("task_id"):
        tasks = [task for task in tasks if task["id"] == task_id]
        outcome.effects = [] if tasks else [Effect("failed", task_id, "not_found")]
    else:
        today = tools.now.date()
        tasks = [task for task in _narrow(tasks, slots, tools) if span(slots) or task["day"] >= today or _open(task)]
    order = {task.id: index for index, task in enumerate(tools.site.tasks)}
    tasks.sort(key=lambda task: (task["day"], order.get(task["id"], len(order))))
    outcome.rows = [_public(task) for task in tasks]
    outcome.notes = () if whole else ("partial",)


async def create(outcome: Outcome, tools: Toolbox) -> None:
    route = need(tools, "create_task")
    slots = with_names({"task_type": "routine", "priority": 5} | outcome.frame.slots, tools.site)
    if slots.get("time") or slots.get("date") not in (None, tools.now.date().isoformat()):
        # The site's wall clock with no offset, like a schedule's times. With an offset, LinkC can no longer sort.
        slots["start"] = f"{slots.get('date') or tools.now.date()}T{slots.get('time') or '00:00'}:00"
    place = {"zone_id": slots["zone_id"]}
    listed = bool(tools.route("list_tasks"))
    earlier = {task["id"] for task in (await list_tasks(tools, place))[0]} if listed else set()
    try:
        replies = await fetch(tools, route, slots, "status")
        if not replies:
            raise tools.bad_reply(route, f"the reply of {route.tool} has no task")
        task = _tidy(replies[0], tools)
    except CallError as error:
        if not (error.in_doubt and listed and (found := await _new_task(tools, slots, earlier))):
            raise
        task = found
    effect = Effect("done", task["id"], after=_public(task))
    outcome.effects = [effect]
    if (robot_id := slots.get("robot_id")) and task.get("robot_id") != robot_id:
        await _assign(effect, slots, tools)
    if slots.get("clean_mode") and not route.spec.takes("clean_mode"):
        effect.notes += ("mode_ignored",)
    if task["status"] == "pending":
        effect.notes += ("only_queued",)


async def _new_task(tools: Toolbox, slots: Slots, earlier: set[str]) -> State | None:
    """The task that a call with no answer made, if it made one."""
    with suppress(CallError):
        tasks, _ = await list_tasks(tools, {"zone_id": slots["zone_id"]})
        new = (task for task in tasks if task["id"] not in earlier)
        return next((task for task in new if matches(task, slots, tools.site, "zone_id", "task_type", "time")), None)
    return None


async def _assign(effect: Effect, slots: Slots, tools: Toolbox) -> None:
    if route := tools.route("assign_task"):
        with suppress(CallError):
            await tools.rows(route, slots | {"task_id": effect.id})
        with suppress(CallError):
            effect.after = await _read(effect.after or {}, tools) or effect.after
    if (effect.after or {}).get("robot_id") != slots["robot_id"]:
        effect.notes += ("robot_not_assigned",)


async def cancel(outcome: Outcome, tools: Toolbox) -> None:
    slots = outcome.frame.slots
    tasks, whole = await list_tasks(tools, slots)  # an id is trusted only if it is in the tenant's own list
    outcome.notes = () if whole else ("partial",)
    if task_id := slots.get("task_id"):
        chosen = [task for task in tasks if task["id"] == task_id and matches(task, slots, tools.site, "zone_id")]
    elif slots.get("scope") == "all" or slots.get("zone_id"):
        chosen = [task for task in _narrow(tasks, slots, tools) if _open(task)]
    else:
        chosen = []
    if task_id or slots.get("scope") != "all":
        chosen = [task for task in chosen if task["status"] == "pending"] or chosen
        if len(chosen) != 1:
            outcome.rows = [_public(task) for task in chosen]
            outcome.effects = [Effect("failed", task_id, "ambiguous" if chosen else "not_found")]
            return
    for task in chosen:
        last = outcome.effects[-1] if outcome.effects else None
        if last and last.cause in ("timeout", "unreachable"):  # the rest would each wait as long
            outcome.effects.append(Effect("failed", task["id"], last.cause, before=_public(task)))
        else:
            outcome.effects.append(await _cancel_one(_public(task), tools))


async def _cancel_one(task: State, tools: Toolbox) -> Effect:
    if task["status"] == "cancelled":
        return Effect("already", task["id"], before=task, after=task)

    sending = tools.rows(need(tools, "cancel_task"), {"task_id": task["id"]})
    return await send_and_verify(
        sending, lambda: _read(task, tools), lambda a: "done" if a["status"] == "cancelled" else None, task["id"], task
    )


async def _read(task: State, tools: Toolbox) -> State | None:
    if route := tools.route("task"):
        tasks = [_tidy(row, tools) for row in await fetch(tools, route, {"task_id": task["id"]}, "status")]
    else:
        tasks, _ = await list_tasks(tools, {"zone_id": task.get("zone_id")})
    return next((_public(found) for found in tasks if found["id"] == task["id"]), None)


def _narrow(tasks: list[State], slots: Slots, tools: Toolbox) -> list[State]:
    first, last = span(slots) or (date.min, date.max)
    status = slots.get("status")
    return [
        task
        for task in tasks
        if matches(task, slots, tools.site, "zone_id", "robot_id", "task_type", "time")
        and first <= task["day"] <= last
        and starts_when_said(task.get("time"), slots)
        and (_open(task) if status == "unfinished" else status in (None, task["status"]))
    ]


def _open(task: State) -> bool:
    return task["status"] in UNFINISHED


def _tidy(row: State, tools: Toolbox) -> State:
    """A task's day is its planned one. With no plan, it is today until it is over, and then the day that it ended."""
    task = with_names(row, tools.site)
    zone = tools.site.tzinfo
    start, stamp = _moment(task.pop("start", None), zone, zone), _moment(task.pop("stamp", None), UTC, zone)
    if start:
        task["date"] = start.date().isoformat()
        if start.hour or start.minute:  # midnight stands for any time that day
            task["time"] = f"{start:%H:%M}"
    task["day"] = (start or (stamp if stamp and not _open(task) else tools.now)).date()
    return task


def _public(task: State) -> State:
    return {key: value for key, value in task.items() if key != "day"}


def _moment(text: object, assumed: tzinfo, zone: tzinfo) -> datetime | None:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(str(text))
        return (moment if moment.tzinfo else moment.replace(tzinfo=assumed)).astimezone(zone)
    return None
