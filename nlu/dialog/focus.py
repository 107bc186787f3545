"""What a conversation has in mind: the things last talked of, the last commands, and the open question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from nlu.reading import Clause, Mention
from nlu.site import Device, Robot, Site, Zone
from nlu.tokens import DEVICE, PLACE

_TOPICS_KEPT = 6
_IDS_KEPT = 200


@dataclass(frozen=True, slots=True)
class Question:
    clauses: tuple[Clause, ...]
    """The whole utterance that is waiting for the answer."""
    about: int
    """Which of them lacks something."""
    slot: str
    kind: str | None
    """The kind of thing that is asked for. None for a value."""
    choices: tuple[str, ...]

    @property
    def asked(self) -> Clause:
        return self.clauses[self.about]

    def asking(self, clause: Clause) -> "Question":
        return replace(self, clauses=(*self.clauses[: self.about], clause, *self.clauses[self.about + 1 :]))


@dataclass(frozen=True, slots=True)
class Focus:
    topics: tuple[Clause, ...] = ()
    """For each recent turn, the latest first: its things by id, and the roles that say what about them."""
    last: tuple[Clause, ...] = ()
    """The last turn's clauses, for a follow-up to fill in."""
    listed: tuple[str, ...] = ()
    """The list or the choices last given, in order."""
    tasks: tuple[str, ...] = ()
    """Tasks that a server has told of. The site knows only those that it began with."""
    question: Question | None = None
    confirming: bool = False

    def without_question(self) -> "Focus":
        return replace(self, question=None, confirming=False) if self.question or self.confirming else self

    def topics_with(self, topic: Clause) -> tuple[Clause, ...]:
        return (topic, *self.topics)[:_TOPICS_KEPT]

    def noting(self, site: Site, ids: Sequence[str], listed: bool = False) -> "Focus":
        """With the things that a result listed, which join the latest topic, or that an event named."""
        schedules = {schedule.id for schedule in site.schedules}
        ids = [id_ for id_ in dict.fromkeys(ids) if id_ not in schedules][:_IDS_KEPT]
        if not ids:
            return self
        tasks = tuple(dict.fromkeys([*(id_ for id_ in ids if id_ not in site.by_id), *self.tasks]))[:_IDS_KEPT]
        focus = replace(self, tasks=tasks)
        if not listed:
            event = Clause(mentions=with_rooms([pick(site, [id_]) for id_ in ids], site))
            return replace(focus, last=(), topics=self.topics_with(event))
        found, topic = pick(site, ids), self.topics[0] if self.topics else Clause()
        named = [mention for mention in topic.mentions if mention.kind == found.kind]
        if named and (len(named) > 1 or named[0].ids == found.ids):
            return replace(focus, listed=tuple(ids)) if len(ids) > 1 else focus
        found.chosen = len(ids) == 1
        others = [mention for mention in topic.mentions if mention.kind != found.kind]
        topic = replace(topic, mentions=with_rooms([*others, found], site))
        return replace(focus, listed=tuple(ids), topics=(topic, *self.topics[1:]))


def by_position(ordinal: object, ids: Sequence[str]) -> str | None:
    """第二个 is 2, 最后一个 is -1, and 中间那个 is "middle"."""
    if ordinal == "middle":
        return ids[1] if len(ids) == 3 else None
    if not isinstance(ordinal, int) or not 0 < abs(ordinal) <= len(ids):
        return None
    return ids[ordinal - 1 if ordinal > 0 else ordinal]


def pick(site: Site, ids: Sequence[str]) -> Mention:
    """A mention of exactly these things."""
    thing, chosen = site.by_id.get(ids[0]), frozenset(ids)
    kinds: dict[type, str] = {Robot: "robot", Zone: "zone", Device: DEVICE}
    own_kinds = (kind for kind, things in site.things.items() if thing in things)
    kind = kinds.get(type(thing)) or next(own_kinds, "task")
    return Mention(kind, thing.name if thing and len(ids) == 1 else "", chosen, chosen, chosen=True)


def with_rooms(mentions: list[Mention], site: Site) -> list[Mention]:
    """With the room that the devices are all in, for 那里."""
    things = (site.by_id.get(id_) for mention in mentions if mention.kind == DEVICE for id_ in mention.ids or ())
    areas = {thing.area for thing in things if isinstance(thing, Device)}
    if len(areas) != 1 or (area := areas.pop()) is None or any(mention.kind == PLACE for mention in mentions):
        return mentions
    return [*mentions, Mention(PLACE, area, areas=frozenset([area]))]
