import asyncio
import sys
from datetime import datetime
from pathlib import Path

from nlu.dispatch.settings import ServerSettings
from nlu.result import Frame

ROOT = Path(__file__).parents[2]
TOWER = ROOT / "eval/sites/tower.yaml"
NOW = datetime.fromisoformat("2026-03-11T10:00:00+08:00")  # a Wednesday


def linkc(kind, faults=None, **settings):
    """The settings that run one of the stand-in's servers as a process."""
    args = ["-m", "tests.dispatch.servers.linkc", kind]
    env = {"FAULTS": str(faults)} if faults else {}
    usual = {"command": sys.executable, "args": args, "cwd": ROOT, "env": env, "timeout": 10}
    return ServerSettings(**usual | {"bindings": "linkc", "tenant_id": "tenant_001"} | settings)


class Desk:
    """One tenant's way to a dispatcher, which keeps the last frame's calls."""

    def __init__(self, dispatcher, tenant_id):
        self.dispatcher, self.tenant_id, self.calls = dispatcher, tenant_id, []

    async def run(self, intent, now=NOW, **slots):
        self.calls = []
        return await self.dispatcher.run(Frame(intent, slots), self.tenant_id, now, calls=self.calls)

    async def effect(self, intent, **slots):
        (effect,) = (await self.run(intent, **slots)).effects
        return effect

    async def control(self, robot, action, **slots):
        return await self.effect("control_robot", robot_id=f"robot_{robot:03}", action=action, **slots)

    async def ids(self, intent, **slots):
        outcome = await self.run(intent, **slots)
        assert outcome.status == "done"
        return [row["id"] for row in outcome.rows]

    @property
    def tools(self):
        return [call.tool for call in self.calls]

    def sent(self, tool):
        (call,) = (call for call in self.calls if call.tool == tool)
        return call.arguments


async def until(condition):
    """Wait for something that must come. The limit only keeps a failure from hanging the run."""
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def lifts_pack(folder, edit=lambda text: text):
    """A pack with no Python, around the binding that the docs show."""
    binding = (ROOT / "docs/bindings.md").read_text().split("```")[1].removeprefix("yaml")
    files = {
        "data/bindings/lifts.yaml": edit(binding),
        "slots/lifts.yaml": "slots: {lift_id: {type: thing, kind: lift}}",
        "rules/lifts.yaml": "when: lift\nintents:\n  call_lift: {slots: [lift_id, floor]}\n"
        "  where_is_lift: {slots: [lift_id], reads: true}\n  open_doors: {slots: [lift_id]}",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


LIFTS = {"command": sys.executable, "args": [str(ROOT / "tests/dispatch/servers/lifts.py")], "timeout": 30}
