"""The recurring plan: asking about it, and changing it."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import timedelta

from nlu.dispatch.fleet.plans import EVERY_DAY, Plan, Sitting, list_plans
from nlu.dispatch.fleet.rows import matches, need, span, starts_when_said
from nlu.dispatch.outcome import CallError, Effect, Outcome, State
from nlu.dispatch.toolbox import Toolbox
from nlu.dispatch.verify import send_and_verify
from nlu.result import Slots

_Entry = tuple[Plan, Sitting]


async def query(outcome: Outcome, tools: Toolbox) -> None:
    slots = outcome.frame.slots
    rows = [plan.row(s, tools) for plan in await list_plans(tools, slots.get("zone_id")) for s in plan.sittings]
    rows = [row for row in rows if matches(row, slots, tools.site, "task_type")]
    if days := span(slots):
        weekdays = {(days[0] + timedelta(n)).isoweekday() for n in range(min((days[1] - days[0]).days + 1, 7))}
        rows = [row for row in rows if row["enabled"] and weekdays.intersection(row["weekdays"])]
    outcome.rows = sorted(rows, key=lambda row: (not row["enabled"], row["time"]))


async def update(outcome: Outcome, tools: Toolbox) -> None:
    slots = outcome.frame.slots
    plans = await list_plans(tools, slots["zone_id"])  # an id is trusted only if it is in the tenant's own list
    editor = _Editor(tools, plans)
    if slots["action"] == "add":
        outcome.effects = [await editor.add(slots)]
        return
    entries = _choose(plans, slots)
    # Where a move leaves the old plan behind, switched off, 启用 must not bring back every old time at once.
    only_one = slots["action"] == "change" or (slots["action"] == "enable" and not tools.route("move_schedule"))
    if not entries or (only_one and len(entries) > 1):
        outcome.rows = [plan.row(sitting, tools) for plan, sitting in entries]
        raise CallError("ambiguous" if entries else "not_found")
    if slots["action"] == "change":
        outcome.effects = [await editor.change(*entries[0], slots)]
        return
    for plan in {plan.id: plan for plan, _ in entries}.values():
        if slots["action"] == "enable":
            outcome.effects.append(await editor.switch(plan, True))
        else:
            outcome.effects.append(await editor.disable(plan, [s for p, s in entries if p is plan], slots))


def _choose(plans: list[Plan], slots: Slots) -> list[_Entry]:
    """What was said picks out the schedules, except that for a change it may be the new value."""
    entries = [(plan, s) for plan in plans if slots.get("schedule_id") in (None, plan.id) for s in plan.sittings]
    entries = [(plan, sitting) for plan, sitting in entries if starts_when_said(sitting.time, slots)]
    tests: list[Callable[[Plan, Sitting], bool]] = [
        lambda plan, _: slots.get("task_type") in (None, plan.task_type),
        lambda _, sitting: bool(set(slots.get("weekdays") or EVERY_DAY).intersection(sitting.weekdays)),
    ]
    if slots["action"] == "change":
        entries = [entry for entry in entries if entry[0].enabled] or entries
        for test in tests:
            entries = [entry for entry in entries if test(*entry)] or entries
        return entries
    if "schedule_id" not in slots:
        entries = [(p, s) for p, s in entries if slots.get("time") in (None, s.time) and all(t(p, s) for t in tests)]
    if slots["action"] == "disable":
        return [entry for entry in entries if entry[0].enabled] or entries[-1:]
    return entries


class _Editor:
    """Changes to one zone's plans, each read back."""

    def __init__(self, tools: Toolbox, plans: list[Plan]) -> None:
        self._tools = tools
        self._plans = plans

    async def add(self, slots: Slots) -> Effect:
        if not slots.get("time"):
            raise CallError("needs_time")
        sitting = Sitting(slots["time"], tuple(sorted(slots.get("weekdays") or EVERY_DAY)))
        plan = Plan("", slots["zone_id"], slots.get("task_type", "routine"), (sitting,))
        effect = await self._establish(plan, sitting)
        if slots.get("clean_mode") and effect.status == "done":  # no server keeps one with a schedule
            effect.notes += ("mode_ignored",)
        return effect

    async def change(self, plan: Plan, old: Sitting, slots: Slots) -> Effect:
        if not any(slots.get(slot) for slot in ("time", "weekdays", "task_type")):
            raise CallError("needs_time")
        weekdays = tuple(sorted(slots.get("weekdays") or old.weekdays))
        if slots.get("same_days"):  # 周五的改到九点 must not drop the other days
            if not set(weekdays) >= set(old.weekdays):
                return Effect("failed", plan.id, "unsupported", before=plan.row(old, self._tools))
            weekdays = old.weekdays
        new = replace(old, time=slots.get("time") or old.time, weekdays=weekdays)
        wanted = replace(plan.swap(old, new), task_type=slots.get("task_type", plan.task_type))
        return await self._rewrite(plan, old, wanted, new)

    async def disable(self, plan: Plan, sittings: list[Sitting], slots: Slots) -> Effect:
        """周末不用扫了 takes those days out of a plan, and leaves the rest running."""
        dropped = EVERY_DAY if "schedule_id" in slots else slots.get("weekdays") or EVERY_DAY
        wanted = plan
        for sitting in sittings:
            left = tuple(day for day in sitting.weekdays if day not in dropped)
            wanted = wanted.swap(sitting, replace(sitting, weekdays=left) if left else None)
        if not wanted.sittings or not plan.enabled:
            return await self.switch(plan, False)
        return await self._rewrite(plan, sittings[0], wanted, wanted.sittings[0])

    async def switch(self, plan: Plan, enabled: bool) -> Effect:
        before = plan.row(plan.sittings[0], self._tools)
        if plan.enabled == enabled:
            return Effect("already", plan.id, before=before, after=before)
        slots = {"schedule_id": plan.id, "enabled": enabled}
        sending = self._tools.rows(need(self._tools, "switch_schedule"), slots)
        return await self._verify(sending, replace(plan, enabled=enabled), plan.sittings[0], before)

    async def _rewrite(self, plan: Plan, old: Sitting, wanted: Plan, new: Sitting) -> Effect:
        before = plan.row(old, self._tools)
        if wanted.same_work(plan):
            return Effect("already", plan.id, before=before, after=before)
        if route := self._tools.route("move_schedule"):
            return await self._verify(self._tools.rows(route, wanted.to_slots(self._tools)), wanted, new, before)
        # LinkC corrupts a schedule whose times are edited. The new one comes first, so that a failure loses nothing.
        if not plan.enabled:
            return Effect("failed", plan.id, "wrong_state", before=before)
        effect = await self._establish(replace(wanted, id=""), new)
        effect.before = before
        if effect.status in ("done", "already"):
            effect.status = "done"
            if (await self.switch(plan, False)).status != "done":
                effect.notes += ("old_still_active",)
        return effect

    async def _establish(self, wanted: Plan, sitting: Sitting) -> Effect:
        twins = sorted((plan for plan in self._plans if plan.same_work(wanted)), key=lambda plan: not plan.enabled)
        if twins:
            return await self.switch(twins[0], True)
        sending = self._tools.rows(need(self._tools, "create_schedule"), wanted.to_slots(self._tools))
        return await self._verify(sending, wanted, sitting, None)

    async def _verify(self, sending: Awaitable[object], wanted: Plan, sitting: Sitting, before: State | None) -> Effect:
        async def read() -> State | None:
            for plan in await list_plans(self._tools, wanted.zone_id):
                if plan.id == wanted.id or (not wanted.id and plan.same_work(wanted)):
                    return plan.row(sitting if sitting in plan.sittings else plan.sittings[0], self._tools)
            return {}

        goal = {key: wanted.row(sitting, self._tools)[key] for key in ("time", "weekdays", "task_type", "enabled")}
        effect = await send_and_verify(
            sending, read, lambda after: "done" if after | goal == after else None, wanted.id or None, before
        )
        effect.after = effect.after or None
        effect.id = effect.after["id"] if effect.after else effect.id
        return effect
