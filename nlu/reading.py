"""What has been understood before names become ids. A session stores clauses, so they hold only plain data."""

from collections.abc import Container, Mapping, Set
from dataclasses import dataclass, field, replace
from datetime import datetime

from nlu.result import Slots, Source
from nlu.tokens import AREA, BUILDING, FLOOR, PLACE, Roles
from nlu.verdict import Gap, Reason

Ids = frozenset[str]
Groups = Mapping[str, frozenset[str]]
"""The pack's groups of roles, by name. rules/common.yaml says what each is for."""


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

    @property
    def role(self) -> str:
        """What rules see of it. A kind word is its kind's plural, such as `robots`, but any device is a `device`."""
        if self.unknown:
            return self.kind
        if self.kind == PLACE:
            return AREA if self.areas is not None else FLOOR if self.floor is not None else BUILDING
        return f"{self.kind}s" if self.generic and not self.domains else self.kind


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

    def has(self, *roles: str) -> bool:
        return not self.roles.keys().isdisjoint(roles)

    def has_any(self, group: Set[str]) -> bool:
        return not group.isdisjoint(self.roles)

    def among(self, group: Set[str]) -> set[str]:
        return self.roles.keys() & group

    def values_of(self, group: Set[str]) -> Roles:
        return {role: self.roles[role] for role in self.among(group)}

    def beyond(self, *groups: Set[str]) -> set[str]:
        """Its roles that are in none of the groups."""
        return set(self.roles).difference(*groups)

    def adding(self, role: str) -> "Clause":
        return replace(self, roles=self.roles | {role: True})

    def without(self, roles: Container[str]) -> "Clause":
        return replace(self, roles={role: value for role, value in self.roles.items() if role not in roles})

    def mention(self, kind: str) -> Mention | None:
        for mention in self.mentions:
            if mention.kind == kind:
                return mention
        return None

    @property
    def kinds(self) -> set[str]:
        return {mention.kind for mention in self.mentions}

    @property
    def ids(self) -> Ids:
        """Of all that its mentions may mean."""
        return frozenset(id_ for mention in self.mentions for id_ in mention.ids or ())

    @property
    def things(self) -> list[tuple[Ids | None, Ids | None]]:
        """Equal for two clauses that are about the same things."""
        return [(mention.ids, mention.areas) for mention in self.mentions]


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
    whole: Clause | None = None
    """For the start or the end of a change for a while: the clause that said both."""

    @property
    def as_said(self) -> Clause:
        return self.whole or self.clause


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
