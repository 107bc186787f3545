import json

import pytest

from nlu.errors import FileError
from nlu.eval import terminal
from nlu.eval.changes import read_grades
from nlu.eval.report import Report
from tests.eval.making import OFF, ON, case, frame, result, trial

TRIALS = [
    trial(case(ON, text="一", tags=("plain", "short")), result(ON, confidence=0.95)),
    trial(case(ON, text="二", tags=("plain",)), result(OFF, confidence=0.57, source="model"), seconds=0.009),
    trial(case(OFF, text="三"), result(OFF, decision="confirm", unsure=True, confidence=0.59, source="model")),
    trial(case(OFF, text="四"), result(OFF, decision="decline", unsure=True)),
    trial(case(decision="harmless", text="五"), result(decision="decline")),
]


@pytest.fixture
def report():
    return Report.of(TRIALS).to_dict()


def test_overall(report):
    names = "cases", "intent", "exact", "direct", "wrong", "needs_llm", "top_intent"
    assert [report[name] for name in names] == [5, 0.5, 0.6, 0.4, 1, 0.4, 0.75]
    assert report["intervals"]["intent"] == [0.15, 0.85]
    assert report["latency_ms"] == {"parse": {"p50": 1, "p95": 9, "p99": 9, "max": 9}}
    assert [(miss["text"], miss["grade"]) for miss in report["misses"]] == [
        ("二", "wrong"),
        ("四", "miss"),
        ("三", "indirect"),
    ]


def test_groups(report):
    def sizes(key):
        return {name: (scores["cases"], scores["wrong"]) for name, scores in report[key].items()}

    assert sizes("by_tag") == {"plain": (2, 1), "untagged": (3, 0)}
    assert sizes("by_tier") == {"model": (2, 1), "rule": (3, 0)}
    assert sizes("by_intent") == {"HassTurnOn": (2, 1), "HassTurnOff": (2, 0)}


def test_intents_and_their_confusion(report):
    assert [report["intents"]["HassTurnOn"][name] for name in ("precision", "recall", "f1")] == [1, 0.5, 0.6667]
    assert {(cell["labelled"], cell["got"]): cell["cases"] for cell in report["confusion"]} == {
        ("HassTurnOn", "HassTurnOn"): 1,
        ("HassTurnOn", "HassTurnOff"): 1,
        ("HassTurnOff", "HassTurnOff"): 1,
        ("HassTurnOff", "unknown"): 1,
    }


def test_calibration_and_risk(report):
    assert [(b["confidence"], b["cases"], b["intent"]) for b in report["calibration"]] == [(0.58, 2, 0.5), (0.95, 1, 1)]
    assert report["calibration_error"] == pytest.approx((2 * 0.08 + 0.05) / 3)
    assert [(p["threshold"], p["coverage"], p["risk"], p["wrong"]) for p in report["risk_coverage"]] == [
        (0.95, 0.3333, 0, 0),
        (0.59, 0.6667, 0, 0),
        (0.57, 1, 0.3333, 1),
    ]


def test_slots_count_each_value_and_not_what_labels_leave_out():
    slots = Report.of(
        [
            trial(case(frame("play", singer=["甲", "乙"])), result(frame("play", singer="甲", singer_name="甲"))),
            trial(case(frame("clean", area="客厅")), result(frame("clean", area="厨房"))),
            trial(case(ON), result(frame("HassTurnOn", "light.a", "light.b", area="客厅"))),
        ]
    ).slots
    assert {name: (tally.labelled, tally.answered, tally.both) for name, tally in slots.items()} == {
        "singer": (2, 1, 1),
        "area": (1, 1, 0),
        "targets": (1, 2, 1),
    }


def test_changes_follow_cases_wherever_they_move(report, tmp_path):
    (tmp_path / "earlier.json").write_text(json.dumps(report))
    relabelled = trial(case(decision="decline", text="四"), TRIALS[3].result)
    now = [TRIALS[2], relabelled, trial(TRIALS[1].case, result(ON)), trial(TRIALS[0].case, result(ON, unsure=True))]
    against = Report.of(now, earlier=read_grades(tmp_path / "earlier.json")).to_dict()["against"]
    assert [(c["text"], c["was"], c["grade"]) for c in against["mended"]] == [("二", "wrong", "direct")]
    assert [(c["text"], c["was"], c["grade"]) for c in against["broke"]] == [("一", "direct", "indirect")]
    assert (against["added"], against["removed"]) == (1, 2)


def test_a_repeated_case_keeps_each_grade():
    grades = Report.of([trial(case(ON), result(ON)), trial(case(ON), result(OFF))]).to_dict()["grades"]
    assert list(grades.values()) == ["direct", "wrong"]


@pytest.mark.parametrize(("text", "cause"), [('{"version": 2}', "version 2 is newer"), ("[1]", "is not a report")])
def test_an_earlier_report_that_cannot_be_used(tmp_path, text, cause):
    (tmp_path / "earlier.json").write_text(text)
    with pytest.raises(FileError, match=cause):
        read_grades(tmp_path / "earlier.json")


def test_the_terminal_gets_no_escape_codes_from_a_case():
    text = terminal.render(Report.of([trial(case(ON, text="关\x1b[2J\n灯", tags=("\x1b[1m",)), result(OFF))]))
    assert "\x1b" not in text
    assert r"关\x1b[2J\n灯" in text


def test_the_terminal_says_how_many_misses_it_leaves_out():
    report = Report.of([TRIALS[1]] * 25)
    assert "and 5 more" in terminal.render(report)
    assert terminal.render(report, all_misses=True).count("wrong  二") == 25
