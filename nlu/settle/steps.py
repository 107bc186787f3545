"""One reading to steps: its mentions become ids, and each frame gets its decision."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product

from nlu.lexicon.names import Names
from nlu.pack import IntentSpec
from nlu.reading import Context, Mention, Reading
from nlu.result import Frame, Slots
from nlu.settle import checks
from nlu.settle.devices import Found, describe, find_devices, mention_of, without
from nlu.settle.nearest import Nearest
from nlu.settle.things import find_things, means_all
from nlu.tokens import DEVICE, NOUN, PLACE
from nlu.verdict import Gap, Step

_MOST_CHOICES = 200


class StepMaker:
    def __init__(self, names: Names, intents: Mapping[str, IntentSpec], nearest: Nearest) -> None:
        self._names, self._intents, self._nearest = names, intents, nearest
        vocabulary = names.spellings.vocabulary
        self._specs, self._state_words = vocabulary.slots, vocabulary.tables["states"]
        self._thing_slots = {
            name: [(slot, kind) for slot in intent.slots if (kind := self._specs[slot].kind)]
            for name, intent in intents.items()
        }

    def steps(self, reading: Reading, context: Context) -> list[Step]:
        steps = self._steps(reading, context)
        if steps[0].reason == "unknown_name" and steps[0].gap is not None:
            return self._for_unknown_name(reading, steps[0], steps[0].gap, context)
        return steps

    def _for_unknown_name(self, reading: Reading, step: Step, gap: Gap, context: Context) -> list[Step]:
        """A slip of the finger is taken with a doubt; any other name is said back with the nearest ones."""
        kind = (self._specs[gap.slot].kind if gap.slot in self._specs else None) or DEVICE
        if not reading.clause.excluded and reading.source != "llm" and (name := self._nearest.mistyped(gap.said, kind)):
            others = [mention for mention in reading.clause.mentions if mention.said != gap.said]
            meant = Mention(kind, gap.said, name.ids, name.best)
            return self._steps(
                replace(reading, clause=replace(reading.clause, mentions=[*others, meant]), doubtful=True), context
            )
        step.gap = replace(gap, choices=self._nearest.to(gap.said, kind))
        return [step]

    def _steps(self, reading: Reading, context: Context) -> list[Step]:
        intent, slots = self._intents[reading.intent], dict(reading.slots)
        bad_value = reading.gap or checks.out_of_range(slots, intent, self._specs)
        place = reading.clause.mention(PLACE)
        if place is not None and "floor" in intent.slots and not intent.targets and isinstance(place.floor, int):
            slots["floor"] = place.floor
        found = self._things(replace(reading, slots=slots), intent)
        targets = self._devices(reading, intent, slots, context)
        problem = next((each for each in (*found.values(), targets) if each.reason), None)
        if problem is None and bad_value is not None:
            problem = Found(reason="out_of_range" if bad_value.said else "missing", gap=bad_value)

        resolved = {slot: self._names.in_order(each.ids) for slot, each in found.items() if not each.reason}
        ordered = [] if targets.reason else self._names.in_order(targets.ids)
        frames = [
            Frame(reading.intent, slots | self._named(dict(zip(resolved, ids, strict=True))), ordered)
            for ids in product(*resolved.values())
        ]
        problem = problem or self._missing(reading, intent, frames[0].slots)
        if problem is not None and problem.reason is not None:
            return [Step(frames[0], "ask" if problem.gap else "decline", problem.reason, problem.gap)]
        as_all = len(frames) > 1 and bool(reading.clause.excluded) and intent.scope_of is not None
        return [self._decide(frame, intent, reading.doubtful, as_all) for frame in frames]

    def _things(self, reading: Reading, intent: IntentSpec) -> dict[str, Found]:
        slots_and_kinds = self._thing_slots[reading.intent]
        found = {
            slot: each
            for slot, kind in slots_and_kinds
            if (each := find_things(reading, intent, slot, kind, self._names)) is not None
        }
        scope = intent.scope_of
        alternatives = next((each.split("|") for each in intent.required if "scope" in each), [])
        if scope is None or not found.keys().isdisjoint(alternatives) or not means_all(reading, scope):
            return found
        if not reading.clause.excluded:
            reading.slots["scope"] = "all"
            return found
        slot = next(slot for slot, kind in slots_and_kinds if kind == scope)
        if all(each.kind == scope for each in reading.clause.excluded) and reading.slots.keys().isdisjoint(
            ("floor", "status", "date")
        ):
            return found | {slot: without(self._names.of_kind[scope], reading.clause.excluded, self._names, slot)}
        return found | {slot: Found(reason="not_understood")}  # only the live state could say which are left

    def _devices(self, reading: Reading, intent: IntentSpec, slots: Slots, context: Context) -> Found:
        """Finds the targets, and describes them in the slots."""
        mention, place = mention_of(reading), reading.clause.mention(PLACE)
        if not intent.targets:
            if "area" not in intent.slots or (mention := reading.clause.mention(DEVICE) or place) is None:
                return Found()
            slots |= {
                key: value for key, value in describe(mention, mention.best, self._names).items() if key in intent.slots
            } | slots
            place = place or mention
            if place.areas:
                slots["area"] = min(place.areas)
            return Found(reason="unknown_name", gap=Gap("area", place.said)) if place.unknown else Found()
        found = find_devices(reading, mention, self._names, context)
        if mention is not None:
            slots |= describe(mention, found.ids, self._names)
            if "state" in slots:  # a curtain that is on is open
                words = self._state_words.get(slots.get("domain", "")) or self._state_words.get(
                    slots.get("device_class", ""), {}
                )
                slots["state"] = words.get(slots["state"], slots["state"])
        return found

    def _named(self, ids: dict[str, str]) -> Slots:
        slots: Slots = {}
        for slot, id_ in ids.items():
            slots[slot] = id_
            if thing := self._names.site.by_id.get(id_):
                slots[f"{slot.removesuffix('_id')}_name"] = thing.name
        return slots

    def _missing(self, reading: Reading, intent: IntentSpec, slots: Slots) -> Found | None:
        if (slot := checks.missing(slots, intent)) is None:
            return None
        kind = self._specs[slot].kind if slot in self._specs else None
        if kind is not None and NOUN in reading.clause.roles and not reading.clause.mentions:
            return Found(reason="unknown_name", gap=Gap(slot, "".join(reading.clause.unknown)))
        ids = self._names.of_kind.get(kind or "", frozenset())
        return Found(
            reason="missing",
            gap=Gap(slot, choices=tuple(self._names.in_order(ids)) if len(ids) <= _MOST_CHOICES else ()),
        )

    def _decide(self, frame: Frame, intent: IntentSpec, doubtful: bool, as_all: bool) -> Step:
        if intent.reads:
            return Step(frame, "act")
        devices = self._names.devices
        judged = replace(frame, slots=frame.slots | {"scope": "all"}) if as_all else frame
        if intent.confirm and checks.fits_any(judged, intent.confirm, devices):
            return Step(frame, "confirm", "risky")
        immediate = bool(intent.immediate) and checks.fits_any(frame, intent.immediate, devices)
        if doubtful and not (immediate and frame.slots.get("urgent")):
            return Step(frame, "confirm", "doubtful")
        return Step(frame, "act", immediate=immediate)
