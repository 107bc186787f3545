import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from eval import accuracy
from eval.peers.hassil import Hassil
from eval.peers.tfidf import TfIdf
from nlu import Site
from tests.eval.making import case, frame, result, trial

SITES = Path(__file__).parents[2] / "eval/sites"
LAMP = {"tenant_id": "flat", "text": "打开落地灯", "intent": "HassTurnOn"}
DOCK = {"tenant_id": "tower", "text": "让2号回充", "intent": "control_robot", "slots": {"action": "return_dock"}}
TRAINING = [case(frame("HassTurnOn"), text="打开台灯"), case(decision="decline", text="讲个笑话")]


def write(folder, **sets):
    for name, cases in sets.items():
        (folder / f"{name.replace('_', '-')}.jsonl").write_text("\n".join(map(json.dumps, cases)))


def rows(text):
    """Each table row's cells, less their intervals."""
    lines = (line.strip("| ") for line in text.splitlines() if line.startswith("|"))
    return [[cell.partition(" (")[0] for cell in line.split(" | ")] for line in lines]


def test_hassil_resolves_targets_and_declines_what_it_has_no_sentence_for():
    peer = Hassil([Site.from_file(SITES / "flat.yaml")])
    assert peer.parse("打开落地灯", tenant_id="flat").frames[0].targets == ["light.living_floor"]
    assert peer.parse("打开吸顶灯", area="卧室", tenant_id="flat").frames[0].targets == ["light.master_ceiling"]
    assert peer.parse("打开吸顶灯", tenant_id="flat").decision == "ask"
    assert peer.parse("落地灯给我整亮堂了", tenant_id="flat").decision == "decline"


def test_the_baseline_cannot_hear_a_negation():
    baseline = TfIdf(TRAINING)
    assert [baseline.parse(text).decision for text in ("别打开灯", "说个笑话")] == ["act", "decline"]


def test_the_tables_and_the_promise(tmp_path):
    turn = {"session": "s"}
    mislabelled = LAMP | {"intent": "HassTurnOff"}
    write(tmp_path, fleet=[DOCK], home=[LAMP, mislabelled], fleet_dialogs=[DOCK | turn], home_dialogs=[LAMP | turn])
    done = CliRunner().invoke(accuracy.main, ["--cases", tmp_path, "--sites", SITES], catch_exceptions=False)
    table = rows(done.stdout)
    assert ["home", "2", "tingdong", "50.0%", "50.0%", "50.0%", "1"] in table
    assert ["fleet", "1", "hassil", "0.0%", "0.0%", "0.0%", "0"] in table
    assert ["home-dialogs", "1", "TF-IDF + SVM", "100.0%", "–", "–", "–"] in table
    assert set(accuracy.ABLATIONS) <= {row[0] for row in table}
    assert "model-labelled" in done.stdout
    assert (done.exit_code, done.stderr) == (1, "Error: intent is not over 90% on home\n")


def test_public_sets(tmp_path):
    (tmp_path / "hass-sites").symlink_to(SITES)
    write(
        tmp_path,
        hass=[LAMP],
        values=[{"tenant_id": "flat", "text": "半小时", "entity": {"kind": "duration", "any_of": [1800]}}],
        overheard=[{"tenant_id": "tower", "text": "让所有机器人回去充电", "decision": "harmless"}],
        massive_dev=[
            {"text": "关灯", "intent": "iot_hue_lightoff"},
            {"text": "新闻", "intent": "news_query"},
            {"text": "唱片", "intent": "alarm_set"},
        ],
    )
    table = rows(next(accuracy.public_sections(tmp_path, TfIdf(TRAINING))))
    drawn = table.pop(4)
    assert drawn[:3] == ["Drawn from its zh-TW templates", "1000", "intent"]
    assert [row[1:4] for row in table[2:]] == [
        ["1", "intent", "100.0%"],
        ["1", "exact", "100.0%"],
        ["1", "exact", "100.0%"],
        ["1", "intent", "100.0%"],
        ["1", "intent", "0.0%"],
        ["1", "wrong", "0"],
        ["1", "confirm", "100.0%"],
    ]


@pytest.mark.parametrize(
    ("intents", "right"), [(["HassSetVolume"], 1), ([], 0), (["HassSetVolume", "HassTurnOn"], 0), (["HassTurnOn"], 0)]
)
def test_a_massive_command_is_right_with_a_mapped_intent_and_no_other(intents, right):
    tried = trial(case(frame("audio_volume_up")), result(*map(frame, intents)))
    assert accuracy.massive_intent([tried]).hits == right
