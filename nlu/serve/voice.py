"""The agent as Home Assistant's conversation agent, over the Wyoming protocol."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from importlib.metadata import version
from typing import Annotated, Any
from uuid import uuid4

from pydantic import BaseModel, BeforeValidator

from nlu.conversation import ConversationRequest, Id, checked
from nlu.errors import LimitError, MissingExtraError, NluError
from nlu.limits import REQUEST_BYTES
from nlu.serve.satellites import Satellites
from nlu.serve.service import Service

try:
    from wyoming.event import Event, async_read_event, async_write_event
    from wyoming.handle import Handled, NotHandled
    from wyoming.info import Attribution, HandleModel, HandleProgram, Info
    from wyoming.ping import Pong
except ModuleNotFoundError as error:
    raise MissingExtraError("Wyoming", "voice") from error

_log = logging.getLogger(__name__)

_LANGUAGES = ["zh-CN", "zh-TW", "zh-HK"]
_IDLE_SECONDS = 60


class _Caller(BaseModel):
    conversation_id: Id | None = None
    device_id: Id | None = None
    satellite_id: Id | None = None


class _Transcript(BaseModel):
    text: str
    context: Annotated[_Caller, BeforeValidator(lambda value: value or {})] = _Caller()


class _BoundedReader(asyncio.StreamReader):
    """An event says how long it is, and the library would read that much."""

    async def readexactly(self, n: int) -> bytes:
        if n > REQUEST_BYTES:
            raise LimitError(f"the request is larger than the limit of {REQUEST_BYTES // 1024} KiB")
        return await super().readexactly(n)


class VoiceServer:
    """Serves one tenant, since the protocol has no credentials."""

    def __init__(self, service: Service, tenant_id: str | None) -> None:
        self._service, self._tenant_id = service, tenant_id or service.tenant(None)
        self._satellites = Satellites(service.agent, self._tenant_id)
        self._readers: dict[asyncio.Task[Any], asyncio.StreamReader] = {}

    @asynccontextmanager
    async def serving(self, listener: socket.socket) -> AsyncIterator[None]:
        """On leaving, the turns under way are answered."""
        server = await asyncio.get_running_loop().create_server(self._connect, sock=listener)
        ringing = asyncio.create_task(self._satellites.ring_timers())
        try:
            yield
        finally:
            server.close()
            ringing.cancel()
            for reader in self._readers.values():
                reader.set_exception(ConnectionAbortedError())
            await asyncio.wait([ringing, *self._readers])

    def _connect(self) -> asyncio.Protocol:
        def start(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            task = asyncio.create_task(self._converse(reader, writer))
            self._readers[task] = reader
            task.add_done_callback(self._readers.pop)

        return asyncio.StreamReaderProtocol(_BoundedReader(limit=REQUEST_BYTES), start)

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        own_session = uuid4().hex
        with closing(writer), suppress(OSError):
            try:
                while event := await _next_event(reader):
                    if answer := await self._answer(event, own_session):
                        await async_write_event(answer, writer)
            except LimitError as error:
                await async_write_event(NotHandled(str(error)).event(), writer)

    async def _answer(self, event: Event, own_session: str) -> Event | None:
        match event.type:
            case "describe":
                return _description()
            case "ping":
                return Pong().event()
            case "transcript":
                try:
                    return await self._turn(checked(_Transcript, event.data), own_session)
                except NluError as error:
                    return NotHandled(str(error)).event()
        return None

    async def _turn(self, transcript: _Transcript, own_session: str) -> Event:
        caller = transcript.context
        context = await self._satellites.context(caller.device_id, caller.satellite_id)
        ids = {"session_id": caller.conversation_id or own_session, "tenant_id": self._tenant_id}
        request = ConversationRequest.from_dict(ids | {"message": transcript.text, "context": context})
        response = await self._service.turn(request)
        return Handled(response.message, continue_conversation=response.decision in ("ask", "confirm")).event()


async def _next_event(reader: asyncio.StreamReader) -> Event | None:
    """None when the other side has gone, has fallen silent, or does not speak Wyoming."""
    try:
        return await asyncio.wait_for(async_read_event(reader), _IDLE_SECONDS)
    except (EOFError, AttributeError, LookupError, TypeError, RecursionError):
        _log.warning("a connection to the Wyoming port did not speak Wyoming")
        return None


def _description() -> Event:
    about: dict[str, Any] = {
        "name": "tingdong",
        "description": "Understands Chinese commands",
        "attribution": Attribution("tingdong", ""),
        "installed": True,
        "version": version("tingdong"),
    }
    model = HandleModel(**about, languages=_LANGUAGES)
    return Info(handle=[HandleProgram(**about, models=[model], supports_home_control=True)]).event()
