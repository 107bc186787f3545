"""What the tests of conversations share: a clock to move, a speaker, and a real Redis."""

import asyncio
import socket
import subprocess
import time
from datetime import datetime

import pytest
import redis

from nlu import ConversationAgent, ConversationRequest


class Clock:
    """Stands still at ten on a Wednesday morning until it is moved."""

    def __init__(self):
        self.now = datetime.fromisoformat("2026-03-11T10:00:00+08:00").timestamp()

    def __call__(self):
        return self.now

    def move(self, seconds):
        self.now += seconds


class Speaker:
    """Someone in one session of an agent."""

    def __init__(self, agent, session_id="s", tenant_id="t", user_id="u", **context):
        self.agent, self.session_id, self.tenant_id, self.user_id = agent, session_id, tenant_id, user_id
        self.context = context

    def request(self, message, **context):
        ids = {"session_id": self.session_id, "tenant_id": self.tenant_id, "user_id": self.user_id}
        return ConversationRequest(message=message, context=self.context | context, **ids)

    async def __call__(self, *messages, **context):
        """Says each in turn, and returns the last response."""
        for message in messages:
            response = await self.agent.chat(self.request(message, **context))
        return response

    async def sees(self, thing_id, key=None):
        """A thing's state in the simulator, read past the conversation."""
        now = self.agent._exchanges.begin(self.request("")).context.now
        state = (await self.agent.dispatcher.read([thing_id], self.tenant_id, now))[thing_id]
        return state.get(key) if key else state.get("status") or state["state"]


class Gate:
    """An `authorize` that holds chosen frames at the door until it is opened, and notes what passes."""

    def __init__(self, holds):
        self.holds, self.passed = holds, []
        self.reached, self.opened = asyncio.Event(), asyncio.Event()

    async def __call__(self, frame, request):
        if self.holds(frame):
            self.reached.set()
            await self.opened.wait()
        self.passed.append(frame)
        return True


async def soon(awaitable):
    """Fails a test that would otherwise hang."""
    return await asyncio.wait_for(awaitable, 20)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def agent(clock):
    async with ConversationAgent(clock=clock) as agent:
        yield agent


@pytest.fixture
def say(agent):
    return Speaker(agent)


class RedisServer:
    def __init__(self, program, folder):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{port}/0"
        self._command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", "", "--dir", str(folder)]

    def start(self):
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        while self._process.poll() is None:
            try:
                with self.client() as client:
                    return client.ping()
            except redis.ConnectionError:
                time.sleep(0.01)
        raise RuntimeError("redis-server did not start")

    def client(self):
        return redis.Redis(connection_pool=redis.ConnectionPool.from_url(self.url))

    def stop(self):
        self._process.kill()
        self._process.wait()


@pytest.fixture
def redis_server(program, tmp_path):
    server = RedisServer(program("redis-server"), tmp_path)
    server.start()
    yield server
    server.stop()
