"""Think, do, reflect: the cycles for one utterance."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from nlu.conversation import LlmStep
from nlu.dialog.thinking import Puzzle, Thought
from nlu.dispatch.outcome import Outcome
from nlu.limits import UTTERANCE_COMMANDS
from nlu.llm.client import Answer, Feedback, LlmError, Round, ToolCall
from nlu.llm.context import Situation, as_json
from nlu.llm.ledger import Ledger
from nlu.llm.restraint import Restraint
from nlu.llm.screening import Objection, Repetition, Screen
from nlu.llm.situation import report_of
from nlu.result import Frame
from nlu.verdict import Reason, Step, Verdict

CYCLES = 5

_CONFIDENCE = 0.5
"""An LLM gives none that could be relied on."""

Ask = Callable[[Situation, Sequence[Round]], Awaitable[Answer]]


@dataclass(slots=True)
class Pursuit:
    """All that has to outlast a confirmation. It is stored as JSON."""

    situation: Situation
    restraint: Restraint
    ledger: Ledger
    rounds: list[Round] = field(default_factory=list)
    held: list[int] = field(default_factory=list)
    """The places, among the last round's calls, of the changes that wait for the yes."""

    def resume(self, outcomes: Sequence[Outcome]) -> None:
        """The yes has come, and the held changes have been carried out."""
        feedback = [*self.rounds[-1].feedback]
        for place, outcome in zip(self.held, outcomes, strict=False):
            feedback[place] = _feedback(feedback[place].call_id, report_of(outcome))
            self.ledger.note(outcome)
        self.rounds[-1], self.held = replace(self.rounds[-1], feedback=tuple(feedback)), []


@dataclass(slots=True)
class _Attempt:
    """One call of the LLM's."""

    call: ToolCall
    step: Step | None = None
    objection: Objection | None = None
    outcome: Outcome | None = None

    @property
    def report(self) -> dict[str, Any]:
        if self.objection:
            return self.objection.report
        return report_of(self.outcome) if self.outcome else {"status": "held"}

    @property
    def turned_down(self) -> bool:
        return self.objection is not None and not isinstance(self.objection, Repetition)


