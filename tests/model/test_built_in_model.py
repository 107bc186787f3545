from nlu.cases import read_cases
from nlu.engine import Engine
from nlu.model import UNKNOWN, Model
from nlu.model.model import MODEL_FILE
from nlu.pack import BUILT_IN

MODEL = Model.load(BUILT_IN)


def test_it_is_small_and_was_trained_on_the_utterances_as_they_are_now():
    assert (BUILT_IN / MODEL_FILE).stat().st_size < 2_000_000
    cases = [case for file in (BUILT_IN / "data" / "utterances").glob("*.jsonl") for case in read_cases(file)]
    assert len(cases) > 5_000
    assert [case.where for case in cases if not MODEL.was_trained_on(case.text)] == [], "run make model"


def test_on_its_own_it_knows_the_intents_of_other_sites():
    engine = Engine(BUILT_IN / "eval" / "sites")
    right = [
        MODEL.guess(*engine.reader(case.tenant_id).view(case.text))[0].intent
        == (case.frames[0].intent if case.frames else UNKNOWN)
        for name in ("fleet", "home")
        for case in read_cases(BUILT_IN / "eval" / "cases" / f"{name}.jsonl")
        if len(case.frames) < 2 and not MODEL.was_trained_on(case.text)
    ]
    assert sum(right) / len(right) > 0.92
