"""One reading to steps: its mentions become ids, and each frame gets its decision."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from nlu.lexicon.names import NOTHING, Names
from nlu.pack import IntentSpec
from nlu.reading import Context, Mention, Reading
from nlu.result import Frame, Slots
from nlu.settle import checks
from nlu.settle.devices import describe, find_devices, mention_of
from nlu.settle.found import Found, unknown_name
from nlu.settle.nearest import Nearest
from nlu.settle.things import find_things
from nlu.tokens import DEVICE, NOUN, PLACE
from nlu.verdict import Gap, Step

_MOST_CHOICES = 200
_NO_TARGETS = Found()


class StepMaker:
    def __init__(self, names: Names, intents: Mapping[str, IntentSpec], nearest: Nearest) -> None:
        self._names, self._intents, self._nearest = names, intents, nearest
        vocabulary = names.spellings.vocabulary
        self._specs, self._state_words = vocabulary.slots, vocabulary.tables["states"]
        self._kinds = {slot: spec.kind for slot, spec in self._specs.items() if spec.kind}

    def steps(self, reading: Reading, context: Context) -> list[Step]:
        steps = self._steps(reading, context)
        gap = steps[0].gap
        if gap is None or steps[0].reason != "unknown_name":
            return steps
        # A slip of the finger is taken with a doubt. Any other name is said back with the nearest ones.
        kind, clause = self._kinds.get(gap.slot, DEVICE), reading.clause
        if reading.source != "llm" and not clause.excluded and (name := self._nearest.mistyped(gap.said, kind)):
            mentions = [each for each in clause.mentions if each.said != gap.said]
            clause = replace(clause, mentions=[*mentions, Mention(kind, gap.said, name.ids, name.best)])
            return self._steps(replace(reading, clause=clause, doubtful=True, implied=None), context)
        return [replace(steps[0], gap=replace(gap, choices=self._nearest.to(gap.said, kind)))]

    def _steps(self, reading: Reading, context: Context) -> list[Step]:
        intent, slots = self._intents[reading.intent], dict(reading.slots)
        bad_value = reading.gap or checks.out_of_range(slots, intent, self._specs)
        kinds = {slot: self._kinds[slot] for slot in intent.slots if slot in self._kinds}
        things = find_things(reading, intent, kinds, slots, self._names) if kinds else {}
        targets = self._targets(reading, slots, context) if intent.targets else self._area(reading, slots, context)
        frames = self._frames(reading.intent, slots, things, targets)

        problems = [found for found in (*things.values(), targets) if found.reason]
        if bad_value is not None:
            problems.append(Found(reason="out_of_range" if bad_value.said else "missing", gap=bad_value))
        problem = problems[0] if problems else self._missing(reading, intent, frames[0].slots)
        if problem is not None and problem.reason is not None:
            return [Step(frames[0], "ask" if problem.gap else "decline", problem.reason, problem.gap)]
        as_all = intent.scope_of is not None and len(frames) > 1 and bool(reading.clause.excluded)
        return [self._decide(frame, intent, reading.doubtful, as_all) for frame in frames]

    def _targets(self, reading: Reading, slots: Slots, context: Context) -> Found:
        """Finds the devices, and describes them in the slots."""
        mention = mention_of(reading)
        site_lacks_it = mention is not None and mention is reading.implied and not mention.ids
        if site_lacks_it and self._intents[reading.intent].reads:
            return _NO_TARGETS  # with no weather station there is nothing to ask back
        found = find_devices(reading, mention, self._names, context)
        if mention is not None:
            slots |= describe(mention, found.ids, self._names)
        if "state" in slots:  # a curtain that is on is open
            kinds = (slots.get("domain"), slots.get("device_class"))
            words: dict[str, str] = next((self._state_words[kind] for kind in kinds if kind in self._state_words), {})
            slots["state"] = words.get(slots["state"], slots["state"])
        return found

    def _area(self, reading: Reading, slots: Slots, context: Context) -> Found:
        """For an intent that is about a room and has no targets."""
        intent = self._intents[reading.intent]
        if "area" not in intent.slots:
            return _NO_TARGETS
        if reading.clause.excluded and not intent.reads:
            return Found(reason="unsupported")  # its slots have no way to leave something out
        for mention in (reading.clause.mention(PLACE), reading.clause.mention(DEVICE)):
            if mention is not None and mention.unknown:
                return unknown_name("area", mention)
            for slot, value in describe(mention, mention.best, self._names).items() if mention else ():
                if slot in intent.slots:
                    slots.setdefault(slot, value)
        if context.area and reading.clause.has("here") and "area" in intent.required:
            slots.setdefault("area", context.area)
        return _NO_TARGETS

    def _frames(self, intent: str, slots: Slots, things: dict[str, Found], targets: Found) -> list[Frame]:
        """One for each robot or zone."""
        in_order = self._names.in_order
        ids = [] if targets.reason else in_order(targets.ids)
        if not things:
            return [Frame(intent, slots, ids)]
        options = [
            [self._named(slot, id_) for id_ in in_order(each.ids)] for slot, each in things.items() if not each.reason
        ]
        return [
            Frame(intent, slots | {k: v for part in parts for k, v in part.items()}, ids) for parts in product(*options)
        ]

    def _named(self, slot: str, id_: str) -> Slots:
        thing = self._names.site.by_id.get(id_)
        return {slot: id_, f"{slot.removesuffix('_id')}_name": thing.name} if thing else {slot: id_}

    def _missing(self, reading: Reading, intent: IntentSpec, slots: Slots) -> Found | None:
        if (slot := checks.missing(slots, intent)) is None:
            return None
        clause = reading.clause
        if slot in self._kinds and clause.has(NOUN) and not clause.mentions:
            return Found(reason="unknown_name", gap=Gap(slot, "".join(clause.unknown)))
        ids = self._names.of_kind.get(self._kinds.get(slot, ""), NOTHING)
        choices = self._names.in_order(ids) if len(ids) <= _MOST_CHOICES else []
        return Found(reason="missing", gap=Gap(slot, choices=tuple(choices)))

    def _decide(self, frame: Frame, intent: IntentSpec, doubtful: bool, as_all: bool) -> Step:
        if intent.reads:
            return Step(frame, "act")
        judged = replace(frame, slots=frame.slots | {"scope": "all"}) if as_all else frame
        if checks.fits_any(judged, intent.confirm, self._names):
            return Step(frame, "confirm", "risky")
        immediate = checks.fits_any(frame, intent.immediate, self._names)
        if doubtful and not (immediate and frame.slots.get("urgent")):
            return Step(frame, "confirm", "doubtful")
        return Step(frame, "act", immediate=immediate)
