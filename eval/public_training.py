"""`nlu train` beside TF-IDF with a linear SVM and a plain CRF, on public Chinese sets.

    python eval/public_training.py FOLDER

FOLDER holds NAME-train.jsonl and NAME-dev.jsonl, in the short form, for each set: massive and cais, say.
A pack is scored by the top of `ranking`. Slot F1 is over whole values.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import pycrfsuite
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from nlu.cases import Case, read_cases
from nlu.engine import Engine
from nlu.result import Slots

Values = Counter[tuple[str, str]]
Guess = tuple[str, Values]


def values_of(slots: Slots) -> Values:
    return Counter((slot, one) for slot, value in slots.items() for one in (value if type(value) is list else [value]))


def tingdong(training: Path, cases: list[Case], scratch: Path) -> list[Guess]:
    command = [sys.executable, "-m", "nlu", "train", str(training), "--out", str(scratch)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    engine = Engine(packs=[scratch])
    rankings = [engine.parse(case.text).ranking for case in cases]
    return [(ranking[0].intent, values_of(ranking[0].slots)) if ranking else ("", Counter()) for ranking in rankings]


def baseline(training: Path, cases: list[Case], scratch: Path) -> list[Guess]:
    examples, texts = read_cases(training), [case.text for case in cases]
    tfidf = TfidfVectorizer(analyzer="char", ngram_range=(1, 3), sublinear_tf=True)
    classifier = make_pipeline(tfidf, LinearSVC(random_state=0))
    classifier.fit([example.text for example in examples], [example.frames[0].intent for example in examples])

    trainer = pycrfsuite.Trainer("lbfgs", {"c1": 0.02, "c2": 0.1, "max_iterations": 100}, verbose=False)
    for example in examples:
        trainer.append(windows(example.text), bio_tags(example))
    trainer.train(str(scratch / "crf"))
    tagger = pycrfsuite.Tagger()
    with tagger.open(str(scratch / "crf")):
        values = [tagged_values(text, tagger.tag(windows(text))) for text in texts]
    return list(zip(classifier.predict(texts), values, strict=True))


def windows(text: str) -> list[list[str]]:
    """The characters and pairs of characters within two of each."""
    padded = f"^^{text}$$"
    places = [(start, start + size) for size in (1, 2) for start in range(6 - size)]
    return [[f"{start} {padded[at + start : at + end]}" for start, end in places] for at in range(len(text))]


def bio_tags(case: Case) -> list[str]:
    tags = ["O"] * len(case.text)
    for slot, words in values_of(case.frames[0].slots):
        if (start := case.text.find(words)) >= 0:
            tags[start : start + len(words)] = [f"B{slot}"] + [f"I{slot}"] * (len(words) - 1)
    return tags


def tagged_values(text: str, tags: list[str]) -> Values:
    found: list[tuple[str, str]] = []
    for character, tag, before in zip(text, tags, ["O", *tags], strict=False):
        if tag[0] == "I" and tag[1:] == before[1:]:
            found[-1] = (tag[1:], found[-1][1] + character)
        elif tag != "O":
            found.append((tag[1:], character))
    return Counter(found)


def scores(cases: list[Case], guesses: list[Guess]) -> tuple[str, str]:
    intents = right = counted = 0
    for case, (intent, values) in zip(cases, guesses, strict=True):
        labelled = values_of(case.frames[0].slots)
        intents += intent == case.frames[0].intent
        right += (values & labelled).total()
        counted += values.total() + labelled.total()
    return f"{intents / len(cases):.1%}", f"{2 * right / counted:.1%}" if counted else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--split", default="dev", help="the split to score on (default: dev)")
    arguments = parser.parse_args()
    sets = sorted(arguments.folder.glob("*-train.jsonl"))
    if not sets:
        parser.error(f"{arguments.folder} holds no NAME-train.jsonl")

    print("| set | system | intent | slot F1 | seconds |\n| --- | --- | --- | --- | --- |")
    for training in sets:
        name = training.name.removesuffix("-train.jsonl")
        cases = read_cases(training.with_name(f"{name}-{arguments.split}.jsonl"))
        for system in (baseline, tingdong):
            started = time.monotonic()
            with tempfile.TemporaryDirectory() as scratch:
                intent, slot_f1 = scores(cases, system(training, cases, Path(scratch)))
            print(
                f"| {name} | {system.__name__} | {intent} | {slot_f1} | {time.monotonic() - started:.0f} |", flush=True
            )


if __name__ == "__main__":
    main()
