"""Readings to a verdict."""

from collections.abc import Mapping
from dataclasses import replace

from nlu.limits import check_commands
from nlu.pack import IntentSpec
from nlu.reading import Context, Reading
from nlu.result import Decision, Frame
from nlu.settle.devices import TARGETS
from nlu.settle.steps import StepMaker
from nlu.verdict import Gap, Reason, Step, Verdict

_CAUTION: dict[Decision, int] = {"act": 0, "confirm": 1, "ask": 2, "decline": 3}
_FOR_THE_LLM: frozenset[Reason] = frozenset({"doubtful", "not_understood", "unsupported", "out_of_scope", "condition"})
_COMMAND = "conversation_command"


class Settler:
    def __init__(self, maker: StepMaker, intents: Mapping[str, IntentSpec], later_intent: str) -> None:
        self._maker, self._intents, self._later_intent = maker, intents, later_intent

    def settle(
        self, readings: list[Reading], skipped: list[tuple[Reason, str]], context: Context
    ) -> tuple[Verdict, list[Reading]]:
        """The verdict, and the reading behind each of its steps."""
        check_commands(len(readings))
        steps: list[Step] = []
        behind: list[Reading] = []
        skipped = [*skipped]
        for reading in readings:
            if reading.mood is not None:
                skipped.append((reading.mood, reading.clause.said))
                continue
            reading, found = self._best_of(reading, context)
            no_timers = reading.later is not None and self._later_intent not in self._intents
            if found[0].decision == "decline" or no_timers:
                skipped.append(("unsupported" if no_timers else found[0].reason, reading.clause.said))
                continue
            if reading.later is not None:
                earlier = steps.pop() if behind and behind[-1].later == reading.later else None
                found = [self._wrapped(reading, found, earlier)]
                del behind[len(steps) :]
            for step in found:
                if not steps or not self._repeats(step, steps):
                    steps.append(step)
                    behind.append(reading)
        return self._verdict(steps, behind or readings, skipped), behind

    def _repeats(self, step: Step, steps: list[Step]) -> bool:
        """Said twice, as in 换一首换一首; but 开灯，关灯，开灯 ends with the light on."""
        only_stops = step.immediate and all(each.immediate for each in steps)
        earlier = steps if only_stops or self._intents[step.frame.intent].reads else steps[-1:]
        return any(step.frame == each.frame for each in earlier)

    def _best_of(self, reading: Reading, context: Context) -> tuple[Reading, list[Step]]:
        """Of readings that explain a clause equally well, the one whose things are there."""
        if not reading.rivals:
            return reading, self._maker.steps(reading, context)
        tried = [(each, self._maker.steps(each, context)) for each in (reading, *reading.rivals) if each.mood is None]
        possible = [pair for pair in tried if pair[1][0].reason != "unknown_name"] or tried
        whole = [pair for pair in possible if pair[1][0].decision != "ask"]
        chosen, steps = (whole or possible)[0]
        if self._intents[chosen.intent].reads or all(other == steps for _, other in possible) or not whole:
            return chosen, steps
        targets = tuple(dict.fromkeys(id_ for _, each in whole for id_ in each[0].frame.targets))
        if len(whole) > 1 and len(targets) > len(steps[0].frame.targets):
            frame = replace(steps[0].frame, targets=[])
            return chosen, [Step(frame, "ask", "ambiguous", Gap(TARGETS, choices=targets))]
        return chosen, self._maker.steps(replace(chosen, doubtful=True), context)

    def _wrapped(self, reading: Reading, inner: list[Step], earlier: Step | None) -> Step:
        """A timer around the steps, so that no host can carry them out now by overlooking a slot."""
        command = reading.clause.said
        frames = tuple(step.frame for step in inner)
        if earlier is not None:
            before = earlier.frame.slots[_COMMAND]
            command = before if command in before else f"{before}，{command}"
            inner, frames = [earlier, *inner], earlier.later + frames
        worst = _most_cautious(inner)
        frame = Frame(self._later_intent, {**(reading.later or {}), _COMMAND: command})
        return Step(frame, worst.decision, worst.reason, worst.gap, later=frames)

    @staticmethod
    def _verdict(steps: list[Step], readings: list[Reading], skipped: list[tuple[Reason, str]]) -> Verdict:
        if steps:
            worst = _most_cautious(steps)
            verdict = Verdict(steps, worst.decision, worst.reason, skipped=tuple(skipped))
        else:
            verdict = Verdict([], "decline", skipped[0][0] if skipped else "out_of_scope", skipped=tuple(skipped))
        for reading in readings:
            verdict.confidence = min(verdict.confidence, reading.confidence)
            verdict.left_over += (*reading.clause.unknown, *reading.left_over)
            verdict.unsure |= reading.doubtful and reading.mood is None
            if reading.source != "rule":
                verdict.source = reading.source
        verdict.unsure |= verdict.reason in _FOR_THE_LLM or "not_understood" in dict(skipped)
        return verdict


def _most_cautious(steps: list[Step]) -> Step:
    return steps[0] if len(steps) == 1 else max(steps, key=lambda step: _CAUTION[step.decision])
