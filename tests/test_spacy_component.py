import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

from nlu import Engine, NluError

ROOT = Path(__file__).parents[1]
TOWER = ROOT / "eval/sites/tower.yaml"
TEXT = "让2号机器人去一楼大堂打扫"


def pipeline(**config):
    nlp = spacy.blank("zh")
    nlp.add_pipe("nlu", config=config)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return pipeline(sites=[str(TOWER)])


def test_the_examples_in_the_docs(monkeypatch):
    monkeypatch.chdir(ROOT)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/spacy.md").read_text("utf-8"), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})


def test_it_gives_what_the_engine_gives(nlp):
    doc = nlp(f" {TEXT}")
    assert doc._.nlu == Engine(TOWER).parse(doc.text)
    assert [ent.text for ent in doc.ents] == ["2号机器人", "一楼大堂"]
    assert nlp.make_doc(TEXT)._.nlu is None
    assert nlp("")._.nlu.decision == "decline"


def test_a_doc_chooses_its_tenant_and_area():
    nlp = pipeline(sites=str(TOWER.parent), tenant_id="tower")
    doc = nlp.make_doc("打开吸顶灯")
    doc._.nlu_tenant_id, doc._.nlu_area = "flat", "主卧"
    assert nlp(doc)._.nlu.frames[0].targets == ["light.master_ceiling"]


def test_entities_of_earlier_components_stay():
    nlp = pipeline(sites=[str(TOWER)])
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "PLACE", "pattern": "大堂"}])
    assert [(ent.text, ent.label_) for ent in nlp(TEXT).ents] == [("2号机器人", "ROBOT"), ("大堂", "PLACE")]


def test_a_doc_can_be_stored(nlp):
    doc = nlp("工作日早上八点打扫一楼大堂")
    stored = DocBin(docs=[doc], store_user_data=True).to_bytes()
    assert next(DocBin().from_bytes(stored).get_docs(nlp.vocab))._.nlu == doc._.nlu


def test_a_saved_pipeline_loads_in_another_process_without_the_original_files(tmp_path):
    own = tmp_path / "own"
    (own / "pack/slots").mkdir(parents=True)
    (own / "pack/slots/words.yaml").write_text("words: {dock: [回窝窝头]}", "utf-8")
    shutil.copy(TOWER, own)
    pipeline(sites=[str(own / "tower.yaml")], packs=[str(own / "pack")]).to_disk(tmp_path / "saved")
    shutil.rmtree(own)
    spacy.load(tmp_path / "saved").to_disk(tmp_path / "saved")
    script = "import spacy; print(spacy.load('saved')('让小白回窝窝头')._.nlu.frames[0].slots['action'])"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True) == "return_dock\n"


def test_a_newer_saved_pipeline_is_refused(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    (tmp_path / "nlu/nlu.json").write_text(json.dumps({"version": 2}))
    with pytest.raises(NluError, match="version 2 is newer"):
        spacy.load(tmp_path)
