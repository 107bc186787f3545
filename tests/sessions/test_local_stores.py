"""Bounds, and what is particular to SQLite."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from nlu import ConversationAgent, DialogSettings, Engine, NluError
from nlu.sessions import Bounds, make_store
from tests.conversing import Speaker, soon


@pytest.fixture
def file(tmp_path):
    return tmp_path / "sessions.db"


async def test_memory_keeps_the_sessions_used_last():
    async with ConversationAgent(settings=DialogSettings(max_sessions=2)) as agent:
        for session_id in "abac":
            await Speaker(agent, session_id)("你好")
        assert [len(await agent.get_history(session_id)) for session_id in "abc"] == [4, 0, 2]
        assert not agent.store.queues


@pytest.mark.parametrize("address", ["memory", "sqlite:///{}"])
async def test_idle_sessions_and_old_claims_are_forgotten(address, file, clock):
    settings = DialogSettings(idle_seconds=100)
    async with ConversationAgent(sessions=address.format(file), settings=settings, clock=clock) as agent:
        await Speaker(agent)("你好")
        await agent.store.claim("key", "first", 100)
        clock.move(99)
        assert await agent.get_history("s")
        assert await agent.store.claim("key", "second", 100) == "first"
        clock.move(2)
        assert await agent.get_history("s", tenant_id="t") == []
        assert await agent.store.claim("key", "third", 100) is None


async def test_after_a_kill_every_answered_turn_is_there(file, tmp_path):
    (tmp_path / "nlu.yaml").write_text("sessions: sqlite:///sessions.db")
    command = [sys.executable, "-m", "nlu", "chat", "--jsonl", "--config", tmp_path / "nlu.yaml"]
    turns = {"referent": "查看1号机器人状态", "question": "打开灯", "confirmation": "所有机器人回去充电"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:  # noqa: ASYNC220
        for session_id, message in turns.items():
            request = {"session_id": session_id, "tenant_id": "t", "user_id": "u", "message": message}
            print(json.dumps(request), file=process.stdin, flush=True)
            assert "message" in json.loads(process.stdout.readline())
        process.kill()

    async with ConversationAgent.from_config(tmp_path / "nlu.yaml") as agent:
        assert [(await agent.get_history(each))[0]["content"] for each in turns] == list(turns.values())
        assert (await Speaker(agent, "referent")("让它暂停")).frames[0].slots["robot_id"] == "robot_001"
        assert (await Speaker(agent, "question")("厨房的")).frames[0].targets == ["light.kitchen"]
        assert (await Speaker(agent, "confirmation")("确认")).frames[0].slots["scope"] == "all"
    with closing(sqlite3.connect(file)) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)


async def fill(file):
    async with ConversationAgent(sessions=f"sqlite:///{file}") as agent:
        await Speaker(agent)("你好")


def run(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(statement)


def scribble(file):
    data = file.read_bytes()
    file.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda file: file.write_text("not a database, " * 100), "not a database"),
        (scribble, "corrupt|malformed"),
        (lambda file: run(file, "PRAGMA user_version = 2"), "version 2 is newer"),
        (lambda file: run(file, "PRAGMA application_id = 0"), "another program's"),
    ],
)
async def test_a_store_that_cannot_be_used_is_reported_and_left_as_it_is(file, spoil, complaint):
    await fill(file)
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(NluError, match=f"sessions.db.*({complaint})"):
        await fill(file)
    assert file.read_bytes() == before


async def test_a_corrupt_session_changes_nothing_until_it_is_cleared(file, caplog):
    await fill(file)
    run(file, "UPDATE sessions SET data = '{'")
    async with ConversationAgent(sessions=f"sqlite:///{file}") as agent:
        say = Speaker(agent)
        assert (await say("打开客厅灯")).actions_taken == []
        assert "corrupt" in caplog.text
        assert await agent.clear_session("s")
        assert (await say("打开客厅灯")).decision == "act"


async def test_a_corrupt_timer_is_reported_once_and_holds_up_no_other(file, clock, caplog):
    async with ConversationAgent(sessions=f"sqlite:///{file}", clock=clock) as agent:
        say = Speaker(agent)
        await Speaker(agent, "other")("计时一分钟")
        run(file, "UPDATE timers SET data = '{'")
        await say("两分钟后打开客厅灯")
        assert len((await say("计时器还剩多久")).data["timers"]) == 1
        clock.move(120)
        assert "客厅灯已打开" in (await soon(anext(agent.notices()))).message
    assert caplog.text.count("timer is corrupt") == 1


async def test_a_missing_folder_and_an_unknown_address_are_named(tmp_path):
    with pytest.raises(NluError, match="nowhere"):
        await fill(tmp_path / "nowhere" / "sessions.db")
    with pytest.raises(NluError, match="sqlite:///FILE"):
        make_store("postgres://db", Bounds())


@pytest.mark.parametrize("cases", sorted(Path("eval/cases").glob("*-dialogs.jsonl")), ids=lambda path: path.stem)
async def test_a_conversation_goes_the_same_way_when_its_session_is_stored_as_json(cases, file, clock):
    engine = Engine("eval/sites")
    agents = [ConversationAgent(engine, sessions=address, clock=clock) for address in ("memory", f"sqlite:///{file}")]
    async with agents[0], agents[1]:
        for case in map(json.loads, cases.read_text().splitlines()):
            speakers = [Speaker(agent, case["session"], case["tenant_id"], area=case.get("area")) for agent in agents]
            kept, stored = [await say(case["text"]) for say in speakers]
            assert (stored.message, stored.frames) == (kept.message, kept.frames)
