import csv
import io
import json
import re
from datetime import time

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.cases import EntityLabel, read_cases
from nlu.errors import FileError
from nlu.result import Frame

ROWS = [["订一间会议室", "book", ""], ["明天去北京,要快", "trip", "北京"], ["101", "on", ""]]
MEANING = [
    ("订一间会议室", [Frame("book")]),
    ("明天去北京,要快", [Frame("trip", {"city": "北京"})]),
    ("101", [Frame("on")]),
]


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def meaning(cases):
    return [(case.text, case.frames) for case in cases]


@pytest.fixture
def read(tmp_path):
    def read(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_cases(tmp_path / name)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("delimiter", ",;\t，")
@pytest.mark.parametrize("header", [["text", "intent", "city"], [" TEXT", "Intent ", "City"], ["句子", "意图", "city"]])
def test_a_sheet_means_the_same_however_it_was_saved(read, encoding, delimiter, header):
    rows = [["三月的标注"], [], header, ROWS[0], ["", "", ""], header, *ROWS[1:]]
    cases = read("cases.csv", table(rows, delimiter), encoding)
    assert meaning(cases) == MEANING
    assert [case.where.rpartition(":")[2] for case in cases] == ["4", "7", "8"]


def test_columns_that_are_not_slots(read):
    text = "序号,文本,意图,分类,area,request area,tags,备注,stop,stop\n1,去甲和乙,go,急,厨房,客厅,a b,x,甲,乙"
    [case] = read("cases.csv", text)
    assert case.frames == [Frame("go", {"分类": "急", "area": "厨房", "stop": ["甲", "乙"]})]
    assert (case.area, case.tags, case.from_sheet) == ("客厅", ("a", "b"), True)


def test_a_workbook_with_merged_cells_typed_cells_and_a_sheet_of_notes(tmp_path, caplog):
    book = openpyxl.Workbook()
    for row in [["标题"], ["意图", "句子", "time"], ["wake", "八点叫我", time(8)], [None, 101.0]]:
        book.active.append(row)
    book.active.merge_cells("A3:A4")
    book.create_sheet("说明").append(["怎么标注"])
    book.save(tmp_path / "cases.xlsx")
    cases = read_cases(tmp_path / "cases.xlsx")
    assert meaning(cases) == [("八点叫我", [Frame("wake", {"time": "08:00"})]), ("101", [Frame("wake")])]
    assert "the sheet 说明 is left out" in caplog.text


def test_json_lines_long_short_and_for_a_value(read):
    lines = [
        {"text": "开灯", "decision": "act", "frames": [{"intent": "on", "targets": ["light.a"]}], "session": 7},
        {"text": "去\u2028北京", "intent": "trip", "slots": {"city": "北京"}, "id": 2},
        {"text": "别关灯", "decision": "harmless"},
        {"text": "一半", "entity": {"kind": "percent", "any_of": [50]}},
    ]
    long, short, harmless, value = read("a.jsonl", "\r\n\r\n".join(json.dumps(x, ensure_ascii=False) for x in lines))
    assert (long.decision, long.frames, long.session) == ("act", [Frame("on", {}, ["light.a"])], "7")
    assert (short.decision, short.frames) == ("understood", [Frame("trip", {"city": "北京"})])
    assert (harmless.decision, harmless.frames) == ("harmless", [])
    assert value.entity == EntityLabel("percent", [50])


def test_rasa(read, caplog):
    text = """version: "3.1"
nlu:
- intent: on
  examples: |
    - 去[京城](city:北京)和[上海](city)
    - 从[杭州]{"entity": "city", "role": "from"}出发
- lookup: city
  examples: |
    - 南京
- intent: 101
  examples:
  - text: |
      8:00 [不是]标注
"""
    cases = read("nlu.yml", text)
    assert meaning(cases) == [
        ("去京城和上海", [Frame("on", {"city": ["京城", "上海"]})]),
        ("从杭州出发", [Frame("on", {"city_from": "杭州"})]),
        ("8:00 [不是]标注", [Frame("101")]),
    ]
    assert cases[1].where.endswith("nlu.yml:6")
    assert "nlu.yml:7: the lookup city is left out" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "text,intent\n开灯,on\n关灯,\n", "a.csv:3: the intent is empty"),
        ("a.csv", "text,intent\n开灯,快点,on\n", "a.csv:2: on is in a column with no heading"),
        ("a.csv", 'text,intent\n"开灯,on\n关灯,off\n', "a.csv:2: unexpected end of data"),
        ("a.csv", "句子,文本,意图\n开灯,关灯,on\n", "a.csv:1: 句子 and 文本 could each be the text column"),
        ("a.csv", "开灯,on\n", "a.csv:1: has no header row"),
        ("a.csv", "text,intent\n", "holds no cases"),
        ("a.xlsx", "text,intent\n", "cannot be read as an xlsx workbook"),
        ("a.docx", "", "Save it as one of .jsonl"),
        ("a.jsonl", '\n{"text": "开灯"', "a.jsonl:2: not valid JSON"),
        ("a.jsonl", "[" * 100_000, "a.jsonl:1: not valid JSON"),
        ("a.jsonl", '{"text": "开灯", "intnet": "on"}', "a.jsonl:1: has no label"),
        ("a.jsonl", '{"text": "开灯", "intent": "on", "frames": []}', "has both intent and frames"),
        ("a.jsonl", '{"text": "开灯", "frames": [{}]}', "frames.0.intent is missing"),
        ("a.jsonl", '{"text": "开灯", "intent": "on", "now": "today"}', "now is today"),
        ("a.jsonl", json.dumps({"text": "灯" * 1001, "intent": "on"}), "limit of 1,000 characters"),
        ("a.yml", "stories: []", "should hold `nlu:`"),
        ("a.yml", "nlu:\n- intent: a\n", "a.yml:2: should have `intent:` and `examples:`"),
        ("a.yml", "nlu:\n- intent: a\n  examples: |\n    - 开灯\n    关灯\n", "a.yml:5: write `examples: |`"),
        ("a.yml", 'nlu:\n- intent: a\n  examples: |\n    - [灯]{"role": "x"}\n', 'has no "entity"'),
    ],
    ids=lambda value: value[:40],
)
def test_what_cannot_be_read_is_named_with_its_line(read, name, text, message):
    with pytest.raises(FileError, match=re.escape(message)):
        read(name, text)


CELLS = st.text('开灯关a1,;\t"\n |', min_size=1, max_size=12).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_no_row_is_lost_or_changed(tmp_path_factory, rows, delimiter):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(table([("text", "intent"), *rows], delimiter).encode("utf-8-sig"))
    assert [(case.text, case.frames[0].intent) for case in read_cases(path)] == rows
