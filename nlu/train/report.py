"""What `nlu train` says of its work."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from nlu.model import UNKNOWN
from nlu.train.calibration import Outcome, calibration_error
from nlu.train.training import Training

_ENOUGH_EXAMPLES = 10
_GOOD_F1 = 0.7


def summarise(training: Training) -> dict[str, Any]:
    """Every score in it is cross-validated."""
    outcomes, model = training.outcomes, training.model
    return {
        "examples": len(outcomes),
        "folds": training.folds,
        "intent": round(sum(outcome.guessed == outcome.labelled for outcome in outcomes) / len(outcomes), 4),
        "slot_f1": None if training.slot_f1 is None else round(training.slot_f1, 4),
        "calibration_error": round(calibration_error(outcomes), 4),
        "sure_above": model.sure_above,
        "risk_coverage": [{key: round(value, 4) for key, value in asdict(point).items()} for point in training.curve],
        "class_slots": sorted({slot for label in model.labels for slot in label.slots}),
        "tagged_slots": model.tagger.slots if model.tagger else [],
        "intents": dict(_by_intent(outcomes)),
        "notes": training.notes,
    }


def describe(summary: dict[str, Any]) -> Iterator[str]:
    """A summary as lines for people."""
    intents = summary["intents"]
    yield f"Examples: {summary['examples']:,}. Intents: {len(intents.keys() - {UNKNOWN})}."
    for key, title in ("class_slots", "Slots learned with the intent"), ("tagged_slots", "Slots tagged in the text"):
        if summary[key]:
            yield f"{title}: {', '.join(summary[key])}"
    yield from summary["notes"]

    yield f"\nCross-validated, {summary['folds']} folds"
    yield f"  intent accuracy    {summary['intent']:6.1%}"
    if summary["slot_f1"] is not None:
        yield f"  slot F1            {summary['slot_f1']:6.1%}"
    yield f"  calibration error  {summary['calibration_error']:6.1%}"

    yield "\n  confidence  coverage    risk"
    for point in summary["risk_coverage"]:
        mark = "  <- acts above this" if point["threshold"] == summary["sure_above"] else ""
        yield f"  {point['threshold']:10.2f}  {point['coverage']:8.1%}  {point['risk']:6.1%}{mark}"

    if weak := sorted((scores["f1"], intent) for intent, scores in intents.items() if scores["needs_examples"]):
        yield "\nThese intents need more examples\n  examples      F1  intent"
    for f1, intent in weak:
        rival = f" (taken for {intents[intent]['taken_for']})" if intents[intent]["taken_for"] else ""
        yield f"  {intents[intent]['examples']:8,}  {f1:6.1%}  {intent}{rival}"


def _by_intent(outcomes: Sequence[Outcome]) -> Iterator[tuple[str, dict[str, Any]]]:
    labelled = Counter(outcome.labelled for outcome in outcomes)
    guessed = Counter(outcome.guessed for outcome in outcomes)
    confusion = Counter((outcome.labelled, outcome.guessed) for outcome in outcomes)
    rivals = {intent: guess for (intent, guess), _ in reversed(confusion.most_common()) if guess != intent}
    for intent, examples in sorted(labelled.items()):
        f1 = 2 * confusion[intent, intent] / (examples + guessed[intent])
        weak = examples < _ENOUGH_EXAMPLES or f1 < _GOOD_F1
        yield (
            intent,
            {"examples": examples, "f1": round(f1, 4), "taken_for": rivals.get(intent), "needs_examples": weak},
        )
