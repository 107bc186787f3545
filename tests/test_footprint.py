"""What the engine loads, when it loads it, and what it needs of the machine. Nothing here is timed."""

import gc
import json
import os
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from nlu import Engine, Site
from nlu.language import Language

ROOT = Path(__file__).parents[1]
HEAVY = {"mcp", "anthropic", "openai", "sklearn", "numpy", "spacy", "starlette", "uvicorn", "jieba", "pypinyin"}

# Each runs in a fresh process, where no earlier test has loaded anything.
PARSE = """
from nlu import Engine
engine = Engine()
for text in ["打开客厅灯", "打开客听灯", "給大堂安排一次深度清潔", "屋里晒得慌"]:
    engine.parse(text)
print(json.dumps(sorted({name.partition(".")[0] for name in sys.modules})))
"""
WATCH = """
import re
from pathlib import Path
from nlu import ConversationAgent, ConversationRequest, Engine
from nlu.cases import Case, read_cases

cases = [case for file in sorted(Path("eval/cases").iterdir()) for case in read_cases(file)]
which_timer = ["计时五分钟", "二十分钟后提醒我巡楼", "取消计时器", "巡楼那个"]
cases += [Case(text=text, tenant_id="flat", session="timers") for text in which_timer]
engine = Engine("eval/sites")
loaded = []

def watch():
    sys.addaudithook(lambda event, details: event in ("import", "open") and loaded.append(f"{event} {details[0]}"))
    compile = re._compiler.compile
    re._compiler.compile = lambda pattern, flags=0: loaded.append(f"compile {pattern!r}") or compile(pattern, flags)
"""
PARSES = """
if "cold" not in sys.argv:
    engine.warm_up()
watch()
for case in cases:
    engine.parse(case.text, case.area, case.now, case.tenant_id)
print(json.dumps(loaded))
"""
TURNS = """
import asyncio
from nlu.serve import Gateway

async def converse():
    agent = ConversationAgent(engine, sessions=sys.argv[1])
    async with Gateway(agent):
        watch()
        for number, case in enumerate(cases):
            ids = {"session_id": case.session or str(number), "tenant_id": case.tenant_id}
            context = {"area": case.area} if case.area else {}
            response = await agent.chat(ConversationRequest.from_dict(ids | {"message": case.text, "context": context}))
            response.model_dump_json()
        print(json.dumps(loaded))

asyncio.run(converse())
"""


def run(script, *arguments):
    command = [sys.executable, "-c", f"import json, sys\n{script}", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_parsing_loads_no_heavy_library():
    modules = set(run(PARSE))
    assert "nlu" in modules
    assert not modules & HEAVY


def test_a_cold_engine_is_seen_to_load_things():
    assert {line.split()[0] for line in run(WATCH + PARSES, "cold")} >= {"open", "compile"}


def test_a_warm_engine_loads_nothing():
    assert run(WATCH + PARSES) == []


@pytest.mark.parametrize("sessions", ["memory", "sqlite:///{}/sessions.db"])
def test_a_server_that_is_ready_loads_nothing_in_a_turn(sessions, tmp_path):
    assert run(WATCH + TURNS, sessions.format(tmp_path)) == []


def test_a_thousand_tenants_share_one_compiled_pack():
    def site(number):
        lamp = {"id": "light.lamp", "name": f"{number}号台灯", "area": "书房"}
        return Site.from_dict({"tenant_id": f"t{number}", "areas": [{"name": "书房"}], "devices": [lamp]})

    engine = Engine([site(number) for number in range(900)])
    engine.warm_up()
    gc.collect()
    tracemalloc.start()
    try:
        for number in range(900, 1000):
            engine.set_site(site(number))
        a_tenant = tracemalloc.get_traced_memory()[0] / 100
        tracemalloc.clear_traces()
        pack = Language(())
        a_pack = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert {id(engine.reader(each.tenant_id).language) for each in engine.sites} == {id(Engine().reader(None).language)}
    assert pack.packs == engine.packs and a_tenant < a_pack / 20
    assert engine.parse("打开999号台灯", tenant_id="t999").frames[0].targets == ["light.lamp"]


# Root may write to a read-only folder, and `tempfile` falls back on /tmp, so writes are refused from within too.
READ_ONLY = """
import os
def refuse(event, details):
    writes = event == "open" and not isinstance(details[0], int) and details[2] & (os.O_WRONLY | os.O_RDWR)
    if writes or event == "os.mkdir":
        print("tried to write", details[0], file=sys.stderr)
        raise PermissionError(details[0])
sys.addaudithook(refuse)
from nlu.cli import main
main()
"""


@pytest.mark.parametrize("folder", ["read-only", "missing"])
def test_chat_needs_no_home_and_no_temporary_folder(folder, tmp_path):
    (tmp_path / "read-only").mkdir(mode=0o555)
    places = dict.fromkeys(["HOME", "TMPDIR", "XDG_CACHE_HOME"], str(tmp_path / folder))
    done = subprocess.run(
        [sys.executable, "-B", "-c", f"import sys\n{READ_ONLY}", "chat"],
        input="让2号机器人回去充电\n打开客听灯\n屋里晒得慌\n",
        env=os.environ | places,
        cwd=tmp_path / "read-only",
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0 and "tried to write" not in done.stderr, done.stderr
    assert "2号机器人" in done.stdout and "客厅灯" in done.stdout
