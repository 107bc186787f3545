"""One clause to readings: by the rule that explains most of it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import islice, product

from nlu.lexicon.names import NOTHING, Name, Names
from nlu.limits import UTTERANCE_COMMANDS
from nlu.pack import TRAINED, IntentSpec
from nlu.reading import Clause, Mention, Reading
from nlu.rules.filling import fill, put_off
from nlu.rules.lasting import is_for_a_while, start_and_end
from nlu.rules.mentions import located
from nlu.rules.rulebook import Match, RoleSet, Rule, Rulebook, fits
from nlu.slots.moments import is_past
from nlu.tokens import ASIDE, DEVICE, DOUBT, PLACE
from nlu.verdict import Reason

_MOST_DEVICES_LOOKED_AT = 40
_ANY_APPLIANCE = frozenset({"switch"})  # what an unknown thing that is switched is taken for

_Part = tuple[Clause, tuple[Rule, ...], RoleSet]
"""What makes one reading: a clause, the rules that suit it best, and what they leave over."""


class Matcher:
    def __init__(self, rulebook: Rulebook, names: Names, intents: Mapping[str, IntentSpec], enabled: bool) -> None:
        self._rulebook, self._names, self._intents = rulebook, names, intents
        self._ruled = frozenset(name for name, spec in intents.items() if enabled and spec is not TRAINED)
        self._groups = rulebook.groups
        self._when = rulebook.groups["when"]
        self._slots = names.spellings.vocabulary.slots

    def match(self, clause: Clause) -> Match | None:
        return self._rulebook.match(self._roles(clause), self._domains(clause), self._ruled)

    def is_request(self, clause: Clause) -> bool:
        """Whether it asks for something, and is no remark or small talk."""
        match = None if clause.has(ASIDE) else self.match(clause)
        return match is not None and match.is_request

    def change_in(self, clause: Clause) -> Match | None:
        match = self.match(clause)
        return match if match is not None and not match.rules[0].spec.reads else None

    @staticmethod
    def _roles(clause: Clause) -> RoleSet:
        return frozenset([*clause.roles, *[mention.role for mention in clause.mentions]])

    def _domains(self, clause: Clause) -> RoleSet | None:
        mention = clause.mention(DEVICE)
        if mention is None or mention.ids is None:
            return None
        ids = (mention.placed and located(mention, mention.ids, self._names)) or mention.ids
        if not ids or (mention.domains and len(ids) > _MOST_DEVICES_LOOKED_AT):
            return frozenset(mention.domains) or (_ANY_APPLIANCE if clause.has_any(self._groups["switching"]) else None)
        return frozenset([self._names.devices[id_].domain for id_ in ids & mention.best or ids])

    def read(self, clause: Clause, now: datetime) -> list[tuple[Rule, Reading]]:
        """A reading for each thing that is named, and two where it asks two things of a device: 开制冷26度."""
        found = []
        for single in one_by_one(clause):
            if (match := self.match(single)) is None:
                continue
            found += self._for_a_while(single, match, now) or self._readings(self._parts(single, match), now)
        return found

    def _readings(self, parts: list[_Part], now: datetime) -> list[tuple[Rule, Reading]]:
        found = []
        for part, (rule, *rivals), left_over in parts:
            reading = self.reading(rule, part, left_over, now)
            reading.rivals = [self.reading(each, part, self._roles(part) - each.takes, now) for each in rivals]
            found.append((rule, reading))
        return found

    def _for_a_while(self, clause: Clause, match: Match, now: datetime) -> list[tuple[Rule, Reading]]:
        """Its start and its end, or neither."""
        word = match.rules[0].entry.ended_by
        if word is None or not is_for_a_while(match.left_over, self._groups):
            return []
        halves = start_and_end(clause, word, self._names.spellings.vocabulary.words[word], self._groups)
        found = self._readings([(each, m.rules, m.left_over) for each in halves if (m := self.match(each))], now)
        for _, reading in found:
            for each in (reading, *reading.rivals):
                each.whole = clause
        return found if len(found) == len(halves) and not any(reading.mood for _, reading in found) else []

    def _parts(self, clause: Clause, match: Match) -> list[_Part]:
        first, rest = match.rules[0], match.left_over - self._when
        if rest and first.domains and not first.spec.reads and rest <= self._groups["setting"]:
            own = self._groups["setting"] - rest
            other = replace(clause, roles={role: value for role, value in clause.roles.items() if role not in own})
            second = self.match(other)
            if second and second.left_over <= self._when and not second.rules[0].spec.reads:
                parts = [(clause, match.rules, match.left_over - rest), (other, second.rules, second.left_over)]
                settings = [role for role in clause.roles if role in own or role in rest]
                return parts[::-1] if settings[0] in rest else parts
        return [(clause, match.rules, match.left_over)]

    def read_as(self, intent: str, slots: dict[str, object], clause: Clause, now: datetime) -> list[Reading]:
        """Readings for an intent that a model chose, by whichever of its rules explains most of the clause."""
        if self._intents.get(intent) is TRAINED:
            return [Reading(intent, dict(slots), clause)]
        readings = []
        for single in one_by_one(clause):
            roles, domains = self._roles(single), self._domains(single)
            rules = [
                rule
                for rule in self._rulebook.by_intent.get(intent, ())
                if fits(rule, domains)
                and all(rule.entry.sets.get(slot) == value or slot in rule.entry.fills for slot, value in slots.items())
            ]
            if rules:
                rule = min(rules, key=lambda rule: (len(roles - rule.takes), sum(map(roles.isdisjoint, rule.needs))))
                reading = self.reading(rule, single, roles - rule.takes, now)
                reading.slots = slots | reading.slots
                readings.append(reading)
        return readings

    def reading(self, rule: Rule, clause: Clause, left_over: RoleSet, now: datetime) -> Reading:
        entry = rule.entry
        reading = Reading(entry.intent, dict(entry.sets), clause, rule.name, domains=rule.domains, ignores=rule.ignores)
        fill(reading, rule, self._slots, now)
        if entry.implies is not None and clause.mention(DEVICE) is None:
            reading.implied = self._implied(entry.implies)
        if not rule.spec.reads:
            reading.doubtful = self._is_doubtful(rule, clause)
            reading.mood = self.mood(left_over) if left_over else None
            if not left_over.isdisjoint(self._when):
                put_off(reading, now)
                left_over -= self._when
            if clause.has("le", "is") and not clause.has("cancel") and is_past(clause.roles, now):
                reading.mood = reading.mood or "report"
        if left_over:
            reading.left_over = tuple(sorted(left_over))
            if not left_over.isdisjoint(self._groups["beyond_rules"]):
                reading.mood = "not_understood"
        return reading

    def _is_doubtful(self, rule: Rule, clause: Clause) -> bool:
        now_and_later = clause.has("hurry") and clause.has("delay", "time")
        says_which = clause.mentions or clause.has_any(self._groups["every"])
        only_an_exception = bool(rule.domains and clause.excluded) and not says_which  # all other devices, unsaid
        rest_of_what = clause.has("rest") and not (clause.excluded or clause.has("other_rooms"))
        which_other = bool(rule.domains) and (rest_of_what or clause.has("other", "ordinal"))
        both_ways = clause.has("up") and clause.has("down")
        guessed = now_and_later or only_an_exception or which_other or both_ways
        return DOUBT in clause.roles or rule.entry.weight == "remark" or guessed

    def mood(self, roles: RoleSet) -> Reason | None:
        """Why these roles, when nothing accounts for them, stop a change."""
        return next((reason for reason, block in self._rulebook.blocks.items() if not roles.isdisjoint(block)), None)

    def _implied(self, word: str) -> Mention:
        name = self._names.kind_words.get(self._names.spellings.key(word), Name(NOTHING))
        return Mention(DEVICE, word, name.ids, name.best, generic=True, plural=bool(name.word and name.word.plural))


def one_by_one(clause: Clause) -> Iterator[Clause]:
    """1号和2号回充 as 1号回充 and 2号回充."""
    if len(clause.mentions) < 2:
        yield clause
        return
    by_kind: dict[str, list[Mention]] = {}
    for mention in clause.mentions:
        by_kind.setdefault(mention.kind, []).append(mention)
    for kind, mentions in by_kind.items():
        if kind not in (DEVICE, PLACE):  # 机器人 adds nothing beside 2号
            by_kind[kind] = [mention for mention in mentions if not mention.generic] or mentions[:1]
    # which robot goes with which zone is not for us to guess
    listed = sum(len(mentions) > 1 for mentions in by_kind.values())
    crossed = {DOUBT: True} if listed > 1 else {}
    roles = clause.without({"each"}).roles if listed and not clause.has("they") else clause.roles  # the 都 of a list
    for chosen in islice(product(*by_kind.values()), UTTERANCE_COMMANDS + 1):
        yield replace(clause, roles=roles | crossed, mentions=[*chosen])
