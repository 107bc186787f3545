"""What has been understood before names become ids. A session stores clauses, so they hold only plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from nlu.result import Slots, Source
from nlu.tokens import AREA, BUILDING, FLOOR, PLACE, Roles
from nlu.verdict import Gap, Reason

Ids = frozenset[str]


@dataclass(frozen=True, slots=True)
class Context:
    """When and where an utterance is made."""

    now: datetime
    """In the site's time zone."""
    area: str | None = None
    """Where the microphone is, by the site's name for it."""
    states: Mapping[str, str] = field(default_factory=dict)
    """Live states by id, once a conversation has had to read them."""
    whereabouts: Mapping[str, str] = field(default_factory=dict)
    """Likewise, the zone that each robot is in."""


@dataclass(slots=True)
class Mention:
    """A phrase for things of one kind, or for a place alone: 客厅的灯, 2号, 三楼."""

    kind: str = PLACE
    said: str = ""
    ids: Ids | None = None
    """All that its naming words fit, wherever they are."""
    best: Ids = frozenset()
    """Those among them that the words suit best."""
    generic: bool = False
    """Only a kind word names it: 灯, 机器人."""
    plural: bool = False
    """In a room it means all of them."""
    domains: tuple[str, ...] = ()
    device_class: str | None = None
    number: int | None = None
    areas: Ids | None = None
    floor: int | str | None = None
    building: str | None = None
    near: Ids | None = None
    """Areas just spoken of, which narrow the choice only if something there fits."""
    chosen: bool = False
    """A conversation has settled on exactly these ids."""
    family: Ids = frozenset()
    """All that the words fitted before it did."""
    unknown: bool = False
    """It holds a name or a qualifier that the site lacks."""

    @property
    def placed(self) -> bool:
        return self.areas is not None or self.floor is not None or self.building is not None

    def roles(self) -> list[str]:
        """What rules see of it. A kind word is its kind's plural: `robots`. Any device is a `device`."""
        roles = [f"{self.kind}s" if self.generic and not self.domains and not self.unknown else self.kind]
        if self.kind != PLACE or self.unknown:
            return roles
        return [AREA if self.areas is not None else FLOOR if self.floor is not None else BUILDING]


@dataclass(slots=True)
class Clause:
    """A bag of roles and mentions. Order has done its work by now."""

    roles: Roles = field(default_factory=dict)
    mentions: list[Mention] = field(default_factory=list)
    excluded: list[Mention] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    """Words that nothing accounts for, and that may carry meaning."""
    said: str = ""
    """Its own words, less those that say when."""
    view: str = ""
    """As the model sees it."""

    def mention(self, kind: str) -> Mention | None:
        return next((mention for mention in self.mentions if mention.kind == kind), None)


@dataclass(slots=True)
class Reading:
    """An intent, with mentions that are not yet ids."""

    intent: str
    slots: Slots
    clause: Clause
    rule: str = ""
    """Where the rule stands in its pack."""
    source: Source = "rule"
    confidence: float = 1.0
    mood: Reason | None = None
    """Why it is no request, if it is none."""
    left_over: tuple[str, ...] = ()
    doubtful: bool = False
    gap: Gap | None = None
    """A value that was said and cannot be."""
    later: Slots | None = None
    """For a command for later: the timer's slots. Empty when the time is vague."""
    domains: tuple[str, ...] = ()
    """The devices that its rule is for."""
    implied: Mention | None = None
    """What is meant when no device is named: the lights, for 亮一点."""
    ignores: frozenset[str] = frozenset()
    """Kinds of mention that fill no slot: the zone in 2号别扫大堂了."""
    rivals: list["Reading"] = field(default_factory=list)
    """Readings that explain the clause as well as this one."""


@dataclass(slots=True)
class Sentence:
    """The readings of one utterance."""

    readings: list[Reading] = field(default_factory=list)
    remarks: list[Clause] = field(default_factory=list)
    """Clauses that no rule matched."""
    skipped: list[tuple[Reason, str]] = field(default_factory=list)
    weight: int = 0
    """How much its readings ask for, as an index into `WEIGHTS`."""
    mood: Reason | None = None
    """What covers all of it: a condition, or that someone else said it."""
