"""Gateways to test against: in the test's own event loop, or as `nlu serve`."""

import asyncio
import json
import re
import socket
import subprocess
import sys
from contextlib import asynccontextmanager

import httpx2
import uvicorn


def client_of(url, token=None, **arguments):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return httpx2.AsyncClient(base_url=url, headers=headers, timeout=30, trust_env=False, verify=False, **arguments)


@asynccontextmanager
async def listening(app):
    """The URL of an ASGI app on uvicorn."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await task


@asynccontextmanager
async def calling(gateway, token=None):
    """A client that calls a gateway with no socket in between. A stream reaches it only once it has ended."""
    async with gateway, client_of("http://localhost", token, transport=httpx2.ASGITransport(gateway)) as client:
        yield client


async def chat(client, message, session_id="s", headers=None, **fields):
    return await client.post("/v1/chat", json={"session_id": session_id, "message": message, **fields}, headers=headers)


async def events_in(response):
    """Each server-sent event's name and data."""
    async for line in response.aiter_lines():
        if line.startswith("event: "):
            name = line.removeprefix("event: ")
        elif line.startswith("data: "):
            yield name, json.loads(line.removeprefix("data: "))


class Command:
    """`nlu serve` on a free port of loopback."""

    def __init__(self, log, *arguments):
        self.log = log
        with log.open("w") as output:
            command = [sys.executable, "-m", "nlu", "serve", "--port", "0", *map(str, arguments)]
            self.process = subprocess.Popen(command, stdout=output, stderr=output)

    async def said(self, pattern):
        """Waits for something in the log."""
        for _ in range(3000):
            ended = self.process.poll() is not None
            if found := re.search(pattern, self.log.read_text()):
                return found[found.lastindex or 0]
            assert not ended, self.log.read_text()
            await asyncio.sleep(0.02)
        raise TimeoutError(self.log.read_text())

    async def url(self):
        return await self.said(r"Serving at (\S+)\n")

    async def wyoming_port(self):
        return int(await self.said(r"Wyoming at tcp://\S+:(\d+)\n"))

    async def exit_code(self):
        return await asyncio.to_thread(self.process.wait, 60)


@asynccontextmanager
async def nlu_serve(log, *arguments):
    command = Command(log, *arguments)
    try:
        yield command
    finally:
        command.process.terminate()
        try:
            await command.exit_code()
        finally:
            command.process.kill()
