"""The rules of all packs, compiled once and shared by every tenant."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

from nlu.files import Document, did_you_mean
from nlu.pack import IntentSpec, SlotSpec, documents, is_built_in
from nlu.rules.files import RuleEntry, RulesFile
from nlu.rules.patterns import Expand, Patterns
from nlu.verdict import Reason

RoleSet = frozenset[str]
PHASES = ("first_patterns", "patterns", "last_patterns")
_LITERAL = "="  # before a member of a group: the role of that name, and not the group
DUE_TIME = "due_time"
"""A role, and the slot that it fills: the time that picks something out, as in 八点的排班."""
_TIME_TYPES = ("date", "time", "date_range", "weekdays")
WEIGHTS = ("chat", "remark", "request")


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    entry: RuleEntry
    spec: IntentSpec
    name: str
    needs: tuple[RoleSet, ...]
    takes: RoleSet
    """Every role that it accounts for."""
    ignores: RoleSet
    fills: tuple[tuple[str, tuple[str, ...]], ...]
    times: dict[str, str]
    """The intent's slots for dates and times, by type."""
    domains: tuple[str, ...]
    document: Document
    index: int


@dataclass(frozen=True, slots=True)
class Match:
    rules: tuple[Rule, ...]
    """The rule that explains most, then any that explain as much."""
    left_over: RoleSet

    @property
    def is_request(self) -> bool:
        return self.rules[0].entry.weight == "request"


