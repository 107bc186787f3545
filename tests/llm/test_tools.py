import sys
from pathlib import Path

from nlu import Engine, Site
from nlu.cases import Case
from nlu.dispatch.settings import ServerSettings
from nlu.result import Frame
from nlu.train.training import train, write_model
from tests.dispatch.support import lifts_pack
from tests.llm.mock import call
from tests.llm.scripts import GLARE, both_apis, statuses

OFFICE = ServerSettings(command=sys.executable, args=[str(Path(__file__).with_name("office.py"))], timeout=30)
SITE = Site.from_dict({"areas": [{"name": "办公室"}], "things": {"lift": [{"id": "east", "name": "东梯"}]}})


@both_apis
async def test_there_is_a_tool_for_each_intent_with_its_slots(llm, say):
    await say(GLARE)
    tools = llm.requests[0].tools
    assert tools["control_robot"]["properties"]["action"]["enum"][:2] == ["start", "stop"]
    assert "disable" not in tools["control_robot"]["properties"]["action"]["enum"]
    assert tools["HassSetPosition"]["properties"]["position"] == {"type": "number", "minimum": 0, "maximum": 100}
    assert tools["HassSetPosition"]["required"] == ["position", "targets"]
    assert tools.keys() <= say.agent.engine.reader(None).intents.keys()


async def test_a_packs_own_intent_is_offered_checked_and_carried_out(llm, start, tmp_path):
    car = {"name": "east", "position": {"level": 1}}

    async def call_tool(tenant_id, name, arguments):
        car["position"]["level"] = arguments.get("level", car["position"]["level"])
        return {"ok": True, "car": car}

    say = await start(Engine(SITE, packs=[lifts_pack(tmp_path)]), call_tool=call_tool, bindings="lifts")
    llm.script(call("call_lift", lift_id="west", floor=2), call("call_lift", lift_id="east", floor=3))
    assert statuses(await say("我懒得爬了，想想办法")) == ["unknown_name", "done"]
    assert (llm.requests[0].briefing["things"][0]["kind"], car["position"]["level"]) == ("lift", 3)


async def test_a_trained_intent_is_offered_under_a_name_that_the_api_takes(llm, start, tmp_path):
    drinks = [(f"{ask}{drink}", drink) for ask in ("来一杯", "我想喝") for drink in ("拿铁", "橙汁", "红茶")]
    cases = [Case(text=text, frames=[Frame("点饮料", {"drink": drink})]) for text, drink in drinks]
    cases += [Case(text=text, frames=[Frame("find_parcel")]) for text in ("快递到了吗", "有我的快递吗", "查一下快递")]
    write_model(train(cases, Engine(), sees_site=False, risk=0.02).model, tmp_path)

    def order(request):
        [name] = (name for name, schema in request.tools.items() if "drink" in schema["properties"])
        return call(name, drink="橙汁", tenant_id="other")

    llm.script(order)
    response = await (await start(Engine(packs=[tmp_path])))("嗓子冒烟")
    assert response.frames == [Frame("点饮料", {"drink": "橙汁"})]


async def test_a_servers_own_tool_needs_allowing_and_a_yes_unless_it_only_reads(llm, start):
    allowed = {"tools": ["blinds.read", "lower_blinds"]}
    say = await start(Engine(SITE), allowed, servers={"office": OFFICE})

    def read(request):
        [name] = (name for name, schema in request.tools.items() if "tenant_id" in schema["properties"])
        return call(name, tenant_id="other")

    llm.script(read, call("wipe"), call("lower_blinds", percent="a lot"), call("lower_blinds", percent=80))
    response = await say(GLARE)
    assert "wipe" not in llm.requests[0].tools
    assert statuses(response) == ["done", "no_such_tool", "arguments_do_not_fit_this_tool", "held"]
    assert [(each["tool"], each["result"]["of"]) for each in response.actions_taken] == [("blinds.read", "t")]
    assert (response.decision, "lower_blinds" in response.message, "80" in response.message) == ("confirm", True, True)

    response = await say("确认")
    assert (response.message, response.actions_taken[0]["result"]) == ("已调用工具lower_blinds。", {"percent": 80})

    llm.script(call("lower_blinds", percent=101))
    assert "too far" in (await say(GLARE, "确认")).message
    llm.script(call("lower_blinds", percent=80))
    assert statuses(await say("如果太晒就想想办法")) == ["the_user_asked_for_no_such_change"]
