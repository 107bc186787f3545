import asyncio
import socket
import subprocess
import sys

from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.settings import ServerSettings
from nlu.engine import Engine
from tests.dispatch.support import TOWER, Desk, until

SIMULATE = ["-m", "nlu", "simulate", "fleet", "--site", str(TOWER)]
BINDINGS = {"bindings": ["gaoxian", "ecovacs"], "timeout": 30}


async def test_on_stdio_it_gives_its_site_and_is_known_for_a_simulator():
    engine = Engine([])
    async with Dispatcher(
        engine, {"fleet": ServerSettings(command=sys.executable, args=SIMULATE, **BINDINGS)}
    ) as fleet:
        assert (await Desk(fleet, "anyone").control(6, "resume")).status == "done"
        assert fleet.simulated("anyone") and len(engine.sites[0].zones) == 14


async def test_over_http_it_is_found_late_and_its_death_is_survived():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = ServerSettings(url=f"http://127.0.0.1:{port}/mcp", **BINDINGS)
    async with Dispatcher(Engine(TOWER), {"fleet": settings}) as fleet:
        tower = Desk(fleet, "tower")
        assert "fleet" in fleet.problems()
        server = await asyncio.create_subprocess_exec(sys.executable, *SIMULATE, f"--port={port}", stderr=-1)
        try:
            await server.stderr.readline()
            await tower.run("query_schedule")  # a call cuts the back-off short
            await until(lambda: not fleet.problems())
            assert (await tower.control(1, "pause")).status == "done"
        finally:
            server.kill()
            await server.wait()
        effect = await tower.control(1, "resume")
        assert (effect.status, effect.cause) == ("failed", "unreachable")


def test_a_port_in_use_is_one_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [sys.executable, *SIMULATE, f"--port={taken.getsockname()[1]}"]
        done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "cannot be used" in done.stderr
