"""Cases as the learners need them: a class for each, and the places of its free-text slots."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from nlu.cases import Case
from nlu.model import UNKNOWN
from nlu.model.clues import normalise
from nlu.pack import SlotSpec
from nlu.result import Frame

View = Callable[[Case], tuple[str, Sequence[str]]]
"""What the classifier will be shown of a case when it is parsed: a text and roles."""
Span = tuple[int, int, str]
"""Start and end in the tagger's normalised text, and the slot."""
Use = Literal["class", "direction", "tag", "engine", "nothing"]
"""Where a slot's value will come from."""

_MOST_CLASS_VALUES = 24
_NEARLY_ALL = 0.9


@dataclass(frozen=True, order=True, slots=True)
class Example:
    view: str
    roles: tuple[str, ...]
    intent: str
    closed_slots: str
    """Those learned with the class, as JSON, which can be compared and sorted."""
    text: str
    spans: tuple[Span, ...] = ()
    taggable: bool = True
    """False when a value that should be words of the text is not."""

    @property
    def label(self) -> tuple[str, str]:
        return self.intent, self.closed_slots


class Notes:
    """What was not learned from, by cause."""

    def __init__(self) -> None:
        self._places: dict[str, list[str]] = defaultdict(list)

    def add(self, cause: str, case: Case) -> None:
        self._places[cause].append(case.where)

    def lines(self) -> list[str]:
        return [f"{cause}: {len(places):,} (first at {places[0]})" for cause, places in self._places.items()]


def make_examples(
    cases: Iterable[Case], view: View, intents: Collection[str], slots: Mapping[str, SlotSpec], notes: Notes
) -> list[Example]:
    """In an order of their own, so that the order of rows and files changes nothing.

    `intents` and `slots` are those that packs declare. The engine fills their names, values and free text.
    """
    labelled = list(_single_commands(cases, notes))
    _note_twins(labelled, notes)
    uses = _slot_uses(labelled, intents, slots)
    return sorted(_example(case, frame, view, uses, notes) for case, frame in labelled)


def _single_commands(cases: Iterable[Case], notes: Notes) -> Iterator[tuple[Case, Frame]]:
    sessions = set()
    for case in cases:
        if case.entity:
            notes.add("Cases for one value, left out", case)
        elif case.session and (case.tenant_id, case.session) in sessions:  # 好的 must not learn to unlock the door
            notes.add("Later turns of a conversation, left out as they lean on earlier ones", case)
        elif case.decision in ("decline", "harmless") or not case.frames:
            yield case, Frame(UNKNOWN)
        elif len(case.frames) > 1:
            notes.add("Cases with several commands, left out", case)
        else:
            frame = case.frames[0]
            yield case, Frame(frame.intent, {slot: value for slot, value in frame.slots.items() if _values(value)})
        sessions.add((case.tenant_id, case.session))


def _note_twins(labelled: Sequence[tuple[Case, Frame]], notes: Notes) -> None:
    spellings: dict[str, str] = {}
    for case, frame in labelled:
        first = spellings.setdefault("".join(filter(str.isalnum, normalise.key(frame.intent))), frame.intent)
        if first != frame.intent:
            notes.add(f"Cases of {frame.intent}, which is learned apart from {first} though spelled alike", case)


def _slot_uses(
    labelled: Sequence[tuple[Case, Frame]], intents: Collection[str], slots: Mapping[str, SlotSpec]
) -> dict[tuple[str, str], Use]:
    sizes = Counter(frame.intent for _, frame in labelled)
    seen: dict[tuple[str, str], list[tuple[str, Any]]] = defaultdict(list)
    for case, frame in labelled:
        for slot, value in frame.slots.items():
            seen[frame.intent, slot].append((case.text, value))

    uses: dict[tuple[str, str], Use] = {}
    for (intent, slot), values in seen.items():
        if intent in intents:
            uses[intent, slot] = _declared_use(slots.get(slot), len(values) / sizes[intent])
        elif 2 * sum(_locate(text, {slot: value}) is not None for text, value in values) >= len(values):
            uses[intent, slot] = "tag"
        else:
            distinct = {_json(value) for _, value in values}
            uses[intent, slot] = "class" if len(distinct) <= _MOST_CLASS_VALUES else "nothing"
    return uses


def _declared_use(slot: SlotSpec | None, share_of_examples: float) -> Use:
    """A choice that nearly every example makes is part of what is meant. One that few make has words of its own."""
    match slot.type if slot else None:
        case "step":
            return "direction"
        case "choice" if share_of_examples >= _NEARLY_ALL:
            return "class"
    return "engine"


def _example(case: Case, frame: Frame, view: View, uses: Mapping[tuple[str, str], Use], notes: Notes) -> Example:
    by_use: dict[Use, dict[str, Any]] = defaultdict(dict)
    for slot, value in frame.slots.items():
        by_use[uses[frame.intent, slot]][slot] = value
    for slot in by_use["nothing"]:
        notes.add(f"Values of {slot}, not learned as they are many and not words of the text", case)
    spans = _locate(case.text, by_use["tag"])
    if spans is None:
        notes.add("Cases whose slots are not words of the text, used for their intent only", case)
    closed = by_use["class"] | {slot: _direction(step) for slot, step in by_use["direction"].items()}
    text, roles = view(case)
    return Example(text, tuple(roles), frame.intent, _json(closed), case.text, spans or (), spans is not None)


def _direction(step: object) -> str:
    """How large a step is, the engine reads from the text."""
    return "down" if str(step).startswith(("-", "down")) else "up"


def _locate(text: str, slots: Mapping[str, Any]) -> tuple[Span, ...] | None:
    """Where each value stands, or None if one does not. Longer values choose first, and none overlap."""
    free = normalise(text).plain
    wanted = [(normalise(str(one)).plain, slot) for slot, value in slots.items() for one in _values(value)]
    spans = []
    for words, slot in sorted(wanted, key=lambda pair: (-len(pair[0]), pair)):
        start = free.find(words)
        if start < 0 or not words:
            return None
        spans.append((start, start + len(words), slot))
        free = free.replace(words, "\0" * len(words), 1)
    return tuple(sorted(spans))


def _values(value: Any) -> list[Any]:
    return [one for one in (value if isinstance(value, list) else [value]) if one not in (None, "")]


def _json(value: Any) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False)
