"""What `nlu check` asks of rules: that their examples hold, that no two clash, and that each can match."""

from collections.abc import Iterator
from datetime import date
from itertools import combinations

from nlu.engine import Engine
from nlu.files import did_you_mean
from nlu.language import Language
from nlu.pack import documents, is_built_in
from nlu.reader import Reader
from nlu.rules.rulebook import Rule
from nlu.slots.files import SlotsFile
from nlu.tokens import STRUCTURAL_ROLES, parse_sense

_EXAMPLES_DAY = date(2026, 3, 11)


def problems(engine: Engine, built_in: bool = False) -> list[str]:
    """One message for each, with its file and line. The built-in pack's examples need the project's sites."""
    readers = [engine.reader(site.tenant_id) for site in engine.sites]
    if not readers:
        return []
    language = readers[0].language
    rules = [rule for rule in language.rulebook.rules if built_in or not is_built_in(rule.document)]
    found = [*_unmatchable(rules, language), *_clashes(rules, language.rulebook.rules)]
    found += [problem for rule in rules for problem in _failed_examples(rule, readers)]
    messages = [str(rule.document.error(["rules", rule.index], message)) for rule, message in found]
    return [*messages, *_failed_values(language)]


def _failed_values(language: Language) -> Iterator[str]:
    vocabulary = language.vocabulary
    for document in (document for pack in language.packs[1:] for document in documents(pack, "slots")):
        for index, rule in enumerate(document.validate(SlotsFile).values):
            role = parse_sense(rule.role).role
            for text, value in rule.examples.items():
                found = vocabulary.values.find(vocabulary.normalise.key(text), _EXAMPLES_DAY)
                if value not in (got := [sense.value for _, _, sense in found if sense.role == role]):
                    message = f"example {text} gives {got[0] if got else 'nothing'}. Mend the pattern or its cue."
                    yield str(document.error(["values", index, "examples", text], message))


def _unmatchable(rules: list[Rule], language: Language) -> Iterator[tuple[Rule, str]]:
    vocabulary = language.vocabulary
    kinds = {slot.kind for slot in vocabulary.slots.values() if slot.kind}
    made = (parse_sense(to) for pattern in language.rulebook.patterns.all for _, to in pattern.changes)
    known = vocabulary.roles() | STRUCTURAL_ROLES | kinds | {f"{kind}s" for kind in kinds}
    known |= {role for sense in made for role in (sense.role, *(sense.more or ()))}
    for rule in rules:
        for need in (need for need in rule.needs if need.isdisjoint(known)):
            role = min(need)
            fix = did_you_mean(role, known) or " Add words for it under `words:` in a file in slots/."
            yield rule, f"this rule can never match: no word has the role {role}.{fix}"


def _clashes(rules: list[Rule], all_rules: list[Rule]) -> Iterator[tuple[Rule, str]]:
    """Two rules clash where they need and take the same, for the same devices, and mean different things."""
    for first, second in combinations(all_rules, 2):
        same_roles = (set(first.needs), first.takes) == (set(second.needs), second.takes)
        same_devices = not (first.domains and second.domains and set(first.domains).isdisjoint(second.domains))
        differ = (first.entry.intent, first.entry.sets) != (second.entry.intent, second.entry.sets)
        if second in rules and same_roles and same_devices and differ:
            yield second, f"this rule clashes with {first.name} ({first.entry.intent}). Give one a role of its own."


def _failed_examples(rule: Rule, readers: list[Reader]) -> Iterator[tuple[Rule, str]]:
    """An example holds if it does on one of the sites, and a counter-example if it does on all."""
    readers = [reader for reader in readers if rule.entry.intent in reader.intents]
    for text in rule.entry.examples if readers else ():
        results = [_rules_reading(text, reader) for reader in readers]
        if not any(_is_meant(rule, result) for result in results):
            got = ", ".join(intent for intent, _ in results[0]) or "nothing, or with words left over"
            yield rule, f"example {text} is read as {got}. See why with: nlu parse --explain {text}"
    for text in rule.entry.counter_examples:
        for reader in readers:
            if any(frame.intent == rule.entry.intent for frame in reader.understand(text, reader.context()).frames):
                yield rule, f"counter-example {text} is read as {rule.entry.intent}."
                break


def _rules_reading(text: str, reader: Reader) -> list[tuple[str, dict[str, object]]]:
    """What the rules alone make of a text, where they account for all of its roles."""
    context = reader.context()
    readings = reader.sentences.read(reader.cut(text, context).clauses, context.now).readings
    return [(each.intent, each.slots) for each in readings if not each.left_over and each.mood is None]


def _is_meant(rule: Rule, readings: list[tuple[str, dict[str, object]]]) -> bool:
    sets = {slot: value for slot, value in rule.entry.sets.items() if slot not in dict(rule.fills)}
    return any(intent == rule.entry.intent and sets.items() <= slots.items() for intent, slots in readings)
