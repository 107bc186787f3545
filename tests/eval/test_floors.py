"""Accuracy on the project's own sets may not drop. Raise a floor when it rises."""

from pathlib import Path

import pytest

from nlu import Engine
from nlu.cases import read_cases
from nlu.eval.figures import Scores
from nlu.eval.running import run

EVAL = Path(__file__).parents[2] / "eval"


@pytest.mark.parametrize(
    ("files", "sites", "exact", "direct"),
    [
        ("cases/*.jsonl", "sites", 1.0, 1.0),
        ("traps/*.jsonl", "sites", 0.982, 0.901),
        ("rounds/fleet-?.jsonl", "rounds/sites", 0.993, 0.985),
        ("rounds/home-?.jsonl", "rounds/sites", 0.991, 0.976),
        ("rounds/*-dialogs-?.jsonl", "rounds/sites", 0.988, 0.978),
    ],
)
def test_accuracy_holds_and_nothing_is_wrong(files, sites, exact, direct):
    engine = Engine(EVAL / sites)
    trials = [trial for file in sorted(EVAL.glob(files)) for trial in run(read_cases(file), engine)]
    scores = Scores.of(trials)
    assert [trial.case.text for trial in trials if trial.judgement.wrong] == []
    assert scores.exact.value >= exact
    assert scores.direct.value >= direct
