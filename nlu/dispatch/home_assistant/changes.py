"""A change to some devices: read them, send each its command once, and read until they show it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from nlu.dispatch.home_assistant.goals import Goal, Near, Order, Step, goal_for
from nlu.dispatch.home_assistant.house import SERVER_DOWN, House, NotServedError, side_by_side
from nlu.dispatch.outcome import CallError, Cause, Effect, State, Status
from nlu.result import Frame

PAUSES = (0.1, 0.2, 0.4, 0.8, 1.0)
"""Seconds between readings back. Real devices report a little after Home Assistant has answered."""
_BROKEN: dict[str, Cause] = {"unavailable": "offline", "jammed": "fault", "error": "fault"}


@dataclass(frozen=True)
class _Sent:
    entity_id: str
    goal: Goal
    before: State
    doubt: CallError | None = None
    """Why it is not known whether the command was taken."""


async def change(house: House, frame: Frame, ids: Sequence[str]) -> list[Effect]:
    readings = await house.read(ids)
    started = await side_by_side([_start(house, frame, each, readings[each]) for each in ids])
    effects = {each: effect for each, effect in zip(ids, started, strict=True) if isinstance(effect, Effect)}
    waiting = [sent for sent in started if isinstance(sent, _Sent)]
    for pause in (0, *(() if house.is_simulated() else PAUSES)):
        if not waiting:
            break
        if pause:
            await asyncio.sleep(pause)
        readings = await house.read([sent.entity_id for sent in waiting])
        effects |= {sent.entity_id: _judge(sent, readings[sent.entity_id]) for sent in waiting}
        waiting = [sent for sent in waiting if _may_follow(sent, effects[sent.entity_id])]
    in_order = [effects[each] for each in ids]
    if _is_step(frame):  # turning down a room's lights is about those that are on
        return [effect for effect in in_order if effect.cause != "wrong_state"] or in_order
    return in_order


def _is_step(frame: Frame) -> bool:
    return any(slot.endswith("_step") for slot in frame.slots)


async def _start(house: House, frame: Frame, entity_id: str, reading: State | CallError) -> Effect | _Sent:
    domain = entity_id.partition(".")[0]
    if isinstance(reading, CallError):
        missing = reading.cause == "not_found" and domain != "script"  # the live context lists no scripts
        if missing or _is_step(frame) or reading.cause in SERVER_DOWN:
            return reading.effect(entity_id)
    before = reading if isinstance(reading, dict) else {}
    try:
        goal = goal_for(Order(frame.intent, frame.slots, domain, before, house.modes))
        if not goal.repeat and _is_so(goal, before):
            return Effect("already", entity_id, before=before, after=before, notes=goal.notes)
        return await _send(house, _Sent(entity_id, goal, before))
    except CallError as error:
        return error.effect(entity_id, before or None)
    except NotServedError:
        return Effect("unavailable", entity_id, before=before or None)


async def _send(house: House, sent: _Sent) -> Effect | _Sent:
    for done, step in enumerate(sent.goal.steps):
        try:
            await _take(house, sent.entity_id, step)
        except CallError as error:
            if error.in_doubt:
                return replace(sent, doubt=error)
            if sent.before and "No entities matched" in error.detail:
                error.cause = "unsupported"  # it was there a moment ago, so what it lacks is the feature
            after = (await house.read([sent.entity_id]))[sent.entity_id] if done else None  # earlier steps stand
            effect = error.effect(sent.entity_id, sent.before or None)
            return replace(effect, after=after if isinstance(after, dict) else None)
    return sent


async def _take(house: House, entity_id: str, step: Step) -> None:
    if "." in step.call:
        await house.act(step.call, entity_id, step.slots)
    elif "search_query" in step.slots:
        results = await house.call("search_media", entity_id, step.slots)
        if not (playable := [result for result in results if result.get("can_play")]):
            raise CallError("not_found", "the search found nothing to play")
        await house.call(step.call, entity_id, playable[0])
    else:
        await house.call(step.call, entity_id, step.slots)


def _judge(sent: _Sent, reading: State | CallError) -> Effect:
    goal, after = sent.goal, reading if isinstance(reading, dict) else {}
    effect = Effect("done", sent.entity_id, before=sent.before or None, after=after or None, notes=goal.notes)
    status = _progress(goal, sent.before, after)
    if status in ("done", "already", "under_way"):
        return replace(effect, status=status)
    if sent.doubt:
        return replace(effect, status="unknown", cause=sent.doubt.cause, detail=sent.doubt.detail, notes=())
    if status == "unknown":
        return replace(effect, notes=tuple(dict.fromkeys((*goal.notes, "unverified"))))
    return replace(effect, status="failed", cause=_BROKEN.get(after["state"], "no_effect"), notes=())


def _progress(goal: Goal, before: State, after: State) -> Status:
    """What the state shows: `failed` if it says otherwise, and `unknown` if it says nothing."""
    if after.get("state", "unknown") == "unknown":
        return "unknown"
    if after["state"] in goal.passing:
        return "under_way"
    if goal.changes and after["state"] != "unavailable":
        return "done" if before and after.get(goal.changes) != before.get(goal.changes) else "unknown"
    shown = {key: wanted for key, wanted in goal.expect.items() if key in after}
    if not all(_shows(wanted, before.get(key), after[key]) for key, wanted in shown.items()):
        return "under_way" if _is_moving(goal, before, after) else "failed"
    if not shown or len(shown) < len(goal.expect):
        return "failed" if after["state"] == "unavailable" else "unknown"
    return "already" if _is_so(goal, before) else "done"


def _shows(wanted: Near | Sequence[Any], before: Any, after: Any) -> bool:
    if not isinstance(wanted, Near):
        return after in wanted
    # A number that is close but has not moved shows nothing.
    return bool(after == wanted.value or (after != before and abs(after - wanted.value) <= wanted.slack))


def _is_so(goal: Goal, state: State) -> bool:
    fits = (key in state and _shows(wanted, state[key], state[key]) for key, wanted in goal.expect.items())
    return bool(goal.expect) and "unverified" not in goal.notes and all(fits)


def _is_moving(goal: Goal, before: State, after: State) -> bool:
    """Some covers never say `opening`: only their position shows it."""
    start, position = before.get("current_position"), after.get("current_position")
    if start is None or position in (None, start):
        return False
    return ("opening" if position > start else "closing") in goal.passing


def _may_follow(sent: _Sent, effect: Effect) -> bool:
    """Whether a later reading could still show the change."""
    if effect.after is None:
        return False
    unchanged = sent.goal.changes is not None and "unverified" in effect.notes
    return unchanged or effect.cause == "no_effect" or effect.status == "unknown"
