"""The gateway under load: `python -m eval.load`. It starts one worker on loopback, and needs Linux to read its memory.

Each session has a robot and a lamp of its own and calls them 它, so a turn that crossed sessions names the wrong one.
"""

import asyncio
import itertools
import json
import re
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

HOST = "127.0.0.1"
PUZZLE = "屋里有点那个，你看着弄一下"
"""Something that the local tiers hand to the LLM."""
SLOW_EVERY = 10
LLM_SECONDS = 2.0
PATIENCE_SECONDS = 60


def site(sessions: int) -> dict[str, Any]:
    numbers = range(1, sessions + 1)
    working = {"status": "working", "battery": 100, "zone": "hall"}
    return {
        "zones": [{"id": "hall", "name": "大堂"}],
        "robots": [{"id": f"robot_{n}", "name": f"{n}号机器人", "brand": "gaoxian", "state": working} for n in numbers],
        "devices": [{"id": f"light.n{n}", "name": f"{n}号台灯"} for n in numbers],
    }


def script(number: int) -> Iterator[tuple[str, str]]:
    """What a session says, round and round, with the id that each turn must be about."""
    about_robot = [(said, f"robot_{number}") for said in (f"查看{number}号机器人状态", "让它暂停", "让它继续")]
    about_lamp = [(said, f"light.n{number}") for said in (f"打开{number}号台灯", "把它关了")]
    return itertools.cycle(about_robot + about_lamp if number % 2 else about_lamp + about_robot)


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    errors: int = 0
    crossed: int = 0

    def judge(self, response: dict[str, Any], session_id: str, thing_id: str) -> None:
        frames = response.get("frames", [])
        named = {each for frame in frames for each in (*frame["targets"], frame["slots"].get("robot_id")) if each}
        if response.get("session_id", session_id) != session_id or named - {thing_id}:
            self.crossed += 1
        elif response.get("decision") != "act" or not named or not all(a["ok"] for a in response["actions_taken"]):
            self.errors += 1

    def row(self, name: str, took: float) -> str:
        cuts = statistics.quantiles(self.seconds, n=100, method="inclusive")
        times = " | ".join(f"{cuts[percent - 1] * 1000:,.1f}" for percent in (50, 95, 99))
        turns = len(self.seconds)
        return f"| {name} | {turns:,} | {turns / took:,.0f} | {times} | {self.errors} | {self.crossed} |"


async def read_message(reader: asyncio.StreamReader) -> Any:
    """The JSON body of an HTTP request or response. An HTTP library would cost more than the server does."""
    length = re.search(rb"(?i)content-length: (\d+)", await reader.readuntil(b"\r\n\r\n"))
    return json.loads(await reader.readexactly(int(length[1]))) if length else {}


def write_message(writer: asyncio.StreamWriter, first_line: str, value: object) -> None:
    body = json.dumps(value).encode()
    head = f"{first_line}\r\nHost: {HOST}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    writer.write(head.encode() + body)


