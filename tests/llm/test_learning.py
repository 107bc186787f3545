import json

import pytest

from nlu import ConversationAgent, NluError
from nlu.cases import read_cases
from nlu.result import Frame
from tests.conversing import Speaker
from tests.llm.mock import Raw
from tests.llm.scripts import CLOSE, GLARE, LIGHT, LOW, ROBOTS, UNLOCK, dock


@pytest.fixture
def log(tmp_path):
    return tmp_path / "learned.jsonl"


@pytest.fixture
async def say(start, log):
    return await start(learning_log=log)


async def test_a_resolved_turn_is_a_case_that_training_reads(llm, say, log):
    llm.script(ROBOTS, dock(2))
    await say(LOW, "打开客厅灯", area="客厅")
    [case] = read_cases(log)
    assert (case.text, case.area, case.decision, case.tags) == (LOW, "客厅", "act", ("llm",))
    assert case.frames == [Frame("control_robot", {"action": "return_dock", "robot_id": "robot_002"})]
    assert log.stat().st_mode & 0o077 == 0


async def test_a_confirmed_turn_is_written_after_the_yes_with_all_its_steps(llm, say, log):
    llm.script(LIGHT, UNLOCK, CLOSE)
    await say(GLARE)
    assert log.read_text() == ""
    await say("确认")
    [case] = read_cases(log)
    assert (case.text, case.decision, case.tags) == (GLARE, "confirm", ("confirmed", "llm"))
    assert [frame.targets[0] for frame in case.frames] == ["light.kitchen", "lock.front_door", "cover.living_room"]


@pytest.mark.parametrize(
    ("script", "texts"),
    [
        ([UNLOCK], [GLARE, "算了", "好的"]),
        ([CLOSE, Raw(500)], [GLARE]),
        ([dock(3)], [LOW]),
        ([], ["门锁锁了吗", "把它打开", "确认"]),
    ],
    ids=["called off", "cut short", "failed", "leans on the conversation"],
)
async def test_what_would_teach_the_wrong_thing_is_left_out(llm, say, log, script, texts):
    llm.script(*script)
    await say(*texts)
    assert log.read_text() == ""


async def test_the_log_needs_no_llm_and_lies_beside_the_config(tmp_path, log):
    (tmp_path / "nlu.json").write_text(json.dumps({"learning_log": log.name}))
    async with ConversationAgent.from_config(tmp_path / "nlu.json") as agent:
        await Speaker(agent)("把门锁解锁", "确认")
    assert [(case.text, case.tags) for case in read_cases(log)] == [("把门锁解锁", ("confirmed",))]


def test_a_log_that_cannot_be_written_is_named_at_the_start(tmp_path):
    with pytest.raises(NluError, match="learning log cannot be written"):
        ConversationAgent(learning_log=tmp_path / "no" / "such.jsonl")
