"""The conversation: understand a message in its session, carry it out, and say what came of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from os import PathLike
from pathlib import Path
from typing import Any, Self

from nlu.announcing import Announcer, things_named
from nlu.config import Config, DialogSettings
from nlu.conversation import ConversationRequest, ConversationResponse, Notice, Progress
from nlu.dialog.exchange import Exchanges
from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.server import CallTool
from nlu.dispatch.settings import ServerSettings
from nlu.door import Authorize, Door
from nlu.engine import Engine
from nlu.errors import InputError
from nlu.llm.learning import LearningLog
from nlu.llm.settings import LlmSettings
from nlu.llm.tier import LlmTier
from nlu.sessions import Bounds, CorruptError, Key, make_store
from nlu.sessions.notices import Listener, Notices
from nlu.timers.alarm import Alarm
from nlu.turns import Turns


class ConversationAgent:
    """Holds conversations for every tenant of an engine. Use it with `async with`, in one event loop.

    The tools are those of `servers`, or the host's own `call_tool` with its `bindings`, or else the simulators'.
    """

    def __init__(
        self,
        engine: Engine | None = None,
        *,
        servers: Mapping[str, ServerSettings] | None = None,
        call_tool: CallTool | None = None,
        bindings: str | Sequence[str] = (),
        sessions: str = "memory",
        authorize: Authorize | None = None,
        settings: DialogSettings | None = None,
        clock: Callable[[], float] = time.time,
        llm: LlmSettings | None = None,
        learning_log: str | PathLike[str] | None = None,
    ) -> None:
        settings = settings or DialogSettings()
        self.engine = engine or Engine([] if servers else None)
        self.dispatcher = Dispatcher(self.engine, servers or None, call_tool=call_tool, bindings=bindings)
        self.store = make_store(
            sessions, Bounds(sessions=settings.max_sessions, idle_seconds=settings.idle_seconds, clock=clock)
        )
        door = Door(self.dispatcher, self.store, authorize)
        self._exchanges = Exchanges(self.engine, clock)
        self._notices = Notices(self.store)
        self._announcer = Announcer(self._exchanges, door, self.store, self._notices, settings)
        learning = LearningLog(Path(learning_log)) if learning_log else None
        self._llm = LlmTier(llm, self.dispatcher, clock) if llm else None
        if llm:
            self.engine.warm_up()  # or the first unsure turn would load the model, and outlast the LLM's timeout
        self._turns = Turns(self.engine, self.dispatcher, self.store, door, settings, self._llm, learning)
        self._alarm = Alarm(self.store, clock, self._announcer.ring)
        self._opening = asyncio.Lock()
        self._opened: AsyncExitStack | None = None
        self._closed = False

    @classmethod
    def from_config(cls, config: Config | str | PathLike[str], **arguments: Any) -> Self:
        """An agent as a configuration describes it. `arguments` are the constructor's, such as `authorize`."""
        config = config if isinstance(config, Config) else Config.from_file(config)
        described: dict[str, Any] = {"servers": config.servers, "sessions": config.sessions, "settings": config.dialog}
        described |= {"llm": config.llm, "learning_log": config.learning_log}
        return cls(arguments.pop("engine", None) or config.engine(), **(described | arguments))

    async def __aenter__(self) -> Self:
        """Open the store, connect to the servers, and start the timers. The first use does so too."""
        if self._closed:
            raise InputError("the agent is closed")
        if self._opened is None:
            async with self._opening:
                self._opened = self._opened or await self._open()
        return self

    async def _open(self) -> AsyncExitStack:
        async with AsyncExitStack() as stack:
            await self.store.open(self._notices.deliver)
            stack.push_async_callback(self.store.close)
            stack.push_async_callback(self._notices.close)
            await stack.enter_async_context(self.dispatcher)
            if self._llm:
                stack.push_async_callback(self._llm.aclose)
            self._alarm.start()
            stack.push_async_callback(self._turns.finish)
            stack.push_async_callback(self._alarm.stop)
            return stack.pop_all()

    async def __aexit__(self, *exc_info: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        """Finish the turns under way, and disconnect."""
        self._closed = True
        if self._opened:
            await self._opened.aclose()

    async def chat(self, request: ConversationRequest, *, idempotency_key: str | None = None) -> ConversationResponse:
        """One turn. It runs to its end even if the caller gives up, so that the history misses no call.

        A request that is sent again with the same `idempotency_key` gets the first one's response.
        """
        await self.__aenter__()
        return await asyncio.shield(self._turns.start(self._exchanges.begin(request), idempotency_key))

    async def stream(
        self, request: ConversationRequest, *, idempotency_key: str | None = None
    ) -> AsyncIterator[Progress | ConversationResponse]:
        """As `chat`, with the turn's progress first."""
        await self.__aenter__()
        exchange, progress = self._exchanges.begin(request), asyncio.Queue[Progress | None]()
        exchange.on_progress = progress.put_nowait
        turn = self._turns.start(exchange, idempotency_key)
        turn.add_done_callback(lambda _: progress.put_nowait(None))
        while event := await progress.get():
            yield event
        yield turn.result()

    async def notify(
        self, session_id: str, message: str, *, tenant_id: str | None = None, about: Sequence[str] | None = None
    ) -> Notice:
        """Tell a conversation of something that happened, so that 它 means the thing. Nothing is carried out.

        `about` lists the things' ids. Left out, they are the things that the message names.
        """
        key = await self._key(session_id, tenant_id)
        fields = {"session_id": session_id, "tenant_id": key and key.tenant_id, "message": message}
        exchange = self._exchanges.begin(ConversationRequest.from_dict(fields))
        about = things_named(exchange) if about is None else [about] if isinstance(about, str) else about
        for thing_id in about:
            if thing_id not in exchange.voice.names.kinds:
                raise InputError(f"the site has nothing with the id {thing_id!r}")
        return await self._announcer.report(exchange, list(dict.fromkeys(about)))

    def notices(
        self,
        session_id: str | None = None,
        *,
        tenant_id: str | None = None,
        only: Callable[[Notice], bool] | None = None,
    ) -> Listener:
        """Timers going off and events, as they come: `async for notice in agent.notices()`."""

        def wanted(notice: Notice) -> bool:
            addressed = tenant_id in (None, notice.tenant_id) and session_id in (None, notice.session_id)
            return addressed and (only is None or only(notice))

        return self._notices.listen(wanted)

    async def get_history(
        self, session_id: str, limit: int = 20, *, tenant_id: str | None = None
    ) -> list[dict[str, str]]:
        """The last messages, oldest first, each with its `role`, `content` and `timestamp`."""
        key = await self._key(session_id, tenant_id)
        session = await self.store.load(key) if key and limit > 0 else None
        return [message._asdict() for message in session.history[-limit:]] if session else []

    async def clear_session(self, session_id: str, *, tenant_id: str | None = None) -> bool:
        """Forget a session, and say whether there was one. Its timers stay, since they are the tenant's."""
        if not (key := await self._key(session_id, tenant_id)):
            return False
        async with self.store.queue(key, interrupts=True) as place:
            try:
                existed = bool((await place.wait()).history)
            except CorruptError:
                existed = True
            await place.save(None)
        return existed

    async def _key(self, session_id: str, tenant_id: str | None) -> Key | None:
        """With no tenant given, the one that has such a session, if any does."""
        await self.__aenter__()
        # Only to have the ids checked as a request's are.
        ConversationRequest.from_dict({"session_id": session_id, "tenant_id": tenant_id, "message": ""})
        tenants = [tenant_id] if tenant_id else await self.store.tenants_of(session_id)
        if len(tenants) > 1:
            raise InputError(f"several tenants have a session {session_id!r}: give tenant_id")
        return Key(tenants[0], session_id) if tenants else None
