"""The tagger's weights: four CRFs that see different things, summed into one.

- The first sees everything, and learns to trust values that it knows.
- The second is not told which values are known, so it has to learn from the words around them.
- The third only learns where slots begin and end, which lets a rare slot borrow from the common ones.
- The fourth only learns which slot a character is in, so that its place in a value does not split the evidence.
"""

import ctypes
import random
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pycrfsuite

from nlu.model.clues import KNOWN, KNOWN_LENGTHS, character_features, normalise, places
from nlu.model.table import Table
from nlu.model.tagger import OUTSIDE, Tagger, tags_of
from nlu.train.examples import Example

_SCALE = 16  # only the order of paths matters, so the weights may be as large as the table keeps precisely
_SMALLEST_WEIGHT = 0.01
_FEW_VALUES = 100
_MOST_INVENTED = 300
_IDEOGRAPHS = range(0x4E00, 0x9FA6)


@dataclass(frozen=True)
class _Member:
    share: float
    algorithm: str
    settings: dict[str, float]
    simplify: Callable[[str], str]
    """A tag as this member learns it."""
    blind_to: tuple[str, ...] = ()


_ONLINE = {"max_iterations": 8, "c": 0.05}
_BATCH = {"max_iterations": 45, "c1": 0.02, "c2": 0.1}
_MEMBERS = (
    _Member(1.0, "pa", _ONLINE, lambda tag: tag),
    _Member(1.0, "pa", _ONLINE, lambda tag: {"S": "B", "E": "I"}.get(tag[0], tag[0]) + tag[1:], (KNOWN,)),
    _Member(0.5, "lbfgs", _BATCH, lambda tag: tag[0], ("intent ",)),
    _Member(0.3, "lbfgs", _BATCH, lambda tag: tag[1:]),
)


def fit_tagger(examples: Sequence[Example], *, quick: bool = False) -> Tagger | None:
    """None when no example has a free-text slot. A `quick` one is the first CRF alone, about a point of F1 worse."""
    slots_by_intent: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        for _, _, slot in example.spans:
            slots_by_intent[example.intent].add(slot)
    examples = [example for example in examples if example.taggable and example.intent in slots_by_intent]
    if not examples:
        return None

    slots = sorted(set().union(*slots_by_intent.values()))
    values: dict[str, Counter[str]] = defaultdict(Counter)
    for example in examples:
        for words, slot in said_values(example):
            values[words][slot] += 1
    invented = _with_new_values(examples) if len(values) < _FEW_VALUES else ()
    rows = _summed_weights(_MEMBERS[:1] if quick else _MEMBERS, _Corpus([*examples, *invented], values), tags_of(slots))
    return Tagger(
        slots=slots,
        slots_by_intent={intent: sorted(used) for intent, used in sorted(slots_by_intent.items())},
        known_values={w: used.most_common(1)[0][0] for w, used in sorted(values.items()) if len(w) in KNOWN_LENGTHS},
        table=Table.of(len(tags_of(slots)), rows),
    )


def said_values(example: Example) -> list[tuple[str, str]]:
    """Each free-text value, normalised, with its slot."""
    text = normalise(example.text).plain
    return [(text[start:end], slot) for start, end, slot in example.spans]


def _with_new_values(examples: Sequence[Example]) -> Iterator[Example]:
    """Copies in which the values are nonsense. A small file repeats a few values, which would be learned by heart."""
    chance = random.Random(0)
    filled = [example for example in examples if example.spans]
    for example in chance.sample(filled, min(len(filled), _MOST_INVENTED)):
        original, text, spans, done = normalise(example.text).plain, "", [], 0
        for start, end, slot in example.spans:
            text += original[done:start]
            words = original[start:end]
            if chance.random() < 1 / len(example.spans):
                words = "".join(map(chr, chance.choices(_IDEOGRAPHS, k=len(words) + chance.choice((0, 0, 1, 2)))))
            spans.append((len(text), len(text) + len(words), slot))
            text, done = text + words, end
        yield replace(example, text=text + original[done:], spans=tuple(spans))


class _Corpus:
    """Features go to crfsuite as numbers, since its dump of a model cannot hold every character."""

    def __init__(self, examples: Sequence[Example], values: dict[str, Counter[str]]) -> None:
        numbers: dict[str, str] = {}
        self.sequences = []
        for example in examples:
            text = normalise(example.text).plain
            known = partial(_known_to_others, values, said_values(example))
            rows = [
                [numbers.setdefault(feature, str(len(numbers))) for feature in row]
                for row in character_features(text, example.intent, known)
            ]
            self.sequences.append((rows, _tags(len(text), example)))
        self.features = {number: feature for feature, number in numbers.items()}


def _known_to_others(values: dict[str, Counter[str]], own: list[tuple[str, str]], words: str) -> str | None:
    """An example does not know its own values, or the tagger would never learn to find a new one."""
    if words not in values:
        return None
    others = values[words] - Counter(slot for own_words, slot in own if own_words == words)
    return others.most_common(1)[0][0] if others else None


def _tags(length: int, example: Example) -> list[str]:
    tags = [OUTSIDE] * length
    for start, end, slot in example.spans:
        tags[start:end] = [place + slot for place in places(end - start)]
    return tags


def _summed_weights(members: Sequence[_Member], corpus: _Corpus, tags: list[str]) -> dict[str, dict[int, float]]:
    rows: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for member in members:
        for feature, column, weight in _member_weights(member, corpus, tags):
            rows[feature][column] += member.share * weight
    return {
        feature: {column: weight * _SCALE for column, weight in row.items() if abs(weight) >= _SMALLEST_WEIGHT}
        for feature, row in rows.items()
    }


def _member_weights(member: _Member, corpus: _Corpus, tags: list[str]) -> Iterator[tuple[str, int, float]]:
    """Each weight, once for every tag that the member's simpler tag stands for."""
    simpler = list(map(member.simplify, tags))
    names = {tag: str(simpler.index(simple)) for tag, simple in zip(tags, simpler, strict=True)}
    columns = {name: [column for column, tag in enumerate(tags) if names[tag] == name] for name in names.values()}
    hidden = {number for number, feature in corpus.features.items() if feature.startswith(member.blind_to)}

    trainer = pycrfsuite.Trainer(member.algorithm, member.settings, verbose=False)
    for rows, labelled in corpus.sequences:
        trainer.append([[number for number in row if number not in hidden] for row in rows], map(names.get, labelled))
    states, transitions = _train(trainer)
    for (number, name), weight in states.items():
        yield from ((corpus.features[number], column, weight) for column in columns[name])
    for (before, name), weight in transitions.items():
        yield from ((f"after {tags[i]}", column, weight) for i in columns[before] for column in columns[name])


def _train(trainer: pycrfsuite.Trainer) -> tuple[dict[tuple[str, str], float], dict[tuple[str, str], float]]:
    # crfsuite shuffles with the C library's rand(), and has no seed of its own.
    ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).srand(1)
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder, "crf"))
        trainer.train(path)
        reader = pycrfsuite.Tagger()
        with reader.open(path):
            model = reader.info()
    return model.state_features, model.transitions