class Rulebook:
    def __init__(self, packs: Sequence[Path], slots: Mapping[str, SlotSpec], roles: Iterable[str]) -> None:
        self._slots = slots
        by_pack = [[(doc, doc.validate(RulesFile)) for doc in documents(pack, "rules")] for pack in packs]
        self.files = [pair for pack in by_pack for pair in pack]
        self.intents = {name: spec for _, file in self.files for name, spec in file.intents.items()}
        self.switches = {name: file.when for _, file in self.files for name in file.intents}
        self.later = next((file.later for _, file in reversed(self.files) if file.later), "")
        self._members: dict[str, list[str]] = defaultdict(list)
        self._roles = (*roles, *(slot.kind for slot in slots.values() if slot.kind))
        for document, file in self.files:
            own = () if is_built_in(document) else self._roles
            for name, members in file.groups.items():
                self._members[name] += [_LITERAL * (member in own) + member for member in members]
        self._enrol([file for pack in by_pack[1:] for _, file in pack], slots)
        self.groups = {name: self.expand(name) for name in self._members}
        self.blocks: dict[Reason, RoleSet] = {}
        self.patterns = Patterns(
            source for _, file in self.files for phase in PHASES for source in getattr(file, phase)
        )
        self.rules: list[Rule] = []
        for document, file in self.files:
            self._add(document, file, slots)
        self._add_patterns()
        self.by_intent = {name: [rule for rule in self.rules if rule.entry.intent == name] for name in self.intents}
        self._add_default_rules()
        self.match = lru_cache(maxsize=8192)(self._match)

    def _add_patterns(self) -> None:
        for phase in PHASES:
            for document, file in self.files:
                expand = cache(self._expander(document))
                for source in getattr(file, phase):
                    try:
                        self.patterns.add(source, file.when, expand)
                    except ValueError as error:
                        raise document.error([phase, source], str(error)) from None

    def _add_default_rules(self) -> None:
        """An intent with no rule gets one that matches nothing, to fill its slots when a trained model chooses it."""
        for document, file in self.files:
            for name, spec in file.intents.items():
                if not self.by_intent[name]:
                    takes = tuple(self._slots[slot].kind or slot for slot in spec.slots)
                    self.by_intent[name] = [self._compile(RuleEntry(intent=name, needs=(), takes=takes), document, 0)]

    def _enrol(self, own_files: list[RulesFile], slots: Mapping[str, SlotSpec]) -> None:
        """Puts the roles of a user's packs into the groups that cut clauses and follow a conversation."""
        kinds = {slot.kind for slot in slots.values() if slot.kind}
        known = self._all(self._members) | kinds | self._members.keys() - self._roles
        self._members["own_thing"] += [_LITERAL + kind for kind in kinds - self.expand("thing")]
        for rule in (rule for file in own_files for rule in file.rules if rule.intent in self.intents):
            reads = self.intents[rule.intent].reads
            needs = rule.needs if reads else [need for need in rule.needs if need not in kinds][:1]  # its verb
            roles = {role for need in needs for role in need.split("|") if role not in known}
            for group in ("telling", "subject_change") if reads else ("strong_action",):
                self._members[group] += [_LITERAL + role for role in roles - {f"{kind}s" for kind in kinds}]
            values = {*self.intents[rule.intent].slots, *"|".join(rule.fills.values()).split("|")} - known - roles
            for group in ("fragment", "single", "telling"):
                self._members[group] += [_LITERAL + role for role in values]

    def _expander(self, document: Document) -> Expand:
        """In a user's pack, a role or a kind of thing goes ahead of a built-in group of the same name."""
        return self.expand if is_built_in(document) else partial(self.expand, within=self._roles)

    def expand(self, alternatives: str, within: tuple[str, ...] = ()) -> RoleSet:
        """The roles that `off|stop` or a group's name stands for."""
        roles: set[str] = set()
        for name in alternatives.split("|"):
            if name in self._members and name not in within:
                roles |= self.expand("|".join(self._members[name]), (*within, name))
            else:
                roles.add(name.removeprefix(_LITERAL))
        return frozenset(roles)

    def _add(self, document: Document, file: RulesFile, slots: Mapping[str, SlotSpec]) -> None:
        for name, spec in file.intents.items():
            for slot in spec.slots:
                if slot not in slots:
                    fix = did_you_mean(slot, slots) or " Add it under `slots:` in a file in slots/."
                    raise document.error(["intents", name, "slots"], f"slot {slot} is not defined.{fix}")
        for reason, roles in file.blocks.items():
            self.blocks[reason] = self.blocks.get(reason, frozenset()) | self._all(roles, self._expander(document))
        self.rules += [self._compile(entry, document, index) for index, entry in enumerate(file.rules)]

    def _all(self, names: Iterable[str], expand: Expand | None = None) -> RoleSet:
        return frozenset().union(*map(expand or self.expand, names))

    def _compile(self, entry: RuleEntry, document: Document, index: int) -> Rule:
        if (spec := self.intents.get(entry.intent)) is None:
            fix = did_you_mean(entry.intent, self.intents) or " Add it under `intents:`."
            raise document.error(["rules", index, "intent"], f"intent {entry.intent} is not defined.{fix}")
        for slot in (*entry.sets, *entry.fills, *entry.asks_for):
            if slot not in spec.slots and not slot.endswith("*"):
                fix = did_you_mean(slot, spec.slots) or " Add it to the intent's slots."
                raise document.error(["rules", index], f"{entry.intent} has no slot {slot}.{fix}")
        expand = self._expander(document)
        needs = tuple(map(expand, entry.needs))
        ignores = self._all(entry.ignores, expand)
        used = self._all([*entry.needs, *entry.takes, *entry.fills.values()], expand)
        fills: dict[str, tuple[str, ...]] = {slot: (slot,) for slot in spec.slots if slot in used}
        fills |= {slot: tuple(roles.split("|")) for slot, roles in entry.fills.items()}
        by_type = (slot for slot in spec.slots if not (slot == DUE_TIME and slot in used))
        times = {str(self._slots[slot].type): slot for slot in by_type if self._slots[slot].type in _TIME_TYPES}
        return Rule(
            entry,
            spec,
            name=f"{Path(document.source).name}#{index + 1}",
            needs=needs,
            takes=used | ignores | self.groups["ignored"],
            ignores=ignores,
            fills=tuple((slot, roles) for slot, roles in fills.items() if slot not in times.values()),
            times=times,
            domains=entry.devices or spec.targets,
            document=document,
            index=index,
        )

    def _match(self, roles: RoleSet, domains: RoleSet | None, intents: RoleSet) -> Match | None:
        """The rules that leave fewest roles over, and among those the ones that need most."""
        scored = [
            ((len(left_over), -len(rule.needs), -WEIGHTS.index(rule.entry.weight)), rule, left_over)
            for rule in self.rules
            if not any(map(roles.isdisjoint, rule.needs)) and rule.entry.intent in intents and fits(rule, domains)
            for left_over in [roles - rule.takes]
        ]
        if not scored:
            return None
        lowest, _, left_over = min(scored, key=lambda each: each[0])
        meanings = {_meaning(rule, domains): rule for score, rule, _ in reversed(scored) if score == lowest}
        return Match(tuple(sorted(meanings.values(), key=self.rules.index)), left_over)


def _meaning(rule: Rule, domains: RoleSet | None) -> object:
    """Rules with the same meaning are no rivals."""
    entry = rule.entry
    devices = rule.domains if domains is None else domains.intersection(rule.domains)
    return entry.intent, repr(entry.sets), rule.fills, rule.ignores, devices


def fits(rule: Rule, domains: RoleSet | None) -> bool:
    """Whether the rule is for a device of one of these domains. None is no device, or an unknown one."""
    return domains is None or not rule.domains or not domains.isdisjoint(rule.domains)
