"""Accuracy on the project's own sets may not drop. Raise a floor when it rises."""

from pathlib import Path

import pytest

from eval.templates import draw_cases
from nlu import Engine, Site
from nlu.cases import read_cases
from nlu.eval.figures import Scores
from nlu.eval.running import run

EVAL = Path(__file__).parents[2] / "eval"
STILL_WRONG = [
    "打扫三楼走廊，啊五楼，五楼走廊",
    "客厅空调开到三十度，电费你出啊",
    "车库门关起来哐当一声，整栋楼都听得见",
]


def trials_of(files, sites):
    engine = Engine(EVAL / sites)
    return [trial for file in sorted(EVAL.glob(files)) for trial in run(read_cases(file), engine)]


@pytest.mark.parametrize(
    ("files", "sites", "exact", "direct", "wrong"),
    [
        ("cases/*.jsonl", "sites", 1.0, 1.0, []),
        ("traps/*-[123].jsonl", "sites", 0.991, 0.925, []),
        ("traps/*-[45].jsonl", "sites", 0.954, 0.808, STILL_WRONG),
        ("rounds/fleet-?.jsonl", "rounds/sites", 0.996, 0.99, []),
        ("rounds/fleet-1?.jsonl", "rounds/sites", 0.989, 0.963, []),
        ("rounds/fleet-2?.jsonl", "rounds/sites", 0.985, 0.981, []),
        ("rounds/home-?.jsonl", "rounds/sites", 0.993, 0.979, []),
        ("rounds/home-[12]?.jsonl", "rounds/sites", 0.986, 0.962, []),
        ("rounds/*-dialogs-[1-5].jsonl", "rounds/sites", 0.991, 0.985, []),
        ("rounds/*-dialogs-6.jsonl", "rounds/sites", 0.986, 0.981, []),
    ],
)
def test_accuracy_holds_and_nothing_more_is_wrong(files, sites, exact, direct, wrong):
    trials = trials_of(files, sites)
    scores = Scores.of(trials)
    assert [trial.case.text for trial in trials if trial.judgement.wrong] == wrong
    assert scores.exact.value >= exact
    assert scores.direct.value >= direct


@pytest.mark.parametrize(
    ("name", "exact", "most_wrong"),
    [
        ("compound", 0.62, 7),
        ("dialogs", 0.92, 5),
        ("everyday", 0.953, 0),
        ("fleet-remarks", 0.948, 4),
        ("home-remarks", 0.906, 3),
        ("names", 0.455, 15),
        ("values", 0.689, 4),
    ],
)
def test_weak_spots_get_no_weaker(name, exact, most_wrong):
    sites = [EVAL / "sites", EVAL / "rounds/sites"]
    scores = Scores.of(run(read_cases(EVAL / "weak-spots" / f"{name}.jsonl"), Engine(sites)))
    assert scores.wrong.hits <= most_wrong
    assert scores.exact.value >= exact


@pytest.mark.parametrize(("files", "intent"), [("translated-[1-4].jsonl", 0.942), ("translated-5.jsonl", 0.912)])
def test_clumsily_translated_commands_keep_their_intent(files, intent):
    assert Scores.of(trials_of(f"rounds/{files}", "rounds/sites")).intent.value >= intent


def test_sentences_from_taiwanese_templates_keep_their_intent():
    home = Site.from_file(EVAL / "templates-site.yaml")
    assert Scores.of(run(list(draw_cases("zh-TW", home, each=25, seed=1)), Engine(home))).intent.value >= 0.95
