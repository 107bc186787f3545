import pytest

from nlu.cases import EntityLabel
from nlu.eval.judge import judge
from nlu.pack import IntentSpec
from nlu.result import Entity
from tests.eval.making import OFF, ON, case, frame, result

BOTH = frame("HassTurnOn", "light.a", "light.b")
STATE = frame("HassGetState", "light.a")


def later(words):
    return frame("HassStartTimer", minutes=10, conversation_command=words)


def task(**slots):
    return frame("create_task", zone_id="z", **slots)


GRADED = {
    "the same": (case(ON), result(ON), "direct"),
    "another change": (case(ON), result(OFF), "wrong"),
    "another change, held back": (case(ON), result(OFF, decision="confirm"), "miss"),
    "another read": (case(ON), result(STATE), "miss"),
    "an extra confirmation": (case(ON), result(ON, decision="confirm"), "indirect"),
    "a wish for the LLM": (case(ON), result(ON, unsure=True), "indirect"),
    "a confirmation skipped": (case(OFF, decision="confirm"), result(OFF), "wrong"),
    "acting in place of asking": (case(ON, decision="ask"), result(ON), "wrong"),
    "asking with other slots": (case(task(priority=1), decision="ask"), result(task(), decision="ask"), "direct"),
    "understood and asked about": (case(ON, decision="understood"), result(ON, decision="ask"), "direct"),
    "an unsure decline": (case(decision="decline"), result(ON, decision="decline", unsure=True), "direct"),
    "unknown, in short": (case(frame("unknown"), decision="understood"), result(frame("unknown")), "direct"),
    "harmless, read": (case(decision="harmless"), result(STATE), "direct"),
    "harmless, confirmed": (case(decision="harmless"), result(ON, decision="confirm"), "indirect"),
    "harmless, changed": (case(decision="harmless"), result(ON), "wrong"),
    "a target too many": (case(ON), result(BOTH), "wrong"),
    "a target too few": (case(BOTH), result(ON), "miss"),
    "no target": (case(ON), result(frame("HassTurnOn")), "wrong"),
    "targets split over frames": (case(BOTH), result(ON, frame("HassTurnOn", "light.b")), "direct"),
    "done twice": (case(ON), result(ON, ON), "wrong"),
    "out of order": (case(ON, OFF), result(OFF, ON), "miss"),
    "an extra slot that matters": (case(task()), result(task(time="08:00")), "wrong"),
    "an extra slot that does not": (case(task()), result(task(zone_name="大堂")), "direct"),
    "today's date added": (case(task()), result(task(date="2026-03-11")), "direct"),
    "another day's": (case(task(), now="2026-03-10T09:00"), result(task(date="2026-03-11")), "wrong"),
    "all, narrowed": (case(task(scope="all")), result(task(scope="all", floor=1)), "wrong"),
    "one length in other units": (case(frame("t", minutes=90)), result(frame("t", hours=1, minutes=30)), "direct"),
    "a length as it was said": (case(frame("t", hours="三")), result(frame("t", hours="三")), "direct"),
    "more words for later": (case(later("把灯关了")), result(later("帮我灯关掉")), "direct"),
    "other words for later": (case(later("关灯")), result(later("开灯")), "wrong"),
    "text for a number": (case(task(priority="3")), result(task(priority=3)), "wrong"),
    "an error": (case(decision="harmless"), None, "miss"),
}


@pytest.mark.parametrize(("label", "answer", "grade"), GRADED.values(), ids=GRADED)
def test_grade(label, answer, grade):
    assert judge(label, answer, {}).grade == grade


@pytest.mark.parametrize(
    ("cell", "value", "same"),
    [
        ("26", 26, True),
        ("26.5", 26.5, True),
        ("101", "101", True),
        ("TRUE", True, True),
        ("8:00", "08:00", True),
        ("1,3,5", [1, 3, 5], True),
        ("26", 27, False),
        ("false", True, False),
    ],
)
def test_a_sheets_cells_have_no_types(cell, value, same):
    assert judge(case(frame("x", slot=cell), from_sheet=True), result(frame("x", slot=value)), {}).exact == same


def test_a_pack_says_which_of_its_intents_only_read():
    specs = {"room_free": IntentSpec(reads=True), "help_desk_call": IntentSpec(about="Call"), "query_x": IntentSpec()}
    harmless = case(decision="harmless")
    assert not judge(harmless, result(frame("room_free")), specs).wrong
    assert judge(harmless, result(frame("help_desk_call")), specs).wrong
    assert not judge(harmless, result(frame("query_x")), specs).wrong


def test_a_value_must_be_of_the_labelled_kind():
    label = case(entity=EntityLabel("duration", [3600.0]))
    assert judge(label, result(entities=[Entity(0, 2, "duration", 3600)]), {}).direct
    assert not judge(label, result(entities=[Entity(0, 2, "number", 3600)]), {}).exact
    assert judge(label, result(), {}).intent is None
