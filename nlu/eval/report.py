"""Everything that one evaluation found, and its JSON."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from nlu.cases import Case
from nlu.eval import figures
from nlu.eval.changes import FORMAT_VERSION, Change, Changes, case_ids
from nlu.eval.figures import Bin, Cutoff, Scores
from nlu.eval.judge import GRADES, Grade
from nlu.eval.shares import Share, Tally
from nlu.eval.trial import Trial

Json = dict[str, Any]


@dataclass(frozen=True)
class Report:
    trials: Sequence[Trial]
    seen_in_training: Sequence[Case]
    earlier: Mapping[str, Grade] | None
    overall: Scores
    top_intent: Share
    by: dict[str, dict[str, Scores]]
    """Scores by intent, by tag and by tier."""
    intents: dict[str, Tally]
    slots: dict[str, Tally]
    confusion: Counter[tuple[str, str]]
    calibration: list[Bin]
    risk_coverage: list[Cutoff]
    latency: dict[str, dict[str, float]]
    misses: list[Trial]
    """Every trial that is not direct, the worst first."""

    @classmethod
    def of(
        cls, trials: Sequence[Trial], seen_in_training: Sequence[Case] = (), earlier: Mapping[str, Grade] | None = None
    ) -> "Report":
        misses = (trial for trial in trials if not trial.judgement.direct)
        return cls(
            trials,
            seen_in_training,
            earlier,
            overall=Scores.of(trials),
            top_intent=figures.top_intent(trials),
            by={
                "intent": figures.scores_by(trials, figures.labelled_intents),
                "tag": figures.scores_by(trials, lambda trial: trial.case.tags[:1] or ["untagged"]),
                "tier": figures.scores_by(trials, lambda trial: [trial.result.source if trial.result else "error"]),
            },
            intents=figures.intent_tallies(trials),
            slots=figures.slot_tallies(trials),
            confusion=figures.confusion(trials),
            calibration=figures.calibration(trials),
            risk_coverage=figures.risk_coverage(trials),
            latency=figures.latency(trials),
            misses=sorted(misses, key=lambda trial: GRADES.index(trial.judgement.grade)),
        )

    @property
    def all_slots(self) -> Tally:
        return sum(self.slots.values(), Tally())

    @cached_property
    def changes(self) -> Changes | None:
        return None if self.earlier is None else Changes.between(self.earlier, self._by_id)

    @cached_property
    def _by_id(self) -> dict[str, Trial]:
        return dict(zip(case_ids([trial.case for trial in self.trials]), self.trials, strict=True))

    @property
    def overlap_warning(self) -> str | None:
        if not (seen := self.seen_in_training):
            return None
        return (
            f"{len(seen):,} of {len(self.trials):,} cases are also in the training data, so the figures may flatter. "
            f"The first is at {seen[0].where}."
        )

    def to_dict(self) -> Json:
        return {
            "version": FORMAT_VERSION,
            **_scores(self.overall, top_intent=self.top_intent, slot_f1=self.all_slots.f1),
            "in_training": len(self.seen_in_training),
            "latency_ms": self.latency,
            **{f"by_{key}": {name: _scores(s) for name, s in groups.items()} for key, groups in self.by.items()},
            "intents": {name: _tally(tally) for name, tally in self.intents.items()},
            "slots": {name: _tally(tally) for name, tally in self.slots.items()},
            "confusion": [{"labelled": a, "got": b, "cases": n} for (a, b), n in sorted(self.confusion.items())],
            "calibration_error": _rounded(figures.calibration_error(self.calibration)),
            "calibration": [
                {"confidence": _rounded(bin.confidence), "cases": bin.right.total, **_shares(intent=bin.right)}
                for bin in self.calibration
            ],
            "risk_coverage": [
                {
                    "threshold": point.threshold,
                    "wrong": point.wrong,
                    **_shares(coverage=point.coverage, risk=point.risk),
                }
                for point in self.risk_coverage
            ],
            **({"against": _changes(self.changes)} if self.changes else {}),
            "misses": [_miss(trial) for trial in self.misses],
            "grades": {id: trial.judgement.grade for id, trial in self._by_id.items()},
        }


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)


def _shares(**shares: Share) -> Json:
    intervals = {name: [round(end, 4) for end in share.interval] for name, share in shares.items() if share.total}
    return {name: _rounded(share.value) for name, share in shares.items()} | {"intervals": intervals}


def _scores(scores: Scores, **more: Share) -> Json:
    shares = {name: getattr(scores, name) for name in ("intent", "exact", "direct", "wrong", "needs_llm")}
    return {"cases": scores.cases, **_shares(**shares, **more), "wrong": scores.wrong.hits}


def _tally(tally: Tally) -> Json:
    return {"labelled": tally.labelled, **_shares(precision=tally.precision, recall=tally.recall, f1=tally.f1)}


def _changes(changes: Changes) -> Json:
    def listed(group: list[Change]) -> list[Json]:
        return [_miss(change.trial) | {"was": change.was} for change in group]

    mended, broke = listed(changes.mended), listed(changes.broke)
    return {"mended": mended, "broke": broke, "added": changes.added, "removed": changes.removed}


def _miss(trial: Trial) -> Json:
    case, result = trial.case, trial.result
    label: Json = {"decision": case.decision, "frames": [frame.to_dict() for frame in case.frames]}
    got = result.to_dict() if result else {"error": trial.reply}
    shown = ("entities", "error") if case.entity else ("decision", "frames", "source", "unsure", "confidence", "error")
    return {
        "grade": trial.judgement.grade,
        "text": case.text,
        "where": case.where,
        "label": {"entity": asdict(case.entity)} if case.entity else label,
        "got": {key: got[key] for key in shown if key in got},
    }
