import json
import os
import subprocess
import sys
from itertools import product

import pytest

from nlu.cases import Case
from nlu.engine import Engine
from nlu.errors import FileError, InputError
from nlu.model import Model
from nlu.model.model import MODEL_FILE
from nlu.pack import BUILT_IN
from nlu.result import Frame
from nlu.train.calibration import Outcome, Point, calibration_error, choose_threshold, risk_coverage
from nlu.train.report import summarise
from nlu.train.training import train, write_model

DRINKS = ["拿铁", "美式咖啡", "柠檬茶", "热可可", "橙汁", "珍珠奶茶"]
ORDERS = ["来一杯{}", "我想喝{}", "给我做杯{}吧", "点一杯{}送过来"]
OFFICE = [
    *((order.format(drink), "order_drink", {"drink": drink}) for order, drink in product(ORDERS, DRINKS)),
    *(
        (f"{ask}{up}", "call_lift", {"way": "up"})
        for ask, up in product(["叫电梯", "等电梯", "按电梯"], ["上楼", "往上"])
    ),
    *(
        (f"{ask}{it}", "call_lift", {"way": "down"})
        for ask, it in product(["叫电梯", "等电梯", "按电梯"], ["下楼", "往下"])
    ),
    *((text, "find_parcel", {}) for text in ["我的快递到了吗", "有我的快递吗", "查一下快递"]),
]


def cases(rows):
    return [Case(text=text, frames=[Frame(intent, slots)], where="a:1") for text, intent, slots in rows]


def trained(some_cases):
    return train(some_cases, Engine(), sees_site=False, risk=0.02)


def nlu(*arguments, **environment):
    command = [sys.executable, "-m", "nlu", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment)


@pytest.fixture(scope="module")
def office():
    return trained(cases(OFFICE))


