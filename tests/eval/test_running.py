from pathlib import Path

import pytest

from nlu import Engine
from nlu.eval.judge import judge
from nlu.eval.running import explain, run
from tests.eval.making import case, frame, result

SITES = Path(__file__).parents[2] / "eval/sites"


@pytest.fixture(scope="module")
def engine():
    return Engine(SITES)


def turn(session, text, *frames, decision="act", tenant_id="tower"):
    return case(*frames, text=text, decision=decision, session=session, tenant_id=tenant_id)


def dock(**slots):
    return frame("control_robot", action="return_dock", **slots)


def test_interleaved_conversations_keep_their_own_memory_and_the_cases_their_order(engine):
    cases = [
        turn("a", "2号机器人在哪", frame("query_robot_status", robot_id="robot_002")),
        turn("b", "3号机器人在哪", frame("query_robot_status", robot_id="robot_003")),
        turn(None, "让它回去充电", dock(), decision="ask"),
        turn("a", "让它回去充电", dock(robot_id="robot_002")),
        turn("b", "让它回去充电", dock(robot_id="robot_003")),
    ]
    ticks = []
    trials = run(cases, engine, on_trial=lambda: ticks.append(None))
    assert [trial.case for trial in trials] == cases
    assert [trial.judgement.exact for trial in trials] == [True] * len(ticks) == [True] * 5
    assert trials[3].before == ("2号机器人在哪",)
    assert trials[3].reply in explain(engine, trials[3])


def test_each_conversation_starts_from_the_sites_own_state(engine):
    said = [("a", "落地灯开着吗"), ("a", "关掉落地灯"), ("a", "落地灯开着吗"), ("b", "落地灯开着吗")]
    first, _, after, elsewhere = run([turn(*each, tenant_id="flat") for each in said], engine)
    assert first.reply == elsewhere.reply != after.reply


@pytest.mark.parametrize(("label", "then"), [("confirm", "act"), ("act", "decline"), ("ask", "decline")])
def test_a_confirmation_is_left_open_only_when_the_label_expects_it(engine, label, then):
    asked, yes = run([turn("a", "让所有机器人回去充电", dock(scope="all"), decision=label), turn("a", "确认")], engine)
    assert (asked.result.decision, yes.result.decision) == ("confirm", then)


def test_an_utterance_past_a_limit_is_a_miss_and_the_run_goes_on(engine):
    cases = [turn(session, "长" * 1001, decision="decline") for session in (None, "a")]
    assert [(trial.judgement.grade, "1,000" in trial.reply) for trial in run(cases, engine)] == [("miss", True)] * 2


def test_built_in_intents_are_judged_alike_with_and_without_their_specs(engine):
    """The peers are judged without."""
    specs = {**engine.reader("tower").intents, **engine.reader("flat").intents}
    harmless = case(decision="harmless")
    assert {name: judge(harmless, result(frame(name)), {}).wrong for name in specs} == {
        name: not spec.reads for name, spec in specs.items()
    }
