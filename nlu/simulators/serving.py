"""A simulator outside the agent's process."""

import socket
import sys
from typing import Any

import anyio
import uvicorn
from mcp.server import Server
from mcp.server.stdio import stdio_server

from nlu.errors import InputError

_HOST = "127.0.0.1"


def serve(server: Server[Any], port: int | None) -> None:
    """On standard input and output, or on a port of this machine alone."""
    if port is None:
        anyio.run(_serve_stdio, server)
        return
    try:
        listener = socket.create_server((_HOST, port))
    except OSError as error:
        raise InputError(f"port {port} cannot be used: {error.strerror}") from None
    print(f"Simulating at http://{_HOST}:{port}/mcp", file=sys.stderr, flush=True)
    app = server.streamable_http_app(stateless_http=True, json_response=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


async def _serve_stdio(server: Server[Any]) -> None:
    async with stdio_server() as (reading, writing):
        await server.run(reading, writing, server.create_initialization_options())
