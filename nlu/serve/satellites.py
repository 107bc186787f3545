"""Home Assistant's voice satellites: the room that each is in, and the timers that ring on it."""

import asyncio
import logging
import time

from nlu.agent import ConversationAgent
from nlu.conversation import Notice, RequestContext
from nlu.dispatch.home_assistant import websocket
from nlu.dispatch.home_assistant.satellites import announce, room_of
from nlu.dispatch.outcome import CallError
from nlu.sessions import StoreError

_log = logging.getLogger(__name__)

_ROOMS_KEPT = 1_000
_ANNOUNCED_SECONDS = 2 * 3600  # longer than a notice waits for a listener


class Satellites:
    """Those of one tenant's Home Assistant. With none configured, there are no rooms and nothing can ring."""

    def __init__(self, agent: ConversationAgent, tenant_id: str) -> None:
        self._agent, self._tenant_id = agent, tenant_id
        settings = (server.settings for server in agent.dispatcher.servers if server.serves(tenant_id))
        self._home = next(filter(websocket.address, settings), None)
        self._rooms: dict[str, tuple[float, str | None]] = {}

    async def context(self, device_id: str | None, satellite_id: str | None) -> RequestContext:
        area = await self._room(device_id) if device_id else None
        return RequestContext(area=area, satellite=satellite_id, can_ring=bool(self._home) and _can_speak(satellite_id))

    async def _room(self, device_id: str) -> str | None:
        """While Home Assistant does not answer, the room last known."""
        read, room = self._rooms.get(device_id, (None, None))
        if self._home is None or (read is not None and time.monotonic() - read < self._home.refresh):
            return room
        try:
            room = await room_of(self._home, device_id)
        except CallError as error:
            _log.warning("the room of device %r could not be read: %s", device_id, error)
            return room
        if len(self._rooms) >= _ROOMS_KEPT:
            self._rooms.clear()
        self._rooms[device_id] = time.monotonic(), room
        return room

    async def ring_timers(self) -> None:
        """Announce each timer on the satellite that set it, until the agent closes."""
        if self._home is None:
            return
        notices = self._agent.notices(tenant_id=self._tenant_id, only=lambda n: _can_speak(n.context.get("satellite")))
        queues: dict[str, asyncio.Lock] = {}
        async with asyncio.TaskGroup() as announcements:
            async for notice in notices:
                satellite = str(notice.context["satellite"])
                announcements.create_task(
                    self._announce(notice, satellite, queues.setdefault(satellite, asyncio.Lock()))
                )

    async def _announce(self, notice: Notice, satellite: str, queue: asyncio.Lock) -> None:
        assert self._home
        async with queue:  # a satellite that is speaking refuses the next announcement
            try:
                if await self._is_ours(notice):
                    await announce(self._home, satellite, notice.message)
            except CallError as error:
                _log.error("a timer could not be announced on %r: %s", satellite, error)

    async def _is_ours(self, notice: Notice) -> bool:
        """Every worker gets the notice, and one announces it."""
        try:
            return await self._agent.store.claim(f"announced:{notice.id}", "yes", _ANNOUNCED_SECONDS) is None
        except StoreError:
            return True  # without the store, the notice has reached no other worker


def _can_speak(entity_id: str | None) -> bool:
    return (entity_id or "").startswith("assist_satellite.")
