"""Servers that misbehave, each a real process."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from nlu.dispatch import connection
from nlu.dispatch.dispatcher import Dispatcher
from nlu.engine import Engine
from tests.dispatch.support import ROOT, Desk, linkc, until


class Faults:
    def __init__(self, folder):
        self.folder = folder

    def set(self, fault=""):
        (self.folder / "fault").write_text(fault)

    def lines(self, name):
        return (self.folder / name).read_text().split() if (self.folder / name).exists() else []

    def running(self):
        listing = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(self.lines("pids"))], capture_output=True)
        return [state for state in listing.stdout.split() if not state.startswith(b"Z")]

    @asynccontextmanager
    async def desk(self, kind="robots", patience=10, **others):
        async with Dispatcher(Engine([]), {kind: linkc(kind, self.folder), **others}) as dispatcher:
            dispatcher.servers[0].timeout = patience  # once it has started, however slow this machine is
            yield Desk(dispatcher, "tenant_001")
        assert not self.running()


@pytest.fixture
def faults(tmp_path, program):
    program("ps")
    return Faults(tmp_path)


async def test_a_missing_command_costs_only_its_own_intents(faults, caplog):
    async with faults.desk(tasks=linkc("tasks", command="no-such-program")) as desk:
        assert (await desk.control(3, "pause")).status == "done"
        assert (await desk.run("query_robot_status")).notes == ()
        assert (await desk.effect("query_task_status")).cause == "unreachable"
    assert "server tasks" in caplog.text and "no-such-program" in caplog.text


async def test_a_server_that_crashes_at_start_is_logged_once_and_taken_up_when_it_can_run(faults, caplog):
    faults.set("crash")
    async with faults.desk() as desk:
        assert (await desk.effect("query_robot_status")).cause == "unreachable"
        assert caplog.text.count("no module named motors") == 1 and desk.dispatcher.site_is_incomplete("tenant_001")
        faults.set()
        await until(lambda: desk.dispatcher._engine.reader("tenant_001").site.robots)
        assert not desk.dispatcher.site_is_incomplete("tenant_001")
        assert (await desk.control(3, "pause")).status == "done"


async def test_a_server_that_never_greets_is_given_up_on_and_ended(faults, monkeypatch):
    monkeypatch.setattr(connection, "_START_LIMIT", 1)
    faults.set("stall")
    async with Dispatcher(Engine([]), {"robots": linkc("robots", faults.folder, timeout=1)}) as dispatcher:
        assert "did not start" in dispatcher.problems()["robots"]
    assert not faults.lines("pids") or not faults.running()


async def test_a_server_that_is_killed_comes_back_unasked(faults):
    async with faults.desk() as desk:
        os.kill(int(faults.lines("pids")[0]), signal.SIGKILL)
        await until(lambda: len(faults.lines("pids")) == 2 and not desk.dispatcher.problems())
        assert (await desk.control(3, "pause")).status == "done"


async def test_a_change_that_kills_the_server_is_unknown_and_not_sent_again(faults, caplog):
    async with faults.desk() as desk:
        faults.set("die robot_pause_task")
        assert (await desk.control(3, "pause")).status == "unknown"
    assert faults.lines("calls").count("robot_pause_task") == 1
    assert "motor driver" in caplog.text


async def test_a_read_that_kills_the_server_is_tried_once_more(faults):
    async with faults.desk() as desk:
        faults.set("die robot_get_status")
        assert (await desk.effect("query_robot_status", robot_id="robot_001")).status == "failed"
        assert desk.tools.count("robot_get_status") == 2


@pytest.mark.parametrize(("fault", "status"), [("mute", "done"), ("ignore", "unknown")])
async def test_after_a_timeout_the_state_decides(faults, fault, status):
    async with faults.desk(patience=1) as desk:
        faults.set(f"{fault} robot_pause_task")
        assert (await desk.control(3, "pause")).status == status
    assert faults.lines("calls").count("robot_pause_task") == 1


@pytest.mark.parametrize(("fault", "status", "count"), [("mute", "done", 4), ("ignore", "unknown", 3)])
async def test_a_task_is_never_created_twice(faults, fault, status, count):
    async with faults.desk("tasks", patience=1) as desk:
        faults.set(f"{fault} task_create_task")
        assert (await desk.effect("create_task", zone_id="zone_001")).status == status
        assert len(await desk.ids("query_task_status")) == count


async def test_a_frozen_server_is_replaced_while_another_goes_on(faults, monkeypatch):
    monkeypatch.setattr(connection, "_PROBE_LIMIT", 0.3)
    async with faults.desk(patience=0.3, tasks=linkc("tasks")) as desk:
        faults.set("freeze robot_list_robots")
        assert (await desk.effect("query_robot_status")).cause == "timeout"
        assert len(await desk.ids("query_task_status")) == 3
        await until(desk.dispatcher.problems)
        desk.dispatcher.servers[0].timeout = 10
        faults.set()
        await until(lambda: len(faults.lines("pids")) == 2 and not desk.dispatcher.problems())
        assert len(await desk.ids("query_robot_status")) == 3


async def test_noise_is_harmless_and_nonsense_is_never_taken_for_an_answer(faults, caplog, capfd):
    async with faults.desk() as desk:
        for fault in ("flood", "chatter"):
            faults.set(fault)
            assert len(await desk.ids("query_robot_status")) == 3
        for fault in ("html", "hollow", "empty", "shapeless"):
            faults.set(fault)
            effect = await desk.control(3, "pause")
            assert (effect.status, effect.cause, desk.calls[-1].ok) == ("failed", "bad_reply", False), fault
        faults.set("html robot_pause_task")
        assert (await desk.control(3, "pause")).status == "done"  # the state shows it
    assert "not MCP" in caplog.text and "Traceback" not in caplog.text
    assert "noise" not in capfd.readouterr().err


async def test_a_turn_that_is_cancelled_keeps_the_call_that_it_sent(faults):
    async with faults.desk() as desk:
        faults.set("mute robot_pause_task")
        turn = asyncio.create_task(desk.control(3, "pause"))
        await until(lambda: "robot_pause_task" in faults.lines("calls"))
        turn.cancel()
        assert (desk.calls[-1].tool, desk.calls[-1].ok) == ("robot_pause_task", False)


async def test_over_http_a_wrong_token_is_named_and_a_frozen_server_does_not_hold_up_closing(caplog):
    command = [sys.executable, *linkc("robots").args, "--http"]
    server = await asyncio.create_subprocess_exec(*command, cwd=ROOT, stdout=subprocess.PIPE)
    try:
        url = f"http://127.0.0.1:{int(await server.stdout.readline())}/mcp"
        entries = {
            name: linkc("robots", command=None, url=url, headers={"Authorization": f"Bearer {token}"})
            for name, token in (("wrong", "hunter2"), ("right", "secret"))
        }
        async with asyncio.timeout(60), Dispatcher(Engine([]), entries) as dispatcher:
            assert dispatcher.problems() == {"wrong": "HTTP 401 Unauthorized"}
            assert (await Desk(dispatcher, "tenant_001").control(3, "pause")).status == "done"
            server.send_signal(signal.SIGSTOP)
    finally:
        server.kill()
        await server.wait()
    assert "hunter2" not in caplog.text


async def test_what_a_server_started_ends_with_it(faults):
    faults.set("stubborn")
    async with Dispatcher(Engine([]), {"robots": linkc("robots", faults.folder)}):
        assert len(faults.running()) == 2
    await until(lambda: not faults.running())


HOST = """
import asyncio, sys
from tests.dispatch.test_faults import Dispatcher, Engine, linkc
async def main():
    async with Dispatcher(Engine([]), {"robots": linkc("robots", sys.argv[1])}):
        print("up", flush=True)
        await asyncio.sleep(600)
asyncio.run(main())
"""


async def test_no_process_outlives_a_host_that_is_killed(faults):
    faults.set("stubborn")
    host = await asyncio.create_subprocess_exec(sys.executable, "-c", HOST, faults.folder, cwd=ROOT, stdout=-1)
    assert await host.stdout.readline() == b"up\n"
    host.kill()
    await host.wait()
    await until(lambda: not faults.running())