@pytest.fixture(scope="module")
def pack(office, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    write_model(office.model, folder)
    return folder


@pytest.mark.parametrize(
    ("text", "frame"),
    [
        ("我想喝杨枝甘露", Frame("order_drink", {"drink": "杨枝甘露"})),
        ("來一杯拿鐵", Frame("order_drink", {"drink": "拿鐵"})),
        ("帮我叫电梯下楼", Frame("call_lift", {"way": "down"})),
    ],
)
def test_a_confident_trained_intent_is_act(pack, text, frame):
    result = Engine(packs=[pack]).parse(text)
    assert (result.decision, result.source, result.frames) == ("act", "model", [frame])
    assert (result.ranking[0].intent, result.ranking[0].slots) == (frame.intent, frame.slots)


@pytest.mark.parametrize("text", ["讲个笑话", "帮我写一封信", "我想睡觉", "别叫电梯下楼"])
def test_nothing_else_is_acted_on(pack, text):
    assert Engine(packs=[pack]).parse(text).decision != "act"


def test_a_pack_adds_to_the_built_in_intents(pack):
    engine = Engine(BUILT_IN / "data" / "demo.yaml", packs=[pack])
    intents = [engine.parse(text).frames[0].intent for text in ("来一杯橙汁", "现在几点")]
    assert intents == ["order_drink", "HassGetCurrentTime"]


def test_parsing_with_a_pack_loads_nothing_of_the_train_extra(pack):
    code = f"""import sys
from nlu.engine import Engine
assert Engine(packs=[{str(pack)!r}]).parse("来一杯橙汁").frames[0].slots
assert not {{"sklearn", "numpy", "scipy", "pycrfsuite"}} & sys.modules.keys()"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_report_names_the_slots_and_the_intent_with_few_examples(office):
    summary = summarise(office)
    assert (summary["class_slots"], summary["tagged_slots"]) == (["way"], ["drink"])
    assert [name for name, scores in summary["intents"].items() if scores["needs_examples"]] == ["find_parcel"]
    assert summary["slot_f1"] > 0.9


def test_the_same_cases_give_the_same_bytes_in_any_order_and_any_process(office, tmp_path):
    assert trained(cases(OFFICE[::-1])).model.to_bytes() == office.model.to_bytes()
    rows = [",".join([text, intent, slots.get("drink", ""), slots.get("way", "")]) for text, intent, slots in OFFICE]
    (tmp_path / "office.csv").write_text("\n".join(["句子,意图,drink,way", *rows]), "gbk")
    run = nlu("train", tmp_path / "office.csv", "--out", tmp_path / "pack", PYTHONHASHSEED="7")
    assert run.returncode == 0, run.stderr
    assert "need more examples" in run.stdout
    assert (tmp_path / "pack" / MODEL_FILE).read_bytes() == office.model.to_bytes()


@pytest.mark.parametrize("rows", [OFFICE[:1], OFFICE[-3:], OFFICE[:3] + OFFICE[-3:], OFFICE[:1] * 3])
def test_tiny_files(rows):
    model = trained(cases(rows)).model
    for text, intent, slots in rows:
        guess = model.guess(text)[0]
        assert (guess.intent, model.tag(text, intent)) == (intent, slots)
        assert guess.confidence > model.sure_above
    assert model.guess("明天会不会下雨")[0].confidence < model.sure_above


def test_what_is_not_learned_from_is_reported():
    odd = [
        Case(text="开门", frames=[Frame("open")], session="s", where="a:2"),
        Case(text="好的", frames=[Frame("open")], session="s", where="a:3"),
        Case(text="开门再关门", frames=[Frame("open"), Frame("close")], where="a:4"),
        Case(text="来杯喝的", frames=[Frame("order_drink", {"drink": "水"})], where="a:5"),
        Case(text="把门打开", frames=[Frame("Open")], where="a:6"),
    ]
    training = trained(cases(OFFICE[:6]) + odd)
    assert sorted(note[-4:-1] for note in training.notes) == ["a:3", "a:4", "a:5", "a:6"]
    assert not training.model.was_trained_on("好的")


def test_slots_that_the_engine_fills_are_left_to_it():
    rows = [
        ("1号歇着", "control_robot", {"action": "pause", "robot_id": "robot_001"}),
        ("2号歇着", "control_robot", {"action": "pause", "robot_id": "robot_002"}),
        ("灯暗20", "HassLightSet", {"brightness_step": -20}),
    ]
    model = train(cases(rows), Engine(), sees_site=True, risk=0.02).model
    assert [label.slots for label in model.labels] == [{"brightness_step": "down"}, {"action": "pause"}, {}]
    assert model.sees_site
    assert model.tagger is None


def test_nothing_to_learn():
    with pytest.raises(InputError, match="nothing to learn"):
        trained([Case(text="别关灯", decision="harmless")])


def test_a_column_of_ids_is_not_taken_for_intents():
    with pytest.raises(InputError, match="501 different labels"):
        trained(cases(("开灯", f"row_{number}", {}) for number in range(501)))


def test_a_failed_write_leaves_the_old_model(office, tmp_path, monkeypatch):
    path = write_model(office.model, tmp_path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match="No space left"):
        write_model(trained(cases(OFFICE[-3:])).model, tmp_path)
    assert list(path.parent.iterdir()) == [path]
    assert Model.load(tmp_path).intents == office.model.intents


def test_a_bad_file_is_one_message_and_no_pack(tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"text": "开灯"}))
    run = nlu("train", tmp_path / "a.jsonl", "--out", tmp_path / "pack")
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)
    assert "a.jsonl:1: has no label" in run.stderr
    assert not (tmp_path / "pack").exists()


def test_the_threshold_is_the_lowest_from_which_the_risk_stays_acceptable():
    outcomes = [Outcome("a", "a", 0.99, True)] * 8 + [Outcome("unknown", "a", 0.82, False)]
    outcomes += [Outcome("a", "a", 0.55, True)] * 11 + [Outcome("a", "unknown", 0.99, False)]
    curve = risk_coverage(outcomes, "unknown")
    assert curve[0] == Point(0.5, 0.95, 0.05)
    assert choose_threshold(curve, 0.06) == 0.85
    assert choose_threshold(curve, 0.2) == 0.5


def test_calibration_error():
    outcomes = [Outcome("a", "a", 0.75, right) for right in (True, True, True, False)]
    assert calibration_error(outcomes) == 0
    assert calibration_error(outcomes[:3]) == 0.25
