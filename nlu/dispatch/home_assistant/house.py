"""A tenant's Home Assistant servers for the length of one frame: reading entities, and calling on one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, TypeVar

from nlu.dispatch.binding import pick
from nlu.dispatch.home_assistant import websocket
from nlu.dispatch.home_assistant.states import Listed, parse_live_context, to_state
from nlu.dispatch.outcome import Call, CallError, Cause, State
from nlu.dispatch.server import Server
from nlu.dispatch.toolbox import Route, Toolbox
from nlu.site import Device

log = logging.getLogger(__name__)
T = TypeVar("T")
Readings = dict[str, State | CallError]

SERVER_DOWN = ("unreachable", "timeout")
_AT_ONCE = 16
_HAVE_DETAILS = ("light", "climate", "water_heater", "fan", "humidifier", "media_player")
"""The domains whose modes, ranges or colours the live context leaves out."""
_DETAIL_SECONDS = 2
_CAUSES: dict[str, Cause] = {  # Home Assistant's refusals have no codes
    "not found on list": "not_found",
    "exposed": "not_found",
    "No entities matched": "not_found",
    "required features": "unsupported",
    "not support": "unsupported",
    "is not valid": "unsupported",
    "invalid slot info": "out_of_range",
}


class NotServedError(Exception):
    """No server has a way to make the call."""


class House:
    def __init__(self, tools: Toolbox) -> None:
        self.tools = tools
        self._owners: dict[str, Server] = {}
        self._without_details: set[Server] = set()

    async def read(self, ids: Sequence[str]) -> Readings:
        """Each entity's state, or why there is none. The live context decides, as it holds only exposed entities."""
        readings: Readings = dict.fromkeys(ids, CallError("unsupported", "no server lists GetLiveContext"))
        for route in self.tools.routes("get_state"):
            unread = [each for each in ids if self._owners.get(each, route.server) is route.server]
            found = await self._read_context(route, unread)
            await self._add_details(route.server, found)
            for entity_id, reading in found.items():
                if isinstance(reading, dict):
                    self._owners[entity_id] = route.server
                    readings[entity_id] = self._label(entity_id) | self._in_our_words(reading)
                elif not is_down(readings[entity_id]):  # it may be on the server that is down
                    readings[entity_id] = reading
        return readings

    async def call(self, name: str, entity_id: str | None, slots: Mapping[str, Any]) -> list[State]:
        """Make one of the binding's calls, on the server that has the entity."""
        routes = self.tools.routes(name, slots)
        owner = self._owners.get(entity_id or "")
        route = next((route for route in routes if owner in (None, route.server)), None)
        if route is None:
            raise NotServedError
        rows = await _explained(self.tools.rows(route, {**slots, "id": entity_id}))
        if not route.spec.reads:
            self._check_done(rows, entity_id)
        return rows

    async def act(self, action: str, entity_id: str, data: dict[str, Any]) -> None:
        """Call an action. Actions heed no exposure, so only an entity that has just been read may be their target."""
        if (server := self._owners.get(entity_id)) is None:
            raise NotServedError
        slots = {"action": action, "target": {"entity_id": entity_id}, "data": data}
        if not websocket.address(server.settings):
            await self.call("call_action", entity_id, slots)
            return
        await _explained(self._ask(server, Call("call_service", slots), lambda link: link.act(action, entity_id, data)))

    def modes(self, slot: str) -> Mapping[str, Sequence[str]]:
        """What makers call each of our values of a mode."""
        specs = (spec for _, binding in self.tools.links for spec in binding.calls.get("call_action", ()))
        return next((spec.values[slot] for spec in specs if slot in spec.values), {})

    def is_simulated(self) -> bool:
        return all(server.simulated for server, _ in self.tools.links)

    async def _read_context(self, route: Route, ids: Sequence[str]) -> Readings:
        found: Readings = {}
        for start in range(0, len(ids), _AT_ONCE):
            batch = ids[start : start + _AT_ONCE]
            found.update(zip(batch, await side_by_side([self._read_one(route, each) for each in batch]), strict=True))
            if all(is_down(found[each]) for each in batch):
                return dict.fromkeys(ids, found[batch[0]]) | found
        return found

    async def _read_one(self, route: Route, entity_id: str) -> State | CallError:
        try:
            rows = await _explained(self.tools.rows(route, {"id": entity_id}))
            listed = self._identify(entity_id, parse_live_context(pick(rows, "0.result")))
        except CallError as error:
            return error
        return listed.state if listed else CallError("not_found", f"{entity_id} is not exposed")

    def _identify(self, entity_id: str, listing: list[Listed]) -> Listed | None:
        """With no such id, Home Assistant lists the entities whose ids contain it. Older releases list them all."""
        device = self.tools.site.by_id.get(entity_id)
        if not isinstance(device, Device):
            return None
        described = [listed for listed in listing if listed.describes(device)]
        if described or len(listing) != 1:
            return described[0] if len(described) == 1 else None
        [only] = listing  # a site file need not use Home Assistant's names
        lookalikes = (other for other in self.tools.site.devices if entity_id in other.id)
        return None if only.domain != device.domain or any(map(only.describes, lookalikes)) else only

    async def _add_details(self, server: Server, found: Readings) -> None:
        states = {key: state for key, state in found.items() if isinstance(state, dict)}
        ids = [entity_id for entity_id in states if entity_id.partition(".")[0] in _HAVE_DETAILS]
        if not ids or not websocket.address(server.settings) or server in self._without_details:
            return

        async def details_of(link: websocket.Session) -> dict[str, State]:
            return {entity_id: to_state(values) for entity_id, values in (await link.states(ids)).items()}

        call = Call("subscribe_entities", {"entity_ids": ids})
        try:
            details = await self._ask(server, call, details_of, min(server.timeout, _DETAIL_SECONDS))
        except CallError as error:
            log.info("server %s: going by the live context alone: %s", server.name, error)
            self._without_details.add(server)
            return
        for entity_id in ids:
            found[entity_id] = details.get(entity_id) or CallError("not_found", f"there is no {entity_id}")

    async def _ask(
        self, server: Server, call: Call, job: Callable[[websocket.Session], Awaitable[T]], seconds: float | None = None
    ) -> T:
        """Do a job over the WebSocket API, and record it beside the MCP calls."""
        self.tools.calls.append(call)
        try:
            async with websocket.session(server.settings, seconds) as link:
                result = await job(link)
        except CallError as error:
            call.result = {"error": str(error)}
            raise
        call.result, call.ok = result, True
        return result

    def _check_done(self, rows: list[State], entity_id: str | None) -> None:
        """A reply that is no error can still list the entity as failed, or be no answer at all."""
        reply = rows[0] if rows else {}
        if pick(reply, "data.failed") or reply.get("success") is False or reply.get("response_type") == "error":
            error = CallError("rejected", f"Home Assistant reports that {entity_id or 'it'} failed")
        elif not reply.keys() & {"response_type", "success", "satellites"}:
            error = CallError("bad_reply", "the reply does not say whether it was done", in_doubt=True)
        else:
            return
        for call in self.tools.calls:
            call.ok &= call.result is not reply
        raise error

    def _label(self, entity_id: str) -> State:
        device = self.tools.site.by_id[entity_id]
        known = {key: getattr(device, key) for key in ("id", "name", "area", "device_class")}
        return {key: value for key, value in known.items() if value is not None}

    def _in_our_words(self, state: State) -> State:
        for slot in ("fan_mode", "swing_mode"):
            if slot not in state:
                continue
            modes, word = self.modes(slot), str(state[slot]).casefold()
            if word not in modes and (ours := next((ours for ours in modes if word in modes[ours]), None)):
                state = state | {slot: ours}
        return state


async def side_by_side(jobs: Sequence[Awaitable[T]]) -> list[T]:
    """Most commands are for one device, which needs no task of its own."""
    return [await jobs[0]] if len(jobs) == 1 else await asyncio.gather(*jobs)


def is_down(reading: State | CallError) -> bool:
    return isinstance(reading, CallError) and reading.cause in SERVER_DOWN


async def _explained(call: Awaitable[T]) -> T:
    try:
        return await call
    except CallError as error:
        if error.cause == "rejected":
            error.cause = next((cause for words, cause in _CAUSES.items() if words in error.detail), "rejected")
        raise
