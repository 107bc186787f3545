import zipfile
from array import array
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.errors import FileError
from nlu.model import UNKNOWN, Model
from nlu.model.classifier import Classifier, Label
from nlu.model.model import MODEL_FILE, fingerprint
from nlu.model.table import UNIT, Table
from nlu.model.tagger import Tagger, tags_of

LABELS = [Label("lift", {"way": "up"}), Label("lift", {"way": "down"}), Label("ring", {}), Label(UNKNOWN, {})]
TAGS = tags_of(["a", "b"])


def classifier(lists_unknown=True):
    table = Table.of(4, {"上": {0: 9}, "下": {1: 9}, " & bell": {2: 9}})
    return Classifier(labels=LABELS, table=table, biases=[0.0, 0.0, 0.0, 1.0], pairs=True, lists_unknown=lists_unknown)


def tagger(rows):
    table = Table.of(len(TAGS), rows)
    return Tagger(slots=["a", "b"], slots_by_intent={"lift": ["a", "b"]}, known_values={}, table=table)


MODEL = Model(
    classifier=classifier(),
    tagger=tagger({"any": {0: 1}, "0 楼": {TAGS.index("Ea"): 5}, "1 楼": {TAGS.index("Ba"): 5}}),
    sure_above=0.8,
    sees_site=True,
    fingerprints=array("Q", [fingerprint("电梯上来")]),
)


def load(pack, data):
    (pack / MODEL_FILE).parent.mkdir(parents=True, exist_ok=True)
    (pack / MODEL_FILE).write_bytes(data)
    return Model.load(pack)


def test_each_intent_is_ranked_once_with_its_likeliest_slots():
    guesses = MODEL.guess("下")
    assert [(guess.intent, guess.slots) for guess in guesses] == [
        ("lift", {"way": "down"}),
        (UNKNOWN, {}),
        ("ring", {}),
    ]
    assert MODEL.guess("", ["bell"])[0].intent == "ring"


def test_doubt_between_two_values_of_a_slot_lowers_the_confidence():
    assert MODEL.guess("上")[0].confidence > 0.9
    assert MODEL.guess("上下")[0].confidence < 0.5


def test_an_unlisted_unknown_still_takes_its_share():
    assert classifier(lists_unknown=False).guess("猫", ()) == classifier().guess("猫", ())[1:]


def test_slots_are_given_as_said_and_only_for_an_intent_that_has_them():
    assert MODEL.tag("😀 去 ３樓，再去五楼", "lift") == {"a": ["３樓", "五楼"]}
    assert MODEL.tag("去三楼", "ring") == MODEL.tag(" ", "lift") == {}


@given(
    st.dictionaries(st.text("ab", max_size=3), st.dictionaries(st.integers(0, 4), st.integers(-500, 500))), st.data()
)
def test_a_table_sums_as_plain_arithmetic_does(rows, data):
    features = data.draw(st.lists(st.text("ab", max_size=3)))
    plain = tuple(UNIT * sum(rows.get(feature, {}).get(column, 0) for feature in features) for column in range(5))
    assert Table.of(5, rows).sum(features) == plain


WEIGHTS = st.lists(st.integers(-50, 50), min_size=len(TAGS), max_size=len(TAGS))


@given(st.lists(WEIGHTS, min_size=1, max_size=3), st.lists(WEIGHTS, min_size=len(TAGS), max_size=len(TAGS)))
def test_viterbi_finds_the_best_of_all_well_formed_paths(scores, transitions):
    def well_formed(path):
        return all(
            (a[0] in "BI") == (b[0] in "IE") and (a[0] not in "BI" or a[1:] == b[1:])
            for a, b in pairwise(["O", *path, "O"])
        )

    def total(path):
        columns = [TAGS.index(tag) for tag in path]
        return sum(map(list.__getitem__, scores, columns)) + sum(transitions[a][b] for a, b in pairwise(columns))

    rows = {
        f"after {tag}": {i: w / UNIT for i, w in enumerate(row)} for tag, row in zip(TAGS, transitions, strict=True)
    }
    path = tagger(rows)._best_path(scores, TAGS)
    assert well_formed(path)
    assert total(path) == max(map(total, filter(well_formed, product(TAGS, repeat=len(scores)))))


def test_a_model_survives_its_file(tmp_path):
    assert Model.load(tmp_path) is None
    loaded = load(tmp_path, MODEL.to_bytes())
    assert loaded.guess("上三楼") == MODEL.guess("上三楼")
    assert loaded.tag("上三楼", "lift") == {"a": "三楼"}
    assert (loaded.intents, loaded.sure_above, loaded.sees_site) == (("lift", "ring"), 0.8, True)
    assert loaded.was_trained_on("電梯，上來！")
    assert not loaded.was_trained_on("电梯下来")


@given(st.data())
def test_a_damaged_file_is_refused_or_unharmed(tmp_path_factory, data):
    whole = MODEL.to_bytes()
    at = data.draw(st.integers(0, len(whole) - 1))
    damaged = whole[:at] + data.draw(st.sampled_from([b"", bytes([whole[at] ^ 0x55]) + whole[at + 1 :]]))
    try:
        loaded = load(tmp_path_factory.getbasetemp() / "damaged", damaged)
    except FileError as error:
        assert "model.zip" in str(error)
    else:
        assert loaded.to_bytes() == whole


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"version":1', b'"version":2', "model format version 2 is newer"),
        (b'"biases":[0.0,', b'"biases":[', "is damaged.*do not fit"),
        (b'"width":4', b'"width":1', "is damaged.*a column that it lacks"),
    ],
)
def test_a_file_that_does_not_fit_is_refused(tmp_path, old, new, message):
    load(tmp_path, MODEL.to_bytes())
    with zipfile.ZipFile(tmp_path / MODEL_FILE) as archive:
        members = {name: archive.read(name).replace(old, new) for name in archive.namelist()}
    with zipfile.ZipFile(tmp_path / MODEL_FILE, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    with pytest.raises(FileError, match=message):
        Model.load(tmp_path)