class Loop:
    """One turn's share of a pursuit."""

    def __init__(self, puzzle: Puzzle, pursuit: Pursuit, screen: Screen, ask: Ask) -> None:
        self._puzzle, self._exchange = puzzle, puzzle.exchange
        self._pursuit, self._screen, self._ask = pursuit, screen, ask
        self._cycles: list[list[_Attempt]] = []
        self._cut_short = False

    @property
    def found_no_tool(self) -> bool:
        return not self._pursuit.rounds and not self._cut_short

    async def run(self) -> Thought | None:
        try:
            self._cut_short = not await self._cycle_until_done()
        except LlmError:
            self._exchange.tell("thinking_failed")
            self._cut_short = True
        return self._conclude()

    async def _cycle_until_done(self) -> bool:
        pursuit = self._pursuit
        while len(pursuit.rounds) < CYCLES:
            answer = await self._ask(pursuit.situation, pursuit.rounds)
            if not answer.calls:
                return True
            attempts = [self._screened(call, place) for place, call in enumerate(answer.calls)]
            if all(map(self._is_nothing_new, attempts)):
                return True
            self._cycles.append(attempts)
            await self._do(attempts)
            self._reflect(answer, attempts)
            if pursuit.held:
                return True
        return False

    def _screened(self, call: ToolCall, place: int) -> _Attempt:
        if place >= UTTERANCE_COMMANDS:
            return _Attempt(call, objection=Objection("too_many_calls_at_once"))
        try:
            return _Attempt(call, self._screen.admit(call))
        except Objection as objection:
            return _Attempt(call, objection=objection)

    def _is_nothing_new(self, attempt: _Attempt) -> bool:
        said = (attempt.call.name, attempt.call.arguments)
        again = any(said == (each.call.name, each.call.arguments) for cycle in self._cycles for each in cycle)
        return attempt.step is None and (again or not attempt.turned_down)

    async def _do(self, attempts: Sequence[_Attempt]) -> None:
        """Neighbouring reads run side by side, and changes in order. One that needs a yes holds back all but stops."""
        steps = [(attempt, attempt.step) for attempt in attempts if attempt.step]
        if any(step.decision == "confirm" for _, step in steps):
            steps = [(a, step) for a, step in steps if self._reads(a) or (step.immediate and step.decision == "act")]
        for reads, group in groupby(steps, lambda pair: self._reads(pair[0])):
            if reads:
                await asyncio.gather(*(self._carry_out(attempt, step) for attempt, step in group))
            else:
                for attempt, step in group:
                    await self._carry_out(attempt, step)

    async def _carry_out(self, attempt: _Attempt, step: Step) -> None:
        attempt.outcome = await self._puzzle.act(step)
        self._pursuit.ledger.note(attempt.outcome)

    def _reflect(self, answer: Answer, attempts: Sequence[_Attempt]) -> None:
        pursuit = self._pursuit
        pursuit.rounds.append(Round(answer.message, tuple(_feedback(a.call.id, a.report) for a in attempts)))
        pursuit.held = [place for place, attempt in enumerate(attempts) if attempt.step and not attempt.outcome]
        for attempt in attempts:
            report, tool = attempt.report, self._screen.offer.meant_by(attempt.call.name)
            step = LlmStep(cycle=len(pursuit.rounds), tool=tool, status=report["status"], cause=report.get("cause"))
            self._exchange.llm_steps.append(step)

    def _conclude(self) -> Thought | None:
        """What was done, or what waits for a yes. With neither, the turn is left to the local tiers."""
        last = self._cycles[-1] if self._cycles else []
        held = [attempt.step for attempt in last if attempt.step and not attempt.outcome]
        told = self._worth_telling()
        self._keep_outcomes_of(told)
        if held:
            reason: Reason = "risky" if any(step.reason == "risky" for step in held) else "doubtful"
            return Thought(Verdict(held, "confirm", reason, "llm", unsure=True, confidence=_CONFIDENCE))
        key = "llm.cut_short" if self._cut_short else "llm.in_part" if self._thwarted() else ""
        resumed = self._puzzle.continuation is not None
        if not told and not (resumed and key):
            return None
        stops = [] if resumed else [step for step in self._puzzle.local.steps if self._exchange.has_done(step)]
        steps = [*stops, *(attempt.step for attempt in told if attempt.step)]
        verdict = Verdict(steps, "act", "clear", "llm", unsure=True, confidence=_CONFIDENCE)
        if self._pursuit.restraint.forbids == "condition":
            verdict.skipped = (("condition", self._pursuit.situation.goal),)
        return Thought(verdict, closing=self._exchange.voice.phrase(key) if key else "")

    def _worth_telling(self) -> list[_Attempt]:
        """Reads are told where they were the point, and not where they only served to choose or to check a change."""
        changing = [cycle for cycle in self._cycles if any(a.step and not self._reads(a) for a in cycle)]
        local = self._puzzle.local  # after a yes, it is the changes that were released
        commanded = local.decision == "act" and not all(map(self._exchange.reads, local.frames))
        only_asked = not (changing or commanded or self._cut_short or self._thwarted())
        return [attempt for cycle in (self._cycles if only_asked else changing) for attempt in cycle if attempt.outcome]

    def _thwarted(self) -> bool:
        """Whether a change was turned down and no later one took its place; or likewise a read."""
        last_word: dict[bool, bool] = {}
        for cycle in self._cycles:
            last_word |= {self._reads(attempt): False for attempt in cycle if attempt.step}
            last_word |= {self._reads(attempt): True for attempt in cycle if attempt.turned_down}
        return any(last_word.values())

    def _keep_outcomes_of(self, told: Sequence[_Attempt]) -> None:
        """The reply is made of the exchange's outcomes. Every call stays among its actions."""
        own = {id(attempt.outcome) for cycle in self._cycles for attempt in cycle}
        others = [outcome for outcome in self._exchange.outcomes if id(outcome) not in own]
        self._exchange.outcomes = [*others, *(attempt.outcome for attempt in told if attempt.outcome)]

    def _reads(self, attempt: _Attempt) -> bool:
        return self._exchange.reads(attempt.step.frame if attempt.step else Frame(attempt.call.name))


def _feedback(call_id: str, report: dict[str, Any]) -> Feedback:
    return Feedback(call_id, report["status"] in ("done", "under_way", "already"), as_json(report))
