"""The rules of all packs, compiled once and shared by every tenant."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from nlu.files import Document, did_you_mean
from nlu.pack import IntentSpec, SlotSpec, documents
from nlu.rules.files import RuleEntry, RulesFile
from nlu.rules.patterns import Patterns
from nlu.verdict import Reason

RoleSet = frozenset[str]
PHASES = ("first_patterns", "patterns", "last_patterns")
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
    domains: tuple[str, ...]
    document: Document
    index: int


@dataclass(frozen=True, slots=True)
class Match:
    rules: tuple[Rule, ...]
    """The rule that explains most, then any that explain as much."""
    left_over: RoleSet


class Rulebook:
    def __init__(self, packs: Sequence[Path], slots: Mapping[str, SlotSpec]) -> None:
        by_pack = [[(doc, doc.validate(RulesFile)) for doc in documents(pack, "rules")] for pack in packs]
        self.files = [pair for pack in by_pack for pair in pack]
        self.intents = {name: spec for _, file in self.files for name, spec in file.intents.items()}
        self.switches = {name: file.when for _, file in self.files for name in file.intents}
        self.later = next((file.later for _, file in reversed(self.files) if file.later), "")
        self._members: dict[str, list[str]] = defaultdict(list)
        for _, file in self.files:
            for name, members in file.groups.items():
                self._members[name] += members
        self._enrol([file for pack in by_pack[1:] for _, file in pack], slots)
        self.groups = {name: self.expand(name) for name in self._members}
        self.blocks: dict[Reason, RoleSet] = {}
        self.patterns = Patterns(self.expand)
        self.rules: list[Rule] = []
        for document, file in self.files:
            self._add(document, file, slots)
        for phase in PHASES:
            for document, file in self.files:
                for source in getattr(file, phase):
                    try:
                        self.patterns.add(source, file.when)
                    except ValueError as error:
                        raise document.error([phase, source], str(error)) from None
        self.by_intent = {name: [rule for rule in self.rules if rule.entry.intent == name] for name in self.intents}
        for document, file in self.files:
            for name in (name for name in file.intents if not self.by_intent[name]):  # for a trained model to choose
                fillers = [slots[slot].kind or slot for slot in file.intents[name].slots]
                self.by_intent[name] = [
                    self._compile(RuleEntry(intent=name, needs=(), takes=tuple(fillers)), document, 0)
                ]
        self.match = lru_cache(maxsize=8192)(self._match)

    def _enrol(self, own_files: list[RulesFile], slots: Mapping[str, SlotSpec]) -> None:
        """Puts the roles of a user's packs into the groups that cut clauses and follow a conversation."""
        kinds = {slot.kind for slot in slots.values() if slot.kind}
        known = self._all(self._members) | kinds | self._members.keys()
        self._members["thing"] += kinds
        for rule in (rule for file in own_files for rule in file.rules if rule.intent in self.intents):
            roles = {role for need in rule.needs for role in need.split("|") if role not in known}
            for group in ("telling", "subject_change") if self.intents[rule.intent].reads else ("strong_action",):
                self._members[group] += roles - {f"{kind}s" for kind in kinds}

    def expand(self, alternatives: str, within: tuple[str, ...] = ()) -> RoleSet:
        """The roles that `off|stop` or a group's name stands for."""
        roles: set[str] = set()
        for name in alternatives.split("|"):
            if name in self._members and name not in within:
                roles |= self.expand("|".join(self._members[name]), (*within, name))
            else:
                roles.add(name)
        return frozenset(roles)

    def _add(self, document: Document, file: RulesFile, slots: Mapping[str, SlotSpec]) -> None:
        for name, spec in file.intents.items():
            for slot in spec.slots:
                if slot not in slots:
                    fix = did_you_mean(slot, slots) or " Add it under `slots:` in a file in slots/."
                    raise document.error(["intents", name, "slots"], f"slot {slot} is not defined.{fix}")
        for reason, roles in file.blocks.items():
            self.blocks[reason] = self.blocks.get(reason, frozenset()) | self._all(roles)
        self.rules += [self._compile(entry, document, index) for index, entry in enumerate(file.rules)]

    def _all(self, names: Iterable[str]) -> RoleSet:
        return frozenset().union(*map(self.expand, names))

    def _compile(self, entry: RuleEntry, document: Document, index: int) -> Rule:
        if (spec := self.intents.get(entry.intent)) is None:
            fix = did_you_mean(entry.intent, self.intents) or " Add it under `intents:`."
            raise document.error(["rules", index, "intent"], f"intent {entry.intent} is not defined.{fix}")
        for slot in (*entry.sets, *entry.fills):
            if slot not in spec.slots and not slot.endswith("*"):
                fix = did_you_mean(slot, spec.slots) or " Add it to the intent's slots."
                raise document.error(["rules", index], f"{entry.intent} has no slot {slot}.{fix}")
        needs = tuple(map(self.expand, entry.needs))
        ignores = self._all(entry.ignores)
        used = self._all([*entry.needs, *entry.takes, *entry.fills.values()])
        fills = {slot: (slot,) for slot in spec.slots if slot in used}
        fills |= {slot: tuple(roles.split("|")) for slot, roles in entry.fills.items()}
        return Rule(
            entry,
            spec,
            name=f"{Path(document.source).name}#{index + 1}",
            needs=needs,
            takes=used | ignores | self.groups["ignored"],
            ignores=ignores,
            fills=tuple(fills.items()),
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
        return Match(tuple(rule for score, rule, _ in scored if score == lowest), left_over)


def fits(rule: Rule, domains: RoleSet | None) -> bool:
    """Whether the rule is for a device of one of these domains. None is no device, or an unknown one."""
    return domains is None or not rule.domains or not domains.isdisjoint(rule.domains)
