"""The figures that a set of trials gives."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean

from nlu.cases import Case
from nlu.eval.judge import answered, comparable, labelled
from nlu.eval.shares import Count, Share, Tally
from nlu.eval.trial import Trial
from nlu.result import Frame, Intent

NO_INTENT = Intent.UNKNOWN.value
_SAID_BY_TARGETS = ("name", "area", "floor", "domain", "device_class")
_BINS = 10
_THRESHOLD_STEPS = 100


@dataclass(frozen=True)
class Scores:
    cases: int
    intent: Share
    exact: Share
    direct: Share
    wrong: Count
    needs_llm: Share
    """The local tiers were unsure, whether or not there was an LLM to ask."""

    @classmethod
    def of(cls, trials: Sequence[Trial]) -> "Scores":
        judgements = [trial.judgement for trial in trials]
        results = [trial.result for trial in trials if trial.result and not trial.case.entity]
        return cls(
            cases=len(trials),
            intent=Share.of(judgement.intent for judgement in judgements),
            exact=Share.of(judgement.exact for judgement in judgements),
            direct=Share.of(judgement.direct for judgement in judgements),
            wrong=Count.of(judgement.wrong for judgement in judgements),
            needs_llm=Share.of(result.unsure or result.source == "llm" for result in results),
        )


def scores_by(trials: Iterable[Trial], groups_of: Callable[[Trial], Iterable[str]]) -> dict[str, Scores]:
    groups: dict[str, list[Trial]] = defaultdict(list)
    for trial in trials:
        for name in groups_of(trial):
            groups[name].append(trial)
    return {name: Scores.of(group) for name, group in sorted(groups.items())}


def labelled_intents(trial: Trial) -> set[str]:
    """Empty where the label leaves the intent open."""
    return set() if trial.judgement.intent is None else _intents(labelled(trial.case))


def _intents(frames: list[Frame]) -> set[str]:
    return {str(frame.intent) for frame in frames} or {NO_INTENT}


def top_intent(trials: Iterable[Trial]) -> Share:
    """How often the top of the ranking is the one labelled intent, whatever the decision."""
    return Share.of(
        {trial.result.ranking[0].intent if trial.result and trial.result.ranking else NO_INTENT} == intents
        for trial in trials
        if len(intents := labelled_intents(trial)) == 1 and not trial.chatted
    )


def intent_tallies(trials: Iterable[Trial]) -> dict[str, Tally]:
    return _tallies(
        (Counter((name, "") for name in want), Counter((name, "") for name in _intents(answered(trial.result))))
        for trial in trials
        if (want := labelled_intents(trial))
    )


def slot_tallies(trials: Iterable[Trial]) -> dict[str, Tally]:
    """For each slot that some case labels. A case labelled `ask` is left out: its slots are not all there yet."""
    judged = (trial for trial in trials if trial.judgement.intent is not None and trial.case.decision != "ask")
    return {slot: tally for slot, tally in _tallies(map(_slot_values, judged)).items() if tally.labelled}


_Values = Counter[tuple[str, str]]
"""Names, each with a value."""


def _slot_values(trial: Trial) -> tuple[_Values, _Values]:
    labels = labelled(trial.case)
    want = Counter(_values(labels, trial.case))
    if trial.judgement.exact:  # whatever else it holds is forgiven
        return want, want
    implied = _SAID_BY_TARGETS if any(label.targets for label in labels) else ("targets",)
    have = Counter(_values(answered(trial.result), trial.case))
    return want, Counter({item: count for item, count in have.items() if item[0] not in implied or item in want})


def _values(frames: list[Frame], case: Case) -> Iterator[tuple[str, str]]:
    for frame in frames:
        for slot, value in (comparable(frame.slots, case) | {"targets": frame.targets}).items():
            several = isinstance(value, list) and all(isinstance(item, str) for item in value)
            for item in value if several else [value]:
                yield slot, str(item).removesuffix(".0")


def _tallies(pairs: Iterable[tuple[_Values, _Values]]) -> dict[str, Tally]:
    tallies: dict[str, Tally] = defaultdict(Tally)
    for want, have in pairs:
        for item in want.keys() | have.keys():
            tally = tallies[item[0]]
            tally.labelled += want[item]
            tally.answered += have[item]
            tally.both += min(want[item], have[item])
    return dict(sorted(tallies.items()))


def confusion(trials: Iterable[Trial]) -> Counter[tuple[str, str]]:
    """How often each labelled intent was answered with each intent."""
    counts: Counter[tuple[str, str]] = Counter()
    for trial in trials:
        if want := labelled_intents(trial):
            have = _intents(answered(trial.result))
            counts.update((name, name) for name in want & have)
            counts.update(zip_longest(sorted(want - have), sorted(have - want), fillvalue=NO_INTENT))
    return counts


@dataclass(frozen=True)
class Bin:
    """Answers of about the same confidence."""

    confidence: float
    right: Share


def calibration(trials: Iterable[Trial]) -> list[Bin]:
    """How often the intents were right, by tenths of confidence."""
    bins: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for confidence, trial in _commands(trials):
        if trial.judgement.intent is not None:
            bins[min(int(confidence * _BINS), _BINS - 1)].append((confidence, trial.judgement.intent))
    return [
        Bin(fmean(confidence for confidence, _ in answers), Share.of(right for _, right in answers))
        for _, answers in sorted(bins.items())
    ]


def calibration_error(bins: Sequence[Bin]) -> float | None:
    """The mean distance between confidence and accuracy, known as ECE."""
    total = sum(bin.right.total for bin in bins)
    return sum(abs(bin.confidence * bin.right.total - bin.right.hits) for bin in bins) / total if total else None


@dataclass(frozen=True)
class Cutoff:
    """What keeping only the answers of at least some confidence would give."""

    threshold: float
    coverage: Share
    risk: Share
    """Of those kept, the ones that are not exact."""
    wrong: int


def risk_coverage(trials: Iterable[Trial]) -> list[Cutoff]:
    """From the highest threshold down, in hundredths, with a point wherever more answers are kept."""
    steps: dict[int, list[Trial]] = defaultdict(list)
    for confidence, trial in _commands(trials):
        steps[math.floor(round(confidence * _THRESHOLD_STEPS, 6))].append(trial)
    total = sum(map(len, steps.values()))
    curve, kept, missed, wrong = [], 0, 0, 0
    for step, group in sorted(steps.items(), reverse=True):
        kept += len(group)
        missed += sum(not trial.judgement.exact for trial in group)
        wrong += sum(trial.judgement.wrong for trial in group)
        curve.append(Cutoff(step / _THRESHOLD_STEPS, Share(kept, total), Share(missed, kept), wrong))
    return curve


def _commands(trials: Iterable[Trial]) -> Iterator[tuple[float, Trial]]:
    """The trials whose answer names a command, with its confidence. A decline claims nothing to be confident of."""
    for trial in trials:
        if trial.result and answered(trial.result) and not trial.case.entity:
            yield trial.result.confidence, trial


def latency(trials: Sequence[Trial]) -> dict[str, dict[str, float]]:
    """Percentiles in milliseconds, for parses and for turns of a conversation."""
    percentiles = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1.0}
    return {
        kind: {name: round(1000 * times[math.ceil(share * len(times)) - 1], 3) for name, share in percentiles.items()}
        for kind, chatted in (("parse", False), ("chat", True))
        if (times := sorted(trial.seconds for trial in trials if trial.chatted == chatted))
    }
