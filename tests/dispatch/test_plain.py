"""A user's own domain, served by tables alone."""

import pytest

from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.settings import ServerSettings
from nlu.engine import Engine
from nlu.site import Site
from tests.dispatch.support import LIFTS, NOW, Desk, lifts_pack

SITE = Site.from_dict({"things": {"lift": [{"id": "east", "name": "东梯"}]}})


async def test_the_documented_binding_lists_calls_and_reads_back(tmp_path):
    engine = Engine([], packs=[lifts_pack(tmp_path)])
    async with Dispatcher(engine, {"lifts": ServerSettings(**LIFTS, bindings="lifts")}) as dispatcher:
        desk = Desk(dispatcher, "anyone")
        assert [lift.name for lift in engine.sites[0].things["lift"]] == ["东梯", "西梯", "货梯"]

        effect = await desk.effect("call_lift", lift_id="east", floor=3)
        assert (effect.status, effect.id, effect.before["floor"], effect.after["floor"]) == ("done", "east", 1, 3)
        assert desk.sent("move") == {"car": "east", "level": 3, "speed": "normal"}
        assert (await desk.run("where_is_lift", lift_id="east")).rows == [{"id": "east", "floor": 3}]

        effect = await desk.effect("call_lift", lift_id="west", floor=3)
        assert (effect.cause, effect.detail) == ("fault", "the door is jammed")
        assert (await desk.effect("call_lift", lift_id="goods", floor=3)).cause == "no_effect"
        assert (await desk.effect("call_lift", lift_id="east")).cause == "rejected"
        assert (await desk.effect("open_doors", lift_id="east")).status == "unavailable"
        assert list(await dispatcher.read(["west", "other"], "anyone", NOW)) == ["west"]


@pytest.mark.parametrize(
    ("floor", "arrives", "status"), [(3, True, "done"), (3, False, "unknown"), (1, True, "unknown")]
)
async def test_a_change_with_no_answer_is_done_only_if_the_state_moved_to_it(tmp_path, floor, arrives, status):
    position = {"level": 1}

    async def call_tool(tenant_id, name, arguments):
        if name == "move":
            position["level"] = arguments["level"] if arrives else 1
            raise ConnectionResetError
        return {"car": {"name": "east", "position": position}}

    dispatcher = Dispatcher(Engine(SITE, packs=[lifts_pack(tmp_path)]), call_tool=call_tool, bindings="lifts")
    desk = Desk(dispatcher, "anyone")
    assert (await desk.effect("call_lift", lift_id="east", floor=floor)).status == status
    assert desk.tools.count("move") == 1
