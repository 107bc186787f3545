"""Training from top to bottom: cross-validate, calibrate, fit on everything, and write."""

import os
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from scipy.special import softmax

from nlu.cases import Case
from nlu.engine import Engine
from nlu.errors import FileError, InputError, LimitError, UnknownTenantError
from nlu.files import read_text
from nlu.model import UNKNOWN, Model
from nlu.model.clues import normalise
from nlu.model.model import MODEL_FILE, fingerprint
from nlu.train.calibration import Outcome, Point, choose_threshold, fit_sharpness, risk_coverage
from nlu.train.crf import fit_tagger, said_values
from nlu.train.examples import Example, Notes, View, make_examples
from nlu.train.linear import FOR_PLAIN_TEXT, FOR_ROLES, Design, Floats, Indexes

_MOST_LABELS = 500  # memory grows with labels times features
_LARGE = 4_000
"""From this many examples on, fewer folds say as much."""


@dataclass(frozen=True)
class Training:
    """A model, and how models like it did on examples that they had not seen."""

    model: Model
    folds: int
    outcomes: list[Outcome]
    curve: list[Point]
    slot_f1: float | None
    notes: list[str]
    """What was not learned from, and why."""


def train(cases: Iterable[Case], engine: Engine, *, sees_site: bool, risk: float) -> Training:
    """With `sees_site`, each case is read on its site. `risk` is the share of sure guesses that may err."""
    language, notes = engine.reader(engine.sites[0].tenant_id).language, Notes()
    view = partial(_site_view if sees_site else _plain_view, engine)
    examples = make_examples(cases, view, language.rulebook.intents, language.vocabulary.slots, notes)
    if all(example.intent == UNKNOWN for example in examples):
        raise InputError("there is nothing to learn: no case is one command with an intent")
    if (count := len({example.label for example in examples})) > _MOST_LABELS:
        raise LimitError(f"the cases have {count:,} different labels, more than the limit of {_MOST_LABELS}")
    lists_unknown = any(example.intent == UNKNOWN for example in examples)
    everything = [*examples, *_background(examples, view, engine.sites[0].tenant_id)]
    design = Design(everything, FOR_ROLES if sees_site else FOR_PLAIN_TEXT)
    folds = _folds(everything, 3 if len(examples) >= _LARGE else 5)

    scores = np.zeros((len(everything), len(design.labels)))
    for seen, held_out in _splits(folds):
        scores[held_out] = design.scores(design.fit(seen), held_out)
    sharpness = fit_sharpness(scores, design.targets)
    outcomes = _outcomes(design, scores[: len(examples)] * sharpness, lists_unknown)
    curve = risk_coverage(outcomes, UNKNOWN)

    model = Model(
        classifier=design.classifier(design.fit(np.arange(len(everything))), sharpness, lists_unknown),
        tagger=fit_tagger(examples),
        sure_above=choose_threshold(curve, risk),
        sees_site=sees_site,
        fingerprints=array("Q", sorted({fingerprint(example.text) for example in examples})),
    )
    slot_f1 = _slot_f1(examples, folds[: len(examples)], outcomes) if model.tagger else None
    lines = notes.lines()
    if curve[-1].risk > risk:
        lines.append(f"No threshold keeps the risk under {risk:.1%}, so the highest is used.")
    return Training(model, int(folds.max()) + 1, outcomes, curve, slot_f1, lines)


def write_model(model: Model, pack: Path) -> Path:
    """Replaces the pack's model in one step, and leaves the rest of the pack alone."""
    path = pack / MODEL_FILE
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(model.to_bytes())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {error.strerror}") from None
    return path


def _plain_view(engine: Engine, case: Case) -> tuple[str, Sequence[str]]:
    return engine.reader(engine.sites[0].tenant_id).language.vocabulary.normalise(case.text).plain, ()


def _site_view(engine: Engine, case: Case) -> tuple[str, Sequence[str]]:
    try:
        return engine.reader(case.tenant_id).view(case.text)
    except UnknownTenantError as error:
        raise FileError(f"{case.where}: {error}") from None


def _background(examples: Sequence[Example], view: View, tenant_id: str | None) -> Iterator[Example]:
    """Talk about nothing in particular. Without it, a file of two intents would take every sentence for one of them."""
    own = {fingerprint(example.text) for example in examples}
    for text in read_text(Path(__file__).with_name("background.txt")).split():
        if fingerprint(text) not in own:
            seen, roles = view(Case(text=text, tenant_id=tenant_id))
            yield Example(seen, tuple(roles), UNKNOWN, "{}", text)


def _folds(examples: Sequence[Example], count: int) -> Indexes:
    """Each label is dealt evenly over the folds. Examples that look the same share one, or they would flatter."""
    dealt: dict[str, int] = {}
    for example in sorted(examples, key=lambda example: (example.label, fingerprint(example.text))):
        dealt.setdefault(example.view, len(dealt) % count)
    return np.array([dealt[example.view] for example in examples])


def _splits(folds: Indexes) -> Iterator[tuple[Indexes, Indexes]]:
    return ((np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)) for fold in np.unique(folds))


def _outcomes(design: Design, scores: Floats, lists_unknown: bool) -> list[Outcome]:
    intents = [intent for intent, _ in design.labels]
    listed = np.array([lists_unknown or intent != UNKNOWN for intent in intents])
    confidences = softmax(scores, axis=1)
    guesses = np.where(listed, confidences, -1).argmax(axis=1)
    return [
        Outcome(intents[target], intents[guess], float(row[guess]), bool(guess == target))
        for target, guess, row in zip(design.targets, guesses, confidences, strict=False)
    ]


def _slot_f1(examples: Sequence[Example], folds: Indexes, outcomes: Sequence[Outcome]) -> float:
    """Whole values, tagged for the intent that was guessed. A large file gets a quick tagger and one fold, for time."""
    right = counted = 0
    large = len(examples) >= _LARGE
    for seen, held_out in list(_splits(folds))[: 1 if large else None]:
        tagger = fit_tagger([examples[row] for row in seen], quick=large)
        for row in (row for row in held_out if examples[row].taggable):
            slots = tagger.tag(examples[row].text, outcomes[row].guessed) if tagger else {}
            found = Counter(
                (normalise(words).plain, slot)
                for slot, value in slots.items()
                for words in (value if isinstance(value, list) else [value])
            )
            labelled = Counter(said_values(examples[row]))
            right += (found & labelled).total()
            counted += found.total() + labelled.total()
    return 2 * right / max(counted, 1)
