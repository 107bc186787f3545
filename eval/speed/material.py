"""Generated sites, and things to say on them. The seeds are fixed, so every run times the same text."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from nlu.result import Result

_HOUSES = [plant + house for plant in "松竹梅兰荷桂枫柳桃杏" for house in "园阁轩居斋庭舍堂馆府"]
_ROOMS = """客厅 主卧 次卧 书房 厨房 餐厅 阳台 玄关 走廊 车库 茶室 客房 浴室 琴房 画室
儿童房 老人房 衣帽间 卫生间 洗衣房 储藏室 健身房 影音室 会客室 棋牌室 阳光房 工作室 休息室 保姆房 地下室""".split()  # noqa: SIM905
KINDS = {
    "吸顶灯": "light", "台灯": "light", "落地灯": "light", "壁灯": "light", "窗帘": "cover",
    "空调": "climate", "风扇": "fan", "电视": "media_player", "插座": "switch", "香薰机": "switch",
}  # fmt: skip
_SWITCHED = ("light", "fan", "switch")


@dataclass(frozen=True)
class _Wording:
    text: str
    intent: str
    domains: tuple[str, ...]
    slot: str | None = None
    values: range = range(1)


_COMMANDS = [
    _Wording("打开{name}", "HassTurnOn", _SWITCHED),
    _Wording("把{name}打开", "HassTurnOn", _SWITCHED),
    _Wording("关闭{name}", "HassTurnOff", _SWITCHED),
    _Wording("把{name}关掉", "HassTurnOff", _SWITCHED),
    _Wording("关掉{name}", "HassTurnOff", _SWITCHED),
    _Wording("{name}开着吗", "HassGetState", _SWITCHED),
    _Wording("打开{area}的灯", "HassTurnOn", ("light",)),
    _Wording("把{area}的灯关了", "HassTurnOff", ("light",)),
    _Wording("把{name}的亮度调到{value}%", "HassLightSet", ("light",), "brightness", range(10, 100, 5)),
    _Wording("把{name}的温度调到{value}度", "HassClimateSetTemperature", ("climate",), "temperature", range(18, 30)),
    _Wording("把{name}的音量调到{value}", "HassSetVolume", ("media_player",), "volume_level", range(10, 70, 5)),
]
_MISSES = [
    "打开{area}{absent}",
    "把{area}的{absent}关掉",
    "{absent}调到{value}度",
    "给我讲讲{topic}的{aspect}",
    "{topic}的{aspect}你了解多少",
    "我在{area}看{topic}的书",
]
_ABSENT = ["咖啡机", "跑步机", "投影仪", "按摩椅", "电烤箱", "洗碗机", "鱼缸", "打印机", "缝纫机", "豆浆机"]
_TOPICS = ["唐朝", "围棋", "火星", "京剧", "熊猫", "足球", "股票", "长城", "油画", "恐龙", "茶叶", "高铁"]
_ASPECTS = ["历史", "故事", "来历", "特点", "新闻", "知识", "传说", "价格"]
_ON_OR_OFF = [wording for wording in _COMMANDS if wording.domains == _SWITCHED and "Turn" in wording.intent]
SOUND_ALIKE = dict(
    zip(
        "松竹梅兰荷桂枫柳桃杏园阁轩居斋庭舍堂馆府厅房室顶台落壁帘扇插薰",
        "嵩烛煤蓝河贵峰绺淘幸圆格宣拘摘亭舌糖管斧听防式鼎抬洛必连善叉勋",
        strict=True,
    )
)


@dataclass(frozen=True)
class Command:
    text: str
    intent: str
    targets: frozenset[str]
    slots: dict[str, int]

    def is_met_by(self, result: Result) -> bool:
        if result.decision != "act" or len(result.frames) != 1:
            return False
        [frame] = result.frames
        same_slots = self.slots.items() <= frame.slots.items()
        return frame.intent == self.intent and self.targets == set(frame.targets) and same_slots


def site(devices: int) -> dict[str, Any]:
    """Ten devices to an area, with names such as 松园客厅吸顶灯. They are as long on a small site as on a large one."""
    areas = [house + room for house in _HOUSES for room in _ROOMS]
    random.Random(0).shuffle(areas)
    areas = areas[: devices // len(KINDS)]
    return {
        "areas": [{"name": area} for area in areas],
        "devices": [
            {"id": f"{domain}.d{number}", "name": area + kind, "area": area}
            for number, (area, (kind, domain)) in enumerate(itertools.product(areas, KINDS.items()))
        ],
    }


def commands(home: dict[str, Any], count: int) -> list[Command]:
    """Everyday commands, no two alike."""
    chance, found = random.Random(1), {}
    lights: dict[str, list[str]] = {}
    for device in home["devices"]:
        if device["id"].startswith("light."):
            lights.setdefault(device["area"], []).append(device["id"])
    while len(found) < count:
        wording = chance.choice(_COMMANDS)
        device, value = _device(home, chance, wording.domains), chance.choice(wording.values)
        text = wording.text.format(**device, value=value)
        targets = lights[device["area"]] if "{area}" in wording.text else [device["id"]]
        found[text] = Command(text, wording.intent, frozenset(targets), {wording.slot: value} if wording.slot else {})
    return _shuffled(list(found.values()), chance)


def misses(home: dict[str, Any], count: int) -> list[str]:
    """Devices that the site lacks, and talk that is no command."""
    chance, found = random.Random(2), {}
    while len(found) < count:
        words = {"absent": _ABSENT, "topic": _TOPICS, "aspect": _ASPECTS, "value": range(18, 60)}
        said = {key: chance.choice(choices) for key, choices in words.items()}
        found[chance.choice(_MISSES).format(area=chance.choice(home["areas"])["name"], **said)] = None
    return _shuffled(list(found), chance)


def misheard(home: dict[str, Any], count: int) -> list[Command]:
    """Commands in which one character of the name is another of the same sound."""
    chance, found = random.Random(3), {}
    while len(found) < count:
        wording, device = chance.choice(_ON_OR_OFF), _device(home, chance, _SWITCHED)
        wrong = chance.choice([character for character in device["name"] if character in SOUND_ALIKE])
        text = wording.text.format(name=device["name"].replace(wrong, SOUND_ALIKE[wrong], 1))
        found[text] = Command(text, wording.intent, frozenset([device["id"]]), {})
    return _shuffled(list(found.values()), chance)


def mixed(home: dict[str, Any], count: int) -> list[str]:
    """Half commands, a quarter misses and a quarter misheard names."""
    texts = [command.text for command in commands(home, count // 2) + misheard(home, count // 4)]
    return _shuffled(texts + misses(home, count // 4), random.Random(4))


def demo_turns() -> Iterator[str]:
    """A conversation on the demo site in which every turn calls a tool, round and round."""
    return itertools.cycle(
        [
            *("查看1号机器人状态", "让它暂停", "让它继续", "今天还有哪些任务没完成", "本周的清洁完成率是多少"),
            *("3号机器人在哪里", "打开客厅灯", "把它调到50%", "关闭客厅灯", "客厅空调调到24度", "客厅空调调到26度"),
            *("关闭空气净化器", "打开空气净化器", "卧室灯开着吗"),
        ]
    )


def _device(home: dict[str, Any], chance: random.Random, domains: tuple[str, ...]) -> dict[str, str]:
    while (device := chance.choice(home["devices"]))["id"].partition(".")[0] not in domains:
        pass
    return device


def _shuffled(items: list[Any], chance: random.Random) -> list[Any]:
    """The wordings with few variants run out first, and would otherwise crowd the start."""
    chance.shuffle(items)
    return items
