"""Home Assistant's matcher as a peer.

It follows the default agent of Home Assistant 2026.12, with every device exposed and able to do all that its domain
can. Left out are that agent's sentence cache, its passes that only word an error, and its second matcher, which is
for English. Like Home Assistant it has no memory and never confirms, so a door that it unlocks counts as `wrong`.
"""

from collections.abc import Iterable

from hassil.intents import Intents, SlotList, TextSlotList, TextSlotValue
from hassil.recognize import RecognizeResult, recognize_ranked
from hassil.trie import Trie
from hassil.util import remove_punctuation
from home_assistant_intents import get_intents

from nlu.result import Decision, Frame, Result, Slots
from nlu.site import Area, Device, Floor, Site

_NO_DEVICE = ("Timer", "Broadcast", "GetCurrent", "Nevermind", "Respond", "ShoppingList", "VacuumCleanArea")
_ONE_DEVICE = ("Climate", "SearchAndPlay")
_DOMAINS = {
    "Light": "light", "Climate": "climate", "Fan": "fan", "Media": "media_player", "Volume": "media_player",
    "Vacuum": "vacuum", "LawnMower": "lawn_mower", "Weather": "weather",
}  # fmt: skip
_PLAYER_STATES = {
    "HassMediaPause": "playing", "HassMediaNext": "playing", "HassMediaPrevious": "playing",
    "HassSetVolumeRelative": "playing", "HassMediaUnpause": "paused",
}  # fmt: skip
_SMALL_TALK = {"hello": "greeting", "commands": "help"}


class Hassil:
    def __init__(self, sites: Iterable[Site], language: str = "zh-CN") -> None:
        intents = Intents.from_dict(get_intents(language) or {})
        self._homes = {site.tenant_id: _Home(site, intents, language) for site in sites}

    def parse(self, text: str, area: str | None = None, now: str | None = None, tenant_id: str | None = None) -> Result:
        decision, frames = self._homes[tenant_id].parse(text, area)
        return Result(frames, decision, "rule", unsure=not frames, confidence=1.0, entities=[], ranking=[])


class _Home:
    """One site, as slot lists and as the registries that targets are looked up in."""

    def __init__(self, site: Site, intents: Intents, language: str) -> None:
        self._devices, self._intents, self._language = site.devices, intents, language
        self._areas = {name: area.name for area in site.areas for name in _spoken(area)}
        self._floors = {f.name: {area.name for area in site.areas if area.floor == f.name} for f in site.floors}
        # Without a trie of the names, hassil tries every one of them on Chinese.
        self._names = Trie()
        for name, area in self._areas.items():
            self._add("area", name, area, {})
        for floor in site.floors:
            for name in _spoken(floor):
                self._add("floor", name, floor.name, {})
        self._called: dict[str, dict[str, Device]] = {}
        self._placed: dict[str | None, dict[str, Device]] = {}
        for device in site.devices:
            self._placed.setdefault(device.area, {})[device.id] = device
            context = {"domain": device.domain} | ({"device_class": device.device_class} if device.device_class else {})
            for name in _spoken(device):
                self._add("name", name, name, context)
                self._called.setdefault(name.casefold(), {})[device.id] = device

    def _add(self, slot: str, name: str, value: str, context: dict[str, str]) -> None:
        self._names.insert(_fold(name), (slot, TextSlotValue.from_tuple((name, value, context), allow_template=False)))

    def parse(self, text: str, area: str | None) -> tuple[Decision, list[Frame]]:
        here = self._areas.get(remove_punctuation(area or "").strip())
        answer: tuple[Decision, list[Frame]] = "decline", []
        for match in self._matches(text, here):
            intent = match.intent.name
            values = {e.name: e.value.strip() if e.is_wildcard else e.value for e in match.entities_list}
            slots = {key: int(v) if isinstance(v, float) and v.is_integer() else v for key, v in values.items()}
            needs_device = not any(word in intent for word in _NO_DEVICE)
            targets = self._targets(intent, slots, here) if needs_device else []
            if intent == "HassGetWeather" and not targets:
                continue
            intent = _SMALL_TALK.get(match.response or "", intent) if intent == "HassRespond" else intent
            if targets or not needs_device:
                return "act", [Frame(intent, slots, targets)]
            answer = "ask", [Frame(intent, slots)]
        return answer

    def _matches(self, text: str, here: str | None) -> list[RecognizeResult]:
        """The best match, after one that fits the place when the best names a device that is elsewhere."""
        said = [entry for _, _, entry in self._names.find(_fold(text))]
        lists: dict[str, SlotList] = {
            key: TextSlotList(key, [value for slot, value in said if slot == key]) for key in ("name", "area", "floor")
        }
        context = {"area": {"value": here, "text": here, "metadata": {"implied": True}}} if here else None
        matches = recognize_ranked(
            text, self._intents, lists, intent_context=context, language=self._language, best_slot_name="name"
        )
        nameless = [m for m in matches if not any(e.name == "name" or e.is_wildcard for e in m.entities_list)]
        implied = any((e.metadata or {}).get("implied") for match in nameless for e in match.entities_list)

        def in_scope(match: RecognizeResult) -> bool:
            name = match.entities.get("name")
            if name is None or name.is_wildcard:
                return True
            place = {key: match.entities[key].value for key in ("area", "floor") if key in match.entities}
            return bool(self._find({"name": name.value} | (place or {"area": here if implied else None})))

        if not nameless or in_scope(matches[0]):
            return matches[:1]
        return [next(filter(in_scope, matches)), matches[0]]

    def _targets(self, intent: str, slots: Slots, here: str | None) -> list[str]:
        """The ids acted on. None where nothing fits, or where several fit and one is needed."""
        found = self._find({"domain": [domain for word, domain in _DOMAINS.items() if word in intent]} | slots)
        if intent == "HassClimateGetTemperature" and not found and "area" in slots:
            found = self._find(slots | {"domain": "sensor", "device_class": "temperature"})
        if intent in _PLAYER_STATES:  # kinder than Home Assistant, which refuses when no player is in that state
            found = [device for device in found if device.state.get("state") == _PLAYER_STATES[intent]] or found
        if len(found) > 1 and ("name" in slots or any(word in intent for word in _ONE_DEVICE)):
            found = [device for device in found if here and device.area == here]
            found = found if len(found) == 1 else []
        if intent == "HassClimateSetTemperature" and not 7 <= slots.get("temperature", 0) <= 35:
            return []  # the climate service's default limits
        return [device.id for device in found]

    def _find(self, slots: Slots) -> list[Device]:
        if name := slots.get("name"):
            found = list(self._called.get(name.casefold(), {}).values())
        else:
            found = list(self._placed.get(area, {}).values() if (area := slots.get("area")) else self._devices)
        for key in ("area", "domain", "device_class"):
            if want := slots.get(key):
                found = [d for d in found if getattr(d, key) in (want if isinstance(want, list) else [want])]
        if floor := slots.get("floor"):
            found = [device for device in found if device.area in self._floors[floor]]
        return found


def _spoken(thing: Area | Floor | Device) -> list[str]:
    names = (remove_punctuation(name).strip() for name in (thing.name, *thing.aliases))
    return [name for name in dict.fromkeys(names) if name]


def _fold(text: str) -> str:
    return "".join(remove_punctuation(text).casefold().split())
