"""The adapter of a binding that names none: each intent is one call, all by the tables."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from nlu.dispatch.adapter import Adapter
from nlu.dispatch.binding import fits
from nlu.dispatch.outcome import CallError, Effect, Outcome, State
from nlu.dispatch.toolbox import Route, Toolbox
from nlu.dispatch.verify import send_and_verify
from nlu.result import Frame, Slots


class PlainAdapter(Adapter):
    def intents(self, tools: Toolbox) -> Collection[str]:
        names = {name for _, binding in tools.links for name in binding.calls}
        return {name for name in names if name in tools.intents and tools.route(name)}

    async def run(self, frame: Frame, tools: Toolbox) -> Outcome:
        outcome = Outcome(frame, "device" if frame.targets else "thing")
        targets: Sequence[str | None] = frame.targets
        for target in targets or [None]:
            slots = {"area": tools.area, "now": tools.now.isoformat(), "target": target, **frame.slots}
            thing_id = target or _thing_named(frame, tools)
            route = tools.route(frame.intent, slots)
            try:
                if route is None or any(slots.get(slot) is None for slot in route.spec.needs):
                    outcome.effects.append(Effect("unavailable", thing_id))
                elif route.spec.reads or tools.intents[frame.intent].reads:
                    outcome.rows += await tools.rows(_as_read(route), slots)
                else:
                    outcome.effects.append(await _change(route, slots, thing_id, outcome.rows, tools))
            except CallError as error:
                outcome.effects.append(error.effect(thing_id))
        return outcome

    async def read(self, ids: Sequence[str], tools: Toolbox) -> dict[str, State]:
        states: dict[str, State] = {}
        for kind, route in _listings(tools):
            if wanted := {thing.id for thing in tools.site.things.get(kind, ())}.intersection(ids):
                with suppress(CallError):
                    states |= {str(row["id"]): row for row in await tools.rows(route) if str(row.get("id")) in wanted}
        return states

    async def discover(self, tools: Toolbox) -> dict[str, Any]:
        things = {
            kind: [
                {key: row[key] for key in ("id", "name", "aliases") if key in row} for row in await tools.rows(route)
            ]
            for kind, route in _listings(tools)
        }
        return {"things": things} if things else {}


async def _change(route: Route, slots: Slots, thing_id: str | None, replies: list[State], tools: Toolbox) -> Effect:
    reader = tools.route(route.spec.read_back, slots) if route.spec.read_back else None
    expected = _expected(route.spec.expect, slots)

    async def read() -> State | None:
        rows = await tools.rows(_as_read(reader), slots) if reader else []
        return next((row for row in rows if len(rows) == 1 or str(row.get("id")) == thing_id), None)

    async def send() -> None:
        replies.extend(await tools.rows(route, slots))
        taken.append(True)

    taken: list[bool] = []
    before = await read()
    # A state that held before proves nothing about a call that got no answer.
    telling = before is None or not fits(expected, before)
    return await send_and_verify(
        send(),
        read if reader else None,
        lambda after: "done" if fits(expected, after) and (taken or (expected and telling)) else None,
        thing_id,
        before,
    )


def _expected(expect: dict[str, Any], slots: Slots) -> dict[str, Any]:
    found = {key: slots.get(value[1:]) if str(value).startswith("$") else value for key, value in expect.items()}
    return {key: value for key, value in found.items() if value is not None}


def _thing_named(frame: Frame, tools: Toolbox) -> str | None:
    return next((value for value in frame.slots.values() if isinstance(value, str) and value in tools.site.by_id), None)


def _as_read(route: Route) -> Route:
    return replace(route, spec=replace(route.spec, reads=True))


def _listings(tools: Toolbox) -> list[tuple[str, Route]]:
    named = [(kind, tools.route(name)) for _, binding in tools.links for kind, name in binding.things.items()]
    return [(kind, _as_read(route)) for kind, route in named if route]
