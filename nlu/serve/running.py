"""The gateway as a process of its own, or as several."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any, Literal

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from nlu.agent import ConversationAgent
from nlu.config import Config
from nlu.errors import InputError, NluError, UnknownTenantError
from nlu.serve.access import is_loopback
from nlu.serve.gateway import Gateway
from nlu.serve.metrics import SHARED_FOLDER
from nlu.serve.throttle import DEFAULT_RATE

_log = logging.getLogger(__name__)

_BACKLOG = 4096
_UVICORN: dict[str, Any] = {
    "log_config": None,
    "access_log": False,
    "ws": "none",
    "backlog": _BACKLOG,
    "timeout_keep_alive": 75,  # longer than a proxy's, which would otherwise send a turn down a closing connection
    "timeout_graceful_shutdown": 30,
    "timeout_worker_healthcheck": 60,
}


@dataclass(frozen=True, kw_only=True)
class Options:
    """Those of `nlu serve`."""

    host: str
    port: int
    workers: int
    rate_limit: float | None
    log: Literal["problems", "turns", "utterances"]
    wyoming_host: str
    wyoming_port: int | None
    wyoming_tenant: str | None


def serve(config: Config, options: Options) -> None:
    """Until SIGTERM or Ctrl-C, after which the turns under way are finished."""
    if not (config.tokens or is_loopback(options.host)):
        raise InputError(f"{options.host} is not loopback, so others could call. Set `tokens` in the configuration.")
    _prepare_process(options)
    if options.workers > 1:
        asyncio.run(_check_sharing(config, options))
    http = _listen(options.host, options.port)
    voice = None if options.wyoming_port is None else _listen(options.wyoming_host, options.wyoming_port)
    if options.workers > 1:
        _run_several(config, options, http, voice)
    else:
        with suppress(KeyboardInterrupt):
            asyncio.run(_run_one(config, options, http, voice))


async def _run_one(config: Config, options: Options, http: socket.socket, voice: socket.socket | None) -> None:
    gateway = _gateway(config, options)
    async with _opened(gateway, options, voice):
        _say_where(config, http, voice)
        server = uvicorn.Server(uvicorn.Config(gateway, lifespan="off", **_UVICORN))
        for stop in (signal.SIGTERM, signal.SIGINT):  # uvicorn sends the signal again once HTTP is done
            signal.signal(stop, server.handle_exit)
        await server.serve([http])


def _run_several(config: Config, options: Options, http: socket.socket, voice: socket.socket | None) -> None:
    settings = uvicorn.Config(
        partial(_worker, config, options, voice), factory=True, workers=options.workers, **_UVICORN
    )
    supervisor = Multiprocess(settings, [http])
    with TemporaryDirectory(prefix="tingdong-metrics-") as folder:
        os.environ[SHARED_FOLDER] = folder
        _say_where(config, http, voice)
        supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise NluError("a worker could not start: see the log above")


def _worker(config: Config, options: Options, voice: socket.socket | None) -> Starlette:
    _prepare_process(options)
    gateway = _gateway(config, options)
    return Starlette(routes=[Mount("", gateway)], lifespan=lambda app: _opened(gateway, options, voice))


def _gateway(config: Config, options: Options) -> Gateway:
    rate = options.rate_limit or DEFAULT_RATE
    return Gateway.from_config(config, rate_limit=rate, log_utterances=options.log == "utterances")


@asynccontextmanager
async def _opened(gateway: Gateway, options: Options, voice: socket.socket | None) -> AsyncIterator[None]:
    async with gateway, AsyncExitStack() as stack:
        if voice:
            from nlu.serve.voice import VoiceServer  # an extra of its own

            server = VoiceServer(gateway.service, _voice_tenant(gateway.service.agent, options))
            await stack.enter_async_context(server.serving(voice))
        gc.freeze()  # the dictionaries are there for good, and walking them would pause every turn
        yield


def _voice_tenant(agent: ConversationAgent, options: Options) -> str | None:
    try:
        agent.engine.reader(options.wyoming_tenant)
    except UnknownTenantError as error:
        if not agent.dispatcher.problems():  # or else the site may yet be read from its server
            raise InputError(f"Wyoming serves one tenant, which --wyoming-tenant names: {error}") from None
    return options.wyoming_tenant


async def _check_sharing(config: Config, options: Options) -> None:
    """Each worker would have its own of whatever lives in the process."""
    agent, refusal = ConversationAgent.from_config(config), f"{options.workers} workers cannot share"
    if not agent.store.shared:
        raise InputError(f"{refusal} the sessions, which are in one process's store. Set `sessions: redis://HOST`.")
    async with agent.dispatcher:
        for server in agent.dispatcher.servers:
            if server.simulated and not (server.settings and server.settings.url):
                fix = "Run `nlu simulate fleet --port PORT`, and give its url under `mcpServers`."
                raise InputError(f"{refusal} the simulators: each would move robots of its own. {fix}")
            if server.settings and server.settings.command:
                _log.warning("each worker starts its own %s, so that server must keep no state in memory", server.name)
        if options.wyoming_port is not None:
            _voice_tenant(agent, options)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        raise InputError(f"port {port} of {host} cannot be used: {error.strerror}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _prepare_process(options: Options) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("nlu.serve.service").setLevel(logging.WARNING if options.log == "problems" else logging.INFO)
    if sys.platform == "linux":  # a thousand sessions are a thousand sockets, and the usual soft limit is 1,024
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _say_where(config: Config, http: socket.socket, voice: socket.socket | None) -> None:
    lines = [f"Serving at http://{_address(http)}"]
    if voice:
        lines.append(f"Wyoming at tcp://{_address(voice)}")
        if not is_loopback(voice.getsockname()[0]):
            lines.append("Wyoming has no credentials: whoever can reach that port can give commands.")
    if not config.servers:
        lines.append("No servers are configured, so the robots and devices are simulated.")
    print(*lines, sep="\n", file=sys.stderr, flush=True)


def _address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
