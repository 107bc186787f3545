"""A report as tables of text, which the terminal and the page both show."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from nlu.eval.figures import Cutoff, Scores, calibration_error
from nlu.eval.report import Report
from nlu.eval.shares import Tally
from nlu.eval.trial import Trial
from nlu.result import Frame

_THRESHOLDS = (0.99, 0.95, 0.9, 0.8, 0.7, 0.6, 0.5, 0.3, 0.0)


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def overall(report: Report) -> Table:
    scores = report.overall
    rows = [
        ("intent", scores.intent, "the intents are the labelled ones"),
        ("exact", scores.exact, "so are slots, targets and decision"),
        ("direct", scores.direct, "exact, sure, no extra confirmation"),
        ("wrong", scores.wrong, "made a change that was not asked for"),
        ("needs LLM", scores.needs_llm, "the local tiers were unsure"),
        ("top intent", report.top_intent, "the ranking's best, whatever the decision"),
        ("slot F1", report.all_slots.f1, "over all labelled slots"),
    ]
    title = f"{scores.cases:,} {'case' if scores.cases == 1 else 'cases'}"
    return Table(title, ("figure", "value (95% interval)", "meaning"), [row for row in rows if row[1].total])


def scores_by(report: Report, key: str) -> Table:
    def row(name: str, scores: Scores) -> Sequence[object]:
        return name, scores.cases, scores.intent, scores.exact, scores.direct, scores.wrong.hits

    header = key, "cases", "intent", "exact", "direct", "wrong"
    return Table(f"By {key}", header, [row(*group) for group in report.by[key].items()])


def tallies(key: str, tallied: dict[str, Tally]) -> Table:
    rows = [(name, tally.labelled, tally.precision, tally.recall, tally.f1) for name, tally in tallied.items()]
    return Table(f"Precision and recall by {key}", (key, "labelled", "precision", "recall", "F1"), rows)


def calibration(report: Report) -> Table:
    rows = [(f"{bin.confidence:.2f}", bin.right.total, bin.right) for bin in report.calibration]
    title = f"Calibration: mean error {calibration_error(report.calibration) or 0:.3f}"
    return Table(title, ("mean confidence", "answers", "intent"), rows)


def risk_coverage(curve: Sequence[Cutoff]) -> Table:
    """The points of the curve that are nearest above some round thresholds."""
    reached = (next((p for p in reversed(curve) if p.threshold >= threshold), None) for threshold in _THRESHOLDS)
    rows = [(f"{p.threshold:.2f}", p.coverage, p.risk, p.wrong) for p in dict.fromkeys(reached) if p]
    return Table("Risk and coverage", ("confidence from", "answers kept", "not exact", "wrong"), rows)


def latency(report: Report) -> Table:
    rows = [(kind, *(f"{ms:.2f}" for ms in times.values())) for kind, times in report.latency.items()]
    return Table("Latency in milliseconds", ("call", "p50", "p95", "p99", "max"), rows)


def breakdowns(report: Report) -> list[Table]:
    by = [scores_by(report, key) for key in report.by]
    return [*by, tallies("intent", report.intents), tallies("slot", report.slots)]


def describe_label(trial: Trial) -> str:
    case = trial.case
    if case.entity:
        return f"{case.entity.kind} {' or '.join(map(_value, case.entity.any_of))}"
    return " ".join([case.decision, *map(_frame, case.frames)])


def describe_answer(trial: Trial) -> str:
    result = trial.result
    if result is None:
        return f"error: {trial.reply}"
    if trial.case.entity:
        return ", ".join(f"{entity.kind} {_value(entity.value)}" for entity in result.entities) or "no value"
    how = f"({result.source}, {result.confidence:.2f}{', unsure' if result.unsure else ''})"
    return " ".join([result.decision, *map(_frame, result.frames), how])


def describe_changes(report: Report) -> str:
    if not (changes := report.changes):
        return ""
    return (
        f"Since the earlier report: {len(changes.mended):,} mended, {len(changes.broke):,} broke, "
        f"{changes.added:,} added, {changes.removed:,} removed"
    )


def _frame(frame: Frame) -> str:
    slots = [f"{slot}={_value(value)}" for slot, value in frame.slots.items()]
    return f"{frame.intent}({', '.join([*slots, *frame.targets])})"


def _value(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
