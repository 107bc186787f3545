"""Cases drawn at random from Home Assistant's sentence templates, which its own tests are examples of."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from hassil import parse_sentence
from hassil.expression import Alternative, Expression, Group, ListReference, Permutation, RuleReference, TextChunk
from home_assistant_intents import get_intents

from nlu import Site
from nlu.cases import Case
from nlu.result import Frame
from nlu.site import Device

_FREE_TEXT = {
    "message": ["晚餐好了", "該出門了"],
    "search_query": ["周杰倫", "小幸運"],
    "zone": ["公司", "學校"],
    "timer_name": ["披薩", "泡麵"],
    "timer_command": ["關燈", "打開吊扇"],
    "shopping_list_item": ["蘋果", "衛生紙"],
    "todo_list_item": ["倒垃圾", "繳電費"],
}
_ROOM_TEMPERATURES = range(18, 31)
_SMALL_TALK = "HassRespond"  # fixed replies, which are no intent of ours


def draw_cases(language: str, site: Site, each: int, seed: int) -> Iterator[Case]:
    """`each` sentences for every intent, labelled with that intent alone."""
    grammar, random = get_intents(language) or {}, Random(seed)
    for intent, entry in grammar["intents"].items():
        for block in random.choices(entry["data"], k=0 if intent == _SMALL_TALK else each):
            domains = block.get("requires_context", {}).get("domain")
            device = random.choice([device for device in site.devices if not domains or device.domain in domains])
            text = _Speaker(grammar, site, device, random).say(random.choice(block["sentences"]))
            yield Case(text=text, frames=[Frame(intent)], tenant_id=site.tenant_id, area=device.area)


class _Speaker:
    """Makes one sentence about one device."""

    def __init__(self, grammar: Mapping[str, Any], site: Site, device: Device, random: Random) -> None:
        self._grammar, self._random = grammar, random
        floor = next(area.floor for area in site.areas if area.name == device.area)
        self._names = {"name": device.name, "area": device.area, "floor": floor}

    def say(self, template: str) -> str:
        return self._words(parse_sentence(template).expression)

    def _words(self, expression: Expression) -> str:
        match expression:
            case TextChunk(text=text):
                return text.strip()
            case Alternative(items=items):
                return self._words(self._random.choice(items))
            case Permutation(items=items):
                return "".join(map(self._words, self._random.sample(items, len(items))))
            case Group(items=items):
                return "".join(map(self._words, items))
            case RuleReference(rule_name=name):
                return self.say(self._grammar["expansion_rules"][name])
            case ListReference(list_name=name):
                return self._names.get(name) or self._value(name)
        raise TypeError(f"cannot say a {type(expression).__name__}")

    def _value(self, name: str) -> str:
        match self._grammar["lists"][name]:
            case {"range": {"type": "temperature"}}:
                return str(self._random.choice(_ROOM_TEMPERATURES))
            case {"range": {"from": first, "to": last} as limits}:
                return str(self._random.randrange(first, last + 1, limits.get("step", 1)))
            case {"values": values}:
                return self.say(self._random.choice(values)["in"])
        return self._random.choice(_FREE_TEXT[name])
