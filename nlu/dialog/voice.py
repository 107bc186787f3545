"""Values in words, for one site at one time: names for ids, 明天上午9点 for a date and a time."""

from calendar import monthrange
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from typing import Any

from nlu.dialog.wording import Facts, Wording, fill
from nlu.lexicon.names import domains_of
from nlu.result import Frame
from nlu.site import Device, Site

_NAMES_READ_OUT = 4


class Said(str):
    """A fact that is in words already."""


class SiteNames:
    """What to call each thing of a site so that no other is meant."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.repeated = {name for name, count in Counter(t.name for t in site.by_id.values()).items() if count > 1}
        self.tasks = {task.id: task for task in site.tasks}
        self.kinds = {
            thing.id: kind
            for kind, things in {
                "robot": site.robots,
                "zone": site.zones,
                "device": site.devices,
                **site.things,
            }.items()
            for thing in things
        } | dict.fromkeys(self.tasks, "task")
        self.firsts = {kind: thing_id for thing_id, kind in reversed(self.kinds.items())}
        """The site's first thing of each kind and its first device of each domain, for examples."""
        self.firsts |= {device.domain: device.id for device in reversed(site.devices)}
        self.understood: dict[str, bool] = {}
        """Whether a suggestion is understood here."""


class Voice:
    """Fills the packs' templates."""

    def __init__(self, wording: Wording, names: SiteNames, now: datetime) -> None:
        self.wording, self.names, self.site, self.now = wording, names, names.site, now

    def phrase(self, key: str, facts: Facts | None = None, **more: Any) -> str:
        return self.first(self.wording.phrases[key], {**facts, **more} if facts else more)

    def first(self, templates: Iterable[str], facts: Facts) -> str:
        """The first of the templates that has its facts, filled; or nothing."""
        for template in templates:
            if (text := fill(template, lambda key: self.word(key, facts.get(key)))) is not None:
                return text
        return ""

    def each(self, templates: Iterable[str], facts: Facts) -> list[str]:
        return [text for template in templates if (text := self.first([template], facts))]

    def word(self, fact: str, value: Any) -> str:
        """A fact's value in words, or nothing when it has none."""
        if value is None or value == "":
            return ""
        if isinstance(value, Said):
            return value
        fact = fact.rpartition(".")[2]
        if words := self.wording.names.get(fact):
            key = str(value).lower() if isinstance(value, bool) else str(value)
            if key in words:
                return words[key]
        if isinstance(value, str):
            return self._text(fact, value)
        if isinstance(value, list | tuple):
            return self.weekdays(value) if fact == "weekdays" else self.listed([self.word(fact, v) for v in value])
        if fact == "floor" and isinstance(value, int):
            return self.phrase("floor.above" if value >= 0 else "floor.below", number=abs(value))
        return str(round(value, 1)).removesuffix(".0") if isinstance(value, float) else str(value)

    def _text(self, fact: str, value: str) -> str:
        try:
            if fact in ("date", "due_date"):
                return self.day(date.fromisoformat(value))
            if fact in ("time", "due_time"):
                return self.time_of_day(*map(int, value.split(":")[:2]))
            if fact == "time_range":
                return self.days(*map(date.fromisoformat, value.split("/")))
        except (ValueError, TypeError):  # a server's or a pack's own notation
            return value
        return self.name(value) if fact.endswith("_id") else value

    def name(self, thing_id: str) -> str:
        """Nothing for an id that the site does not have: an id is never said."""
        if task := self.names.tasks.get(thing_id):
            return self.phrase("task", zone_id=task.zone, task_type=task.task_type)
        if not (thing := self.site.by_id.get(thing_id)):
            return ""
        place = getattr(thing, "area", None) or getattr(thing, "building", None)
        if not place or thing.name not in self.names.repeated:
            return thing.name
        return self.phrase("thing_in_place", place=place, name=thing.name)

    def listed(self, words: Sequence[str], last: str = "and") -> str:
        """甲、乙和丙."""
        if len(words) < 2:
            return "".join(words)
        return self.phrase(f"list.{last}", most=self.phrase("list.comma").join(words[:-1]), last=words[-1])

    def several(self, ids: Sequence[str], names: Sequence[str] = (), most: int = _NAMES_READ_OUT) -> str:
        """The things by name, or the first two and how many there are."""
        if len(ids) <= most:
            return self.listed([name for name in names or map(self.name, ids) if name])
        some = self.phrase("list.comma").join(names[:2] or map(self.name, ids[:2]))
        return self.phrase("list.many", some=some, count=len(ids), counted=self.kind(ids))

    def kind(self, ids: Sequence[str]) -> str:
        """What they all are, as a key of the `counted` and `which` names."""
        kinds = {self.names.kinds.get(each, "other") for each in ids}
        if kinds == {"device"} and len(domains := domains_of(ids)) == 1:
            kinds = domains & self.wording.names["counted"].keys() or kinds
        return kind if len(kinds) == 1 and (kind := kinds.pop()) in self.wording.names["counted"] else "other"

    def things_in(self, frame: Frame) -> list[str]:
        """The ids of what a frame is about."""
        slots = frame.slots.values()
        return frame.targets or [value for value in slots if isinstance(value, str) and value in self.names.kinds]

    def facts(self, frame: Frame, thing_id: str | None = None) -> dict[str, Any]:
        """What a template may say of a frame, or of its part in one thing."""
        facts = dict(frame.slots)
        for slot, value in frame.slots.items():
            if slot.endswith("_step"):
                rises = value > 0 if isinstance(value, int | float) else value == "up"
                facts |= {"direction": "up" if rises else "down", slot: None if isinstance(value, str) else abs(value)}
            elif isinstance(value, str) and value in self.site.by_id and not slot.endswith("_id"):
                facts[slot] = self.name(value)
        if isinstance(device := self.site.by_id.get(thing_id or next(iter(frame.targets), "")), Device):
            facts |= {"domain": device.domain, "device_class": device.device_class}
        return facts

    def line(self, intent: str, part: str, facts: Facts) -> str:
        """One of an intent's lines, such as `done`, from the most particular case that can say it."""
        return self.first((t for lines in self.wording.lines(intent, facts) for t in getattr(lines, part)), facts)

    def needs_no_tool(self, frame: Frame) -> bool:
        return any(lines.says for lines in self.wording.lines(frame.intent, frame.slots))

    def suggestions(self, intent: str, facts: Facts) -> list[str]:
        fitting = (lines.suggest for lines in self.wording.lines(intent, facts) if lines.suggest)
        return self.each(next(fitting, ()), facts)

    def near_day(self, day: date) -> str | None:
        """明天, where the day has such a name."""
        return self.wording.names["days_from_today"].get(str((day - self.now.date()).days))

    def day(self, day: date) -> str:
        year = None if day.year == self.now.year else day.year
        return self.near_day(day) or self.phrase("date", year=year, month=day.month, day=day.day)

    def days(self, first: date, last: date) -> str:
        if first == last:
            return self.day(first)
        if called := self._week_or_month(first, last):
            return called
        start = self.phrase(
            "date", year=None if first.year == self.now.year else first.year, month=first.month, day=first.day
        )
        same_month = (first.year, first.month) == (last.year, last.month)
        end = self.phrase(
            "date",
            year=None if last.year == first.year else last.year,
            month=None if same_month else last.month,
            day=last.day,
        )
        return self.phrase("days", first=start, last=end)

    def _week_or_month(self, first: date, last: date) -> str | None:
        """本周 or 上个月, when the days are just that."""
        today, names = self.now.date(), self.wording.names
        if first.weekday() == 0 and (last - first).days == 6:
            return names["weeks_from_now"].get(str(-((today - first).days // 7)))
        if first == last.replace(day=1) and last.day == monthrange(last.year, last.month)[1]:
            return names["months_from_now"].get(str(12 * (first.year - today.year) + first.month - today.month))
        return None

    def time_of_day(self, hour: int, minute: int) -> str:
        part = [word for start, word in self.wording.names["part_of_day"].items() if int(start) <= hour][-1]
        key = {0: "time.full", 30: "time.half"}.get(minute, "time")
        return self.phrase(key, part=part, hour=hour - 12 if hour > 12 else hour, minute=f"{minute:02}")

    def moment(self, when: datetime) -> str:
        return self.day(when.date()) + self.time_of_day(when.hour, when.minute)

    def length(self, seconds: float) -> str:
        minutes, seconds = divmod(max(1, round(seconds)), 60)
        hours, minutes = divmod(minutes, 60)
        key = "length.exact" if seconds else "length"
        return self.phrase(key, hours=hours or None, minutes=minutes or None, seconds=seconds)

    def weekdays(self, days: Sequence[int]) -> str:
        usual = self.wording.names["usual_weekdays"].get("".join(map(str, sorted(days))))
        return usual or self.phrase(
            "weekdays", days=self.phrase("list.comma").join(self.word("weekday", d) for d in days)
        )
