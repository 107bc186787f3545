import json
from dataclasses import dataclass

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from nlu import Engine
from nlu.errors import FileError
from nlu.files import STRICT, Document
from nlu.limits import FILE_LEVELS


@dataclass
class Pet:
    name: str
    legs: int = 4
    tricks: tuple[str, ...] = ()


@dataclass
class Home:
    __pydantic_config__ = STRICT

    pets: tuple[Pet, ...] = ()
    address: str = ""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")

    def read(content, name="a.yaml"):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Document.read(folder / name)

    return read


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.yaml", "pets:\n  - name: 小白\n"), ("A.JSON", '{"pets":\n\t[{"name": "小白"}]}\n')]
)
def test_how_it_was_saved_makes_no_difference(read, name, text, encoding, newline):
    document = read(text.replace("\n", newline).encode(encoding), name)
    assert document.data == {"pets": [{"name": "小白"}]}
    assert f"{name}:2: no" in str(document.error(["pets", 0, "name"], "no"))


@pytest.mark.parametrize(
    "typed", ["on", "off", "no", "Y", "8:00", "14:30", "101", "007", "1.10", "1e3", "0x1F", "1_000", "2026-03-11", "="]
)
def test_an_unquoted_name_stays_as_typed(read, typed):
    assert read(f"pets:\n  - name: {typed}").validate(Home).pets[0].name == typed


def test_numbers_booleans_and_merges_are_still_read(read):
    text = "a: {b: &x {<<: {n: 1, f: 2.5}, n: -2}}\nc: {<<: *x, t: true, e: }"
    assert read(text).data == {"a": {"b": {"n": -2, "f": 2.5}}, "c": {"n": -2, "f": 2.5, "t": True, "e": None}}


def test_a_key_left_empty_is_left_out(read):
    assert read("address:\npets: [{name: a, legs: }]").validate(Home) == Home((Pet("a"),))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("pets:\n\t- name: a", "2: .*spaces, not tabs"),
        ("```yaml\npets: []\n```", "1: .*Remove the ```"),
        ("address:\u00a0a\npets: []", "1: .*plain spaces"),
        ("pets:\n\u3000- name: a", "2: .*plain spaces"),
        ("address：北京\npets: []", "1: .*colon as :"),
        ("pets:\n  - name: a\n    legs：2\n  - name: b", "3: .*colon as :"),
        ("pets:\n  - name：小白", "2: pets.0 should be keys with values.*colon as :"),
        ("pets:\n  - {name: a, legs：2 }", "2: .*legs：2 has no value.*colon as :"),
        ("pets:\n  - {name: a，legs: 2}", "2: .*comma between values"),
        ("pets:\n  - {name: 小白, 大白}", "2: .*大白 has no value.*quote text with a comma"),
        ("pets:\n  - name:小白", "2: .*space after the colon"),
        ("pets:\n  - name: a\n    tricks: 【坐】", r"3: .*should be a list.*brackets as \["),
        ("pets: []\naddress: a\npets: []", "3: .*pets is given twice. Remove one"),
        ("pets:\n  - name: {what}: a", "2: not valid YAML"),
        ("pets:\n  - name: !!bool a", "2: .*tags are not read"),
        ("pets: !!python/object:os.PathLike {}", "1: .*tags are not read"),
        ("pets: []\n---\npets: []", "2: .*single document"),
        ("address: 北京北京北京\npets: \x1b", "2: .*control character"),
        ("pets:\n  - name: true", "2: pets.0.name should be text. Put it in quotes"),
        ("pets:\n  - name: a\n    legs: 四", "3: pets.0.legs: .*integer"),
        ("pets:\n  - name: a\n  - legs: 2", "3: pets.1.name is missing. Add it"),
        ("pets:\n  - nmae: a", r"2: unknown key pets.0.nmae. Did you mean name\?"),
        ("pets:\n  - name: a\n    adress: b", "3: unknown key pets.0.adress. Remove it"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_its_fix(read, text, complaint):
    with pytest.raises(FileError, match=f"a.yaml:{complaint}"):
        read(text).validate(Home)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"pets": [],\n}', "2: .*no comma before }"),
        ('{\n"pets"：[]}', "2: .*colon as :"),
        ('{"pets": [], "pets": []}', ' "pets" is given twice'),
        ('{"address": NaN}', " NaN is not a number"),
    ],
)
def test_a_mistake_in_json(read, text, complaint):
    with pytest.raises(FileError, match=f"a.json:{complaint}"):
        read(text, "a.json")


def test_what_is_no_text_file(read, tmp_path):
    with pytest.raises(FileError, match="is not text in UTF-8, UTF-16 or GBK"):
        read(b"\x89PNG\r\n\x1a\n\xff\xff\x00\xd8\x80")
    with pytest.raises(FileError, match=r"none\.yaml: cannot be read"):
        Document.read(tmp_path / "none.yaml")


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_nesting_has_a_limit(read, name):
    assert read("[" * FILE_LEVELS + "]" * FILE_LEVELS, name).data
    for levels in (FILE_LEVELS + 1, 200_000):
        with pytest.raises(FileError, match="limit of 50 levels"):
            read("[" * levels + "]" * levels, name)


def test_anchors_cannot_unfold_without_end(read):
    def doubling(shape):
        return "a0: &a0 {k: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {shape % (f'*a{n}, ' * 30)}\n" for n in range(12))

    assert read(doubling("{<<: [%s]}")).data["a12"] == {"k": 1}
    with pytest.raises(FileError, match="limit of 5,000,000 values"):
        read(doubling("[%s]"))
    with pytest.raises(FileError, match="limit of 50 levels"):
        read("&a [*a]")


@pytest.mark.parametrize("version", ["2", '"2"', "2.0", "1.1"])
def test_a_newer_version_is_refused(read, version):
    with pytest.raises(FileError, match=r"a\.yaml:2: pet format version .* is newer .* Upgrade"):
        read(f"new: key\nversion: {version}").check_version("pet", 1)


@pytest.mark.parametrize("words", ["订，预订", "订, 预订", "[订、预订]"])
def test_commas_between_a_packs_words_are_refused(tmp_path, words):
    (tmp_path / "slots").mkdir()
    (tmp_path / "slots/a.yaml").write_text(f"words:\n  book: {words}", encoding="utf-8")
    with pytest.raises(FileError, match=r"a\.yaml:2: .*Put spaces between words"):
        Engine(packs=tmp_path)


TEXTS = st.text("客厅灯on01:：，#- \n'", max_size=6)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


@given(DATA, st.booleans())
def test_what_a_program_wrote_is_read_back(read, data, flow):
    data = {"说明": data}
    assert read(yaml.safe_dump(data, allow_unicode=True, default_flow_style=flow)).data == data
    assert read(json.dumps(data, ensure_ascii=False), "a.json").data == data


PIECES = [
    "pets",
    "name",
    ": ",
    "- ",
    "\n",
    "  ",
    "\t",
    "[",
    "]",
    "{",
    "}",
    ", ",
    "：",
    "&a ",
    "*a",
    "<<",
    "? ",
    '"',
    "1",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), st.sampled_from(["a.yaml", "a.json"]))
def test_any_text_is_read_or_refused_by_name(read, text, name):
    try:
        assert isinstance(read(text, name).validate(Home), Home)
    except FileError as error:
        assert name in str(error)
