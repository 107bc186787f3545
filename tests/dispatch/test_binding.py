import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mcp.types import CallToolResult, TextContent

from nlu.dispatch.binding import load_bindings, pick
from nlu.dispatch.replies import decode, from_text
from nlu.errors import FileError

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab0"), inner, max_size=3),
    max_leaves=8,
)


def load(tmp_path, text):
    (tmp_path / "data/bindings").mkdir(parents=True)
    (tmp_path / "data/bindings/lifts.yaml").write_text(text)
    return load_bindings([tmp_path])["lifts"]


def test_slots_become_arguments(tmp_path):
    text = "calls: {go: {tool: t, arguments: {to.floor: floor, speed: pace}, constants: {speed: 1, to: {door: a}},"
    (way,) = load(tmp_path, text + " values: {to.floor: {-1: B1}}}}").calls["go"]
    assert way.fill({"floor": -1, "other": 2}) == {"speed": 1, "to": {"door": "a", "floor": "B1"}}
    assert way.fill({"pace": 3}) == {"speed": 3, "to": {"door": "a"}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("calls:\n  go:\n    tool: t\n    argument: {}", r"lifts.yaml:\d: unknown key .*Did you mean arguments"),
        ("calls:\n  go:\n    tool: t\n    read_back: stat\n  state: {tool: s}", "yaml:4: .*Did you mean state"),
        ("calls:\n  go: {tool: t, expect: {a: b}}", "expect needs a read_back"),
        ("things: {lift: list}", "list is not one of the calls"),
        ("adapter: os.system", "adapter"),
        ("version: 2", "version 2 is newer"),
    ],
)
def test_a_broken_binding_says_where_and_why(tmp_path, text, message):
    with pytest.raises(FileError, match=message):
        load(tmp_path, text)


@given(JSON, st.lists(st.sampled_from("ab0"), max_size=3))
def test_a_path_finds_what_was_put_there(value, keys):
    data = value
    for key in reversed(keys):
        data = [data] if key == "0" else {key: data}
    assert pick(data, "z.z|" + ".".join(keys)) == value


@given(st.dictionaries(st.text(max_size=3), JSON))
def test_json_text_is_read_as_data(data):
    assert from_text(json.dumps(data)) == data


@pytest.mark.parametrize("text", ["{broken", "[" * 100_000, '{"a": "\\ud800"}', "42"], ids=range(4))
def test_other_text_stays_text(text):
    assert from_text(text) == text


@pytest.mark.parametrize(
    ("texts", "structured", "data"),
    [
        (["好"], {"result": "好"}, "好"),
        (['{"a": 1}'], {"result": '{"a": 1}'}, {"a": 1}),
        (['{"result": 1}'], {"result": 1}, {"result": 1}),
        (['{"a": 1}', '{"a": 2}'], None, [{"a": 1}, {"a": 2}]),
        ([], None, None),
    ],
)
def test_replies_are_unwrapped_as_the_sdks_wrap_them(texts, structured, data):
    assert decode(CallToolResult(content=[TextContent(text=t) for t in texts], structured_content=structured)) == data
