"""What a whole process costs: its start and its memory. Linux only, for /proc."""

import asyncio
import json
import re
import resource
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient

from eval.speed import material
from eval.speed.report import Findings, Row, duration

_NLU = [sys.executable, "-m", "nlu"]
_HASSIL = [sys.executable, "-m", "eval.speed.hassil_alone"]
_STARTS = 7
_TURNS = 1_000
_TURNS_IN_A_CONVERSATION = 4


@contextmanager
def _site_file() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "site.json")
        path.write_text(json.dumps(material.site(300), ensure_ascii=False), "utf-8")
        yield str(path)


def _cpu_seconds(command: Sequence[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _peak_megabytes(pid: int) -> float:
    """Not `ru_maxrss`, which a child inherits from its parent."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


def _starts(site: str, texts: Sequence[str]) -> tuple[float, float, float]:
    """Our median, hassil's, and the median of their ratios."""
    pairs = [(_cpu_seconds([*_NLU, "parse", "--site", site, t]), _cpu_seconds([*_HASSIL, site, t])) for t in texts]
    ours, theirs = zip(*pairs, strict=True)
    return median(ours), median(theirs), median(own / peer for own, peer in pairs)


def cold_start() -> Findings:
    home = material.site(300)
    with _site_file() as site:
        ours, theirs, ratio = _starts(site, [command.text for command in material.commands(home, _STARTS)])
        missed = _starts(site, material.misses(home, _STARTS // 2))
    row = Row("`nlu parse`, start to exit", duration(ours), f"hassil {duration(theirs)}", ratio, "at most", 2)
    note = (
        f"When the first utterance is a miss, `nlu parse` also loads its dictionaries and its model, and takes "
        f"{duration(missed[0])} to hassil's {duration(missed[1])}."
    )
    return Findings([row], [note])


def _peak_after(command: Sequence[str], texts: Sequence[str]) -> float:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdin and process.stdout
        for text in texts:
            print(json.dumps({"text": text}), file=process.stdin, flush=True)
            assert "decision" in json.loads(process.stdout.readline()), text
        return _peak_megabytes(process.pid)


def peak_memory() -> Findings:
    texts = material.mixed(material.site(300), _TURNS)
    with _site_file() as site:
        ours = _peak_after([*_NLU, "parse", "--jsonl", "--site", site], texts)
        theirs = _peak_after([*_HASSIL, site], texts)
    what = f"peak memory after {len(texts):,} mixed utterances"
    return Findings([Row(what, f"{ours:.0f} MB", f"hassil {theirs:.0f} MB", ours / theirs, "at most", 3)])


async def _speak(port: int, texts: Sequence[str]) -> None:
    """As Home Assistant does: a connection for each turn."""
    for number, text in enumerate(texts):
        async with AsyncTcpClient("127.0.0.1", port) as client:
            context = {"conversation_id": str(number // _TURNS_IN_A_CONVERSATION)}
            await client.write_event(Transcript(text, context).event())
            answer = await client.read_event()
        assert answer and answer.type == "handled", (text, answer)


def voice_agent() -> Findings:
    with _site_file() as site:
        command = [*_NLU, "serve", "--port", "0", "--wyoming-port", "0", "--site", site]
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
            try:
                assert server.stderr
                port = next(int(line.rpartition(":")[2]) for line in server.stderr if line.startswith("Wyoming at"))
                ready = _peak_megabytes(server.pid)
                asyncio.run(_speak(port, material.mixed(material.site(300), _TURNS)))
                peak = _peak_megabytes(server.pid)
            finally:
                server.terminate()
    what = f"`nlu serve` with Wyoming and no LLM, peak after {_TURNS:,} turns"
    return Findings([Row(what, f"{peak:.0f} MB", f"when ready {ready:.0f} MB", peak, "under", 150, " MB")])
