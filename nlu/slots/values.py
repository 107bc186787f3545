"""Numbers, lengths of time, times and dates. The patterns are the pack's; this reads their named groups.

Values are plain JSON, since a session stores them. One that cannot be (4月31号) is `IMPOSSIBLE`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import Any

from nlu.files import Document
from nlu.slots import calendar
from nlu.slots.files import SlotsFile, ValueRule
from nlu.slots.numerals import Numerals, tidy
from nlu.tokens import Sense, parse_sense

IMPOSSIBLE = "impossible"
Groups = dict[str, str]

_DAY_OR_DAYS = re.compile(r"(\d)(?:-(\d))?")
_FRAGMENT = re.compile(r"(?<!\?P)<([a-z_]+)>")


class _Pattern:
    def __init__(self, rule: ValueRule, expand: Callable[[str], str]) -> None:
        self.rule, self._source = rule, expand(rule.pattern)
        self.cues = [frozenset(cue) for cue in expand(rule.cue).split()]
        self.sense = parse_sense(rule.role)._replace(entity=rule.entity)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        return re.compile(self._source)


class Values:
    def __init__(
        self, files: Sequence[tuple[Document, SlotsFile]], numerals: Numerals, tables: Mapping[str, Mapping[str, Any]]
    ) -> None:
        self._numerals, self._tables = numerals, tables
        self._fragments = {name: piece for _, file in files for name, piece in file.fragments.items()}
        self._places = [(document, index) for document, file in files for index in range(len(file.values))]
        self.patterns = [_Pattern(rule, self.expand) for _, file in files for rule in file.values]
        self.senses = [pattern.sense for pattern in self.patterns]
        self._cues = frozenset(character for pattern in self.patterns for cue in pattern.cues for character in cue)
        self._cued_by = lru_cache(maxsize=4096)(self._find_cued)
        self._as_day = str.maketrans(dict(tables["in_date_ranges"]))
        self._duration_part = re.compile(self.expand("<duration_part>"))

    def expand(self, pattern: str) -> str:
        return _FRAGMENT.sub(lambda m: self.expand(self._fragments[m[1]]) if m[1] in self._fragments else m[0], pattern)

    def compile(self) -> None:
        """Compile every pattern now, and not when a text first calls for it."""
        for pattern, (document, index) in zip(self.patterns, self._places, strict=True):
            try:
                _ = pattern.regex
            except re.error as error:
                raise document.error(["values", index, "pattern"], f"not a regular expression: {error}") from None

    def _find_cued(self, characters: frozenset[str]) -> list[_Pattern]:
        return [pattern for pattern in self.patterns if not any(map(characters.isdisjoint, pattern.cues))]

    def find(self, text: str, today: date) -> Iterator[tuple[int, int, Sense]]:
        """Every value in the text, overlapping ones too. Of two on one stretch, the earlier in the pack comes first."""
        for pattern in self._cued_by(self._cues.intersection(text)):
            for match in pattern.regex.finditer(text):
                role, value, more, entity = pattern.sense
                if pattern.rule.read != "constant":
                    value = self._read(pattern.rule, match, today)
                yield match.start(), match.end(), Sense(role, value, more, entity)

    def _read(self, rule: ValueRule, match: re.Match[str], today: date) -> Any:
        # a pattern cannot name two groups alike, so day and day_2 both count as day
        groups = {name.rstrip("_2345"): text for name, text in match.groupdict().items() if text}
        try:
            match rule.read:
                case "number":
                    return self._number(groups, rule.scale)
                case "duration":
                    return self._duration(groups["length"])
                case "weekdays":
                    return self._weekdays(groups["days"])
                case "day_to_day":
                    return self._day_to_day(groups["first"], groups.get("last"), today)
                case _:
                    numbers = {name: int(self._count(name, text)) for name, text in groups.items()}
                    return getattr(calendar, rule.read)(today, **numbers)
        except (ValueError, ArithmeticError):
            return IMPOSSIBLE

    def _count(self, group: str, text: str) -> float:
        """The number that a group's text stands for: by the pack's table of that name, or as a numeral."""
        table = self._tables.get(group, {})
        number: float = table[text] if text in table else self._numerals.read(text)
        return number

    def _number(self, groups: Groups, scale: float) -> float:
        number = self._count("number", groups.get("number", "0"))
        if "tenths" in groups:
            number += self._count("tenths", groups["tenths"]) / 10
        if "of" in groups:
            number /= self._count("of", groups["of"])
        return tidy(number * scale)

    def _duration(self, text: str) -> dict[str, int]:
        """In the unit said where there is one, since 90分钟的计时器 is known by that."""
        seconds, unit = 0.0, 0
        parts = list(self._duration_part.finditer(text))
        for part in parts:
            unit = self._tables["seconds"][part["unit"]] if part["unit"] else unit // 60  # 一小时二十
            count = self._numerals.read(part["count"]) if part["count"] else 0
            seconds += (count + 0.5 * bool(part["half"] or part["half_2"])) * unit
        if len(parts) == 1 and unit <= 60 and seconds % unit == 0:
            return {"minutes" if unit == 60 else "seconds": int(seconds // unit)}
        minutes, rest = divmod(round(seconds), 60)
        length = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": rest}
        return {name: count for name, count in length.items() if count}

    def _weekdays(self, text: str) -> list[int]:
        for words, digits in self._tables["weekday_sets"].items():
            text = text.replace(words, digits)
        names = self._tables["weekday"]
        marks = "".join(str(names.get(mark, mark)) for mark in text if mark in names or mark in "1234567-")
        days: set[int] = set()
        for first, last in _DAY_OR_DAYS.findall(marks):
            length = (int(last or first) - int(first)) % 7 + 1
            days |= {(int(first) + step - 1) % 7 + 1 for step in range(length)}
        return sorted(days)

    def _day_to_day(self, first: str, last: str | None, today: date) -> str:
        """With no last day, it runs to today."""
        start, end = date.fromisoformat(self._day(first.translate(self._as_day), today)["last"]), today.isoformat()
        if last is not None:
            said, from_start = (self._day(last.translate(self._as_day), day) for day in (today, start))
            end = said["next"] if said["next"] == said["last"] else from_start["next"]
        if end < start.isoformat():
            raise ValueError(last)
        return f"{start}/{end}"

    def _day(self, text: str, today: date) -> Any:
        for pattern in self.patterns:
            match = pattern.regex.fullmatch(text) if pattern.rule.read == "day" else None
            if match and (day := self._read(pattern.rule, match, today)) != IMPOSSIBLE:
                return day
        raise ValueError(text)
