"""A hunt for the input of 1,000 characters that costs most, against its own tenths."""

import random
from collections.abc import Sequence
from contextlib import suppress
from statistics import mean

from eval.speed import material
from eval.speed.report import Findings, Row, duration, table
from eval.speed.timing import Parse, timed
from nlu import Engine, Site
from nlu.errors import LimitError
from nlu.limits import UTTERANCE_CHARACTERS

_TENTH = UTTERANCE_CHARACTERS // 10
_SHOWN = 3
_TRIES = 5


def _kinds() -> dict[str, Sequence[str]]:
    """The pieces that each kind of input is strung together from."""
    home = material.site(300)
    names, areas = ([each["name"] for each in home[key]] for key in ("devices", "areas"))
    commands = [command.text for command in material.commands(home, 200)]
    kinds: dict[str, Sequence[str]] = {
        "digits": "0123456789",
        "one digit": "1",
        "Chinese numerals": "零一二两三四五六七八九十百千万",
        "one numeral": "一",
        "decimals": ["1.", "2点", "三点"],
        "percentages": ["百分之五十", "30%", "三成", "一半"],
        "durations": ["三小时", "十分钟", "5秒", "半天"],
        "dates and times": ["明天", "下周三", "早上", "八点半", "3月5号", "每天"],
        "one verb": ["打开"],
        "one short verb": "开",
        "verbs": ["打开", "关闭", "暂停", "调到", "取消", "打扫", "播放"],
        "negations": ["别", "不要", "不", "没"],
        "corrections": ["打开台灯", "不对", "是壁灯", "算了"],
        "conditions": ["如果", "就", "开灯", "的话"],
        "fillers": ["那个", "嗯", "请", "帮我", "一下", "吧"],
        "particles": "的把了",
        "names": names,
        "a list of names": [f"{name}和" for name in names],
        "a list of names with verbs": [f"{name}、" for name in names[:50]] + ["打开"],
        "areas": areas,
        "one room that many areas share": ["会客室"],
        "one room on a floor": ["楼走廊"],
        "areas and kinds": [f"{area}的灯" for area in areas],
        "kinds": list(material.KINDS),
        "parts of names": [name[start : start + 3] for name in names for start in (0, 1, 2)],
        "exceptions": [f"除了{name}" for name in names] + ["都关掉"],
        "every light": ["打开所有的灯"],
        "robots": [f"{number}号" for number in range(1, 10)] + ["机器人", "和"],
        "fleet commands": ["让1号机器人", "去大堂", "打扫", "回去充电", "然后"],
        "commas": "，",
        "words between commas": ["灯，", "开，", "好，", "猫，"],
        "commands run together": commands,
        "commands with commas": [f"{text}，" for text in commands],
        "commands with 然后": [f"{text}然后" for text in commands],
        "misheard names": [command.text for command in material.misheard(home, 200)],
        "homophones": list(material.SOUND_ALIKE.values()),
        "one homophone": "登",
        "misses": material.misses(home, 200),
        "any characters": [chr(code) for code in range(0x4E00, 0x9FA6)],
        "rare characters": [chr(code) for code in range(0x20000, 0x20400)],
        "traditional characters": ["打開", "客廳", "檯燈", "關閉", "空調"],
        "free text": ["播放", "提醒我", "广播", "购物清单", "月亮代表我的心"],
        "one reminder": ["提醒我8"],
        "one word for a timer": ["提醒"],
        "one broken command": ["消任务"],
        "one condition": ["把电视的音量调到10如果"],
        "one command for many devices": ["打开厅空调"],
        "one Latin word": "abcdefghijklmnopqrstuvwxyz",
        "Latin words": ["turn ", "on ", "the ", "light ", "kai ", "deng "],
        "ids": ["light.", "d1", "_", "robot_"],
        "full-width and ligatures": "ＡＢ１２％㍿ﷺ㎡",
        "emoji and marks": "😀💡\u200d\u0301",
        "spaces": [" ", "\t", "开 "],
    }
    return kinds | {"all of these": [piece for pieces in kinds.values() for piece in list(pieces)[:10]]}


def _site() -> Site:
    robots = [{"id": f"robot_{number}", "name": f"{number}号机器人"} for number in range(1, 10)]
    return Site.from_dict(material.site(300) | {"robots": robots, "zones": [{"id": "hall", "name": "大堂"}]})


def _costs(parse: Parse, text: str) -> tuple[float, float]:
    """Of the whole and of a tenth, from the try with the middle ratio. The machine may change pace between tries."""
    tenths = [text[start : start + _TENTH] for start in range(0, len(text), _TENTH)]
    tries = [(timed(parse, text)[0], mean(timed(parse, tenth)[0] for tenth in tenths)) for _ in range(_TRIES)]
    return sorted(tries, key=lambda costs: costs[0] / costs[1])[_TRIES // 2]


def inputs() -> dict[str, str]:
    """Each kind bare, and after the start of a command."""
    chance, texts = random.Random(5), {}
    for kind, pieces in _kinds().items():
        text = "".join(chance.choices(pieces, k=UTTERANCE_CHARACTERS))
        texts[kind] = text[:UTTERANCE_CHARACTERS]
        texts[f"打开, then {kind}"] = f"打开{text}"[:UTTERANCE_CHARACTERS]
    return texts


def worst_input() -> Findings:
    engine = Engine(_site())
    engine.warm_up()

    def parse(text: str) -> None:
        with suppress(LimitError):  # too many commands: the time to say so counts too
            engine.parse(text)

    costs = {kind: _costs(parse, text) for kind, text in inputs().items()}
    growth = {kind: whole / tenth for kind, (whole, tenth) in costs.items()}
    steepest = sorted(costs, key=growth.__getitem__, reverse=True)[:_SHOWN]
    slowest = sorted(costs, key=costs.__getitem__, reverse=True)[:_SHOWN]
    whole, tenth = map(duration, costs[steepest[0]])
    what = f"1,000 characters, the steepest of {len(costs)} inputs"
    lines = [[kind, *map(duration, costs[kind]), f"{growth[kind]:.1f}×"] for kind in dict.fromkeys(steepest + slowest)]
    return Findings(
        [Row(what, whole, f"100 characters {tenth}", growth[steepest[0]], "at most", 15)],
        [table(["the steepest and the slowest inputs", "1,000 characters", "100 characters", "growth"], lines)],
    )