class Session:
    """One user, on a connection of their own."""

    def __init__(self, number: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.id, self._script, self._reader, self.writer = f"s{number}", script(number), reader, writer

    async def say(self, message: str, session_id: str) -> Any:
        write_message(self.writer, "POST /v1/chat HTTP/1.1", {"session_id": session_id, "message": message})
        return await asyncio.wait_for(read_message(self._reader), PATIENCE_SECONDS)

    async def talk(self, tally: Tally, times: Sequence[float | None]) -> None:
        """A turn at each of the times, and timed from it. At None, as soon as the last one is answered."""
        for due, (message, thing_id) in zip(times, self._script, strict=False):
            due = due or time.perf_counter()
            await asyncio.sleep(due - time.perf_counter())
            tally.judge(await self.say(message, self.id), self.id, thing_id)
            tally.seconds.append(time.perf_counter() - due)

    async def puzzle(self, times: Sequence[float]) -> None:
        for due in times:
            await asyncio.sleep(due - time.perf_counter())
            await self.say(PUZZLE, f"{self.id}-slow")


async def slow_llm(
    asked: list[float], seconds: float, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    with closing(writer), suppress(EOFError, ConnectionError):
        while await read_message(reader):
            asked.append(time.perf_counter())
            await asyncio.sleep(seconds)
            write_message(
                writer, "HTTP/1.1 200 OK", {"content": [{"type": "text", "text": "?"}], "stop_reason": "end_turn"}
            )


@asynccontextmanager
async def gateway(config: dict[str, Any], sessions: int) -> AsyncIterator[tuple[int, int]]:
    """The port and the process id of `nlu serve`."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "site.json").write_text(json.dumps(site(sessions)))
        (folder / "nlu.json").write_text(json.dumps(config | {"sites": ["site.json"]}))
        log = folder / "log"
        with log.open("w") as output:
            command = "-m", "nlu", "serve", "--port", "0", "--config", folder / "nlu.json"
            process = await asyncio.create_subprocess_exec(
                sys.executable, *command, stdout=subprocess.DEVNULL, stderr=output
            )
        try:
            while not (serving := re.search(r"Serving at \S+:(\d+)\n", log.read_text())):
                if process.returncode is not None:
                    raise click.ClickException(log.read_text())
                await asyncio.sleep(0.1)
            yield int(serving[1]), process.pid
        finally:
            with suppress(ProcessLookupError):
                process.terminate()
            await process.wait()


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


async def flat_out(sessions: Sequence[Session], turns: int, pid: int) -> tuple[Tally, list[str]]:
    """Every session talks without a pause. Also gives the memory after each tenth of the turns."""
    tally, memory = Tally(), [f"{megabytes(pid):.0f}"]
    for _ in range(10):
        each = [None] * max(1, turns // (10 * len(sessions)))
        await asyncio.gather(*(session.talk(tally, each) for session in sessions))
        memory.append(f"{megabytes(pid):.0f}")
    return tally, memory


async def paced(sessions: Sequence[Session], pause: float, *, with_llm: bool) -> Tally:
    """Each session takes three turns, `pause` apart. Only the local turns are timed."""
    tally, start, talks = Tally(), time.perf_counter(), []
    for index, session in enumerate(sessions):
        times = [start + pause * (turn + index / len(sessions)) for turn in range(3)]
        talks.append(session.puzzle(times) if with_llm and index % SLOW_EVERY == 0 else session.talk(tally, times))
    await asyncio.gather(*talks)
    return tally


async def measure(count: int, turns: int, pause: float, llm_seconds: float = LLM_SECONDS) -> bool:
    """Prints the figures, and says whether every turn went right."""
    asked: list[float] = []
    async with await asyncio.start_server(partial(slow_llm, asked, llm_seconds), HOST, 0) as llm:
        address = f"http://{HOST}:{llm.sockets[0].getsockname()[1]}"
        config = {"llm": {"base_url": address, "api_key": "none", "timeout": 10}}
        async with gateway(config, count) as (port, pid):
            sessions = [Session(n, *await asyncio.open_connection(HOST, port)) for n in range(1, count + 1)]
            began = time.perf_counter()
            busy, memory = await flat_out(sessions, turns, pid)
            rows = {"all at once": (busy, time.perf_counter() - began)}
            rows[f"a turn every {pause:g} s"] = await paced(sessions, pause, with_llm=False), 3 * pause
            slow = f"the same, with 1 session in {SLOW_EVERY} waiting {llm_seconds:g} s for the LLM: the others"
            rows[slow] = await paced(sessions, pause, with_llm=True), 3 * pause
            for session in sessions:
                session.writer.close()
    click.echo(f"| {count:,} sessions | turns | a second | p50 ms | p95 ms | p99 ms | errors | crossed |")
    click.echo("| --- |" + " ---: |" * 7)
    for name, (tally, took) in rows.items():
        click.echo(tally.row(name, took))
    click.echo(f"\nMiB resident at the start, and after each tenth of the first row: {', '.join(memory)}.")
    click.echo(f"The LLM was asked {len(asked):,} times.")
    return bool(asked) and not any(tally.errors or tally.crossed for tally, _ in rows.values())


@click.command(context_settings={"show_default": True})
@click.option("--sessions", type=click.IntRange(2, 10_000), default=1_000)
@click.option("--turns", type=click.IntRange(1, 1_000_000), default=100_000, help="How many to take all at once.")
@click.option(
    "--pause", type=click.FloatRange(0.01, 20), default=10, help="Seconds between a session's turns after that."
)
def main(sessions: int, turns: int, pause: float) -> None:
    """Load one worker of the gateway. Exits with 1 if a turn fails or crosses sessions."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    sys.exit(not asyncio.run(measure(sessions, turns, pause)))


if __name__ == "__main__":
    main()
