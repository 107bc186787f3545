from datetime import datetime
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu import ConversationAgent, Engine, NluError, Site
from nlu.dialog.voice import SiteNames, Voice
from nlu.dialog.wording import Wording, fill
from nlu.dispatch.outcome import Cause, Note
from nlu.pack import BUILT_IN
from tests.conversing import Speaker

WORDING = Wording([BUILT_IN])


@pytest.mark.parametrize(
    ("template", "text"), [("{a}和{a}", "甲和甲"), ("{a}[，{b}]。", "甲。"), ("[{a}，]{b}", None), ("[{a}{b}]", "")]
)
def test_fill(template, text):
    assert fill(template, {"a": "甲", "b": ""}.get) == text


@given(st.text("{}[]a\\1", min_size=1))
def test_a_fact_is_never_read_as_a_template(text):
    assert fill("<{a}[|{a}]>", lambda fact: text) == f"<{text}|{text}>"


@pytest.mark.parametrize(
    ("fact", "value", "words"),
    [
        ("date", "2026-03-12", "明天"),
        ("date", "2027-01-02", "2027年1月2日"),
        ("time", "00:05", "凌晨0点05分"),
        ("time", "12:00", "中午12点"),
        ("time", "14:30", "下午2点半"),
        ("time", "soon", "soon"),
        ("time_range", "2026-02-23/2026-03-01", "2月23日到3月1日"),
        ("time_range", "2026-03-09/2026-03-15", "本周"),
        ("time_range", "2026-03-09/2026-03-14", "3月9日到14日"),
        ("weekdays", [1, 3, 7], "每周一、三、日"),
        ("floor", -1, "地下一层"),
        ("floor", 12, "12楼"),
        ("temperature", 26.0, "26"),
        ("battery", 0, "0"),
        ("robot_id", "robot_404", ""),
    ],
)
def test_values_in_words(fact, value, words):
    voice = Voice(WORDING, SiteNames(Site()), datetime.fromisoformat("2026-03-11T10:00+08:00"))
    assert voice.word(fact, value) == words


def test_every_intent_cause_and_note_has_its_words():
    assert [
        i for i in Engine().reader(None).intents if i != "unknown" and not any(x.does for x in WORDING.lines(i, {}))
    ] == []
    keys = [*(f"cause.{cause}" for cause in get_args(Cause)), *(f"note.{note}" for note in get_args(Note))]
    assert [key for key in keys if key not in WORDING.phrases] == []


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("intents:\n  a:\n    does: 打开{what", "3: .*not closed"),
        ("phrases:\n  confirn: 真的吗", "2: no phrase is called confirn. Did you mean confirm?"),
        ("intents:\n  a: {dose: 打开}", "2: unknown key .*Did you mean"),
    ],
)
def test_a_broken_pack_names_the_line(tmp_path, text, complaint):
    with pytest.raises(NluError, match=f"mine.yaml:{complaint}"):
        Wording([BUILT_IN, write(tmp_path, {"dialog/mine.yaml": text})])


PLANTS = {
    "slots/plants.yaml": """
        slots:
          plant_id: {type: thing, kind: plant}
        words: {water: 浇水, dry: 干不干}
    """,
    "rules/plants.yaml": """
        intents:
          water_plant: {about: 浇水, slots: [plant_id], required: [plant_id], confirm: [{}]}
          query_soil: {about: 查看土壤, reads: true, slots: [plant_id], required: [plant_id]}
        rules:
          - {intent: water_plant, needs: [water], takes: [plant]}
          - {intent: query_soil, needs: [dry], takes: [plant]}
    """,
    "data/bindings/plants.yaml": """
        calls:
          water_plant: {tool: water, arguments: {plant: $plant_id}}
          query_soil: {tool: soil, arguments: {plant: $plant_id}}
    """,
}
OWN_WORDS = """
    names:
      which: {plant: 哪盆花}
      counted: {plant: 盆花}
      soil: {dry: 干了}
    intents:
      water_plant: {does: "给{what}浇水", done: "{what}浇了{result.litres}升。"}
      query_soil: {row: "{what}的土{soil}"}
"""


@pytest.mark.parametrize(
    ("wording", "replies"),
    [
        (
            {},
            [
                "要给哪一个执行“浇水”？绿萝还是兰花？",
                "确定要给兰花执行“浇水”吗？",
                "已给兰花执行“浇水”。",
                "兰花：soil dry。",
            ],
        ),
        (
            {"dialog/plants.yaml": OWN_WORDS},
            ["要给哪盆花浇水？绿萝还是兰花？", "确定要给兰花浇水吗？", "兰花浇了2升。", "兰花的土干了。"],
        ),
    ],
)
async def test_a_packs_own_intent_is_worded_with_or_without_its_own_lines(tmp_path, wording, replies):
    async def call_tool(tenant_id, name, arguments):
        return {"litres": 2} if name == "water" else {"soil": "dry"}

    site = Site.from_dict({"things": {"plant": [{"id": "p1", "name": "绿萝"}, {"id": "p2", "name": "兰花"}]}})
    engine = Engine(site, packs=[write(tmp_path, PLANTS | wording)])
    async with ConversationAgent(engine, call_tool=call_tool, bindings="plants") as agent:
        say = Speaker(agent)
        assert [(await say(message)).message for message in ("浇水", "第二个", "确认", "它干不干")] == replies
