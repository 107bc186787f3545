"""Each call that the LLM proposes becomes steps, or an objection. Nothing here runs anything."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from referencing import Registry
from referencing.exceptions import Unresolvable

from nlu.dialog.exchange import Exchange
from nlu.dispatch.server import Tool
from nlu.dispatch.unbound import CALL_TOOL, READ_TOOL
from nlu.errors import LimitError
from nlu.llm.arguments import as_frame
from nlu.llm.client import ToolCall
from nlu.llm.ledger import Ledger
from nlu.llm.restraint import Restraint
from nlu.llm.tools import COMMAND, Offer
from nlu.result import Frame
from nlu.settle import checks
from nlu.verdict import Step

_CHOICES_TOLD = 20


class Objection(Exception):
    """Why a call is not run, as data for the LLM."""

    def __init__(self, cause: str, **details: Any) -> None:
        super().__init__(cause)
        self.report = {"status": "not_run", "cause": cause} | {key: value for key, value in details.items() if value}


class Repetition(Objection):
    def __init__(self) -> None:
        super().__init__("already_called")


@dataclass(slots=True)
class Screen:
    """Judges the calls for one utterance, in the order in which they are made."""

    exchange: Exchange
    offer: Offer
    restraint: Restraint
    ledger: Ledger
    unconfirmed: Sequence[Frame] = ()
    """The changes that the user was asked about, and has not said yes to."""

    def admit(self, call: ToolCall) -> Step:
        """The step for a call: one to act on, or one to confirm. Raises Objection."""
        if (name := self.offer.meant_by(call.name)) is None:
            raise Objection("no_such_tool")
        if call.arguments is None:
            raise Objection("arguments_cut_off_or_not_json")
        arguments = {key: value for key, value in call.arguments.items() if key != "tenant_id"}
        tool = self.offer.unbound.get(name)
        step = self._unbound(tool, arguments) if tool else self._settled(name, arguments)
        reads = self.exchange.reads(step.frame)
        if (frame := self.ledger.new_part_of(step.frame)) is None:
            raise Repetition
        step = step if reads else self._restrained(replace(step, frame=frame))
        self.ledger.enter(step.frame, reads=reads)
        return step

    def _settled(self, intent: str, arguments: dict[str, Any]) -> Step:
        reader, context = self.exchange.reader, self.exchange.context
        frame, foreign = as_frame(intent, arguments, reader, context.now)
        command = frame.slots.pop(COMMAND, None) if intent == reader.language.rulebook.later else None
        verdict = reader.vet([frame], context, self.ledger.tasks)
        if verdict.decision == "decline":
            raise Objection("arguments_do_not_fit_this_tool")
        step = verdict.steps[0]
        if gap := step.gap:
            choices = gap.choices[:_CHOICES_TOLD]
            raise Objection(step.reason, argument=gap.slot, given=gap.said, limits=gap.limits, choices=choices)
        step = self._for_later(step, str(command)) if command else step
        # An argument that was left out may have changed the meaning, as a left-over word may.
        return _doubted(step) if foreign and not self.exchange.reads(frame) else step

    def _for_later(self, timer: Step, command: str) -> Step:
        """The command is resolved now, and only by the local tiers."""
        try:
            inner = self.exchange.reader.understand(command, self.exchange.context)
        except LimitError:
            raise Objection("too_long", argument=COMMAND) from None
        sure = inner.decision in ("act", "confirm") and not inner.unsure and not inner.skipped
        if not sure or any(step.later for step in inner.steps):
            raise Objection(inner.reason if inner.decision == "ask" else "not_understood", argument=COMMAND)
        frame = replace(timer.frame, slots=timer.frame.slots | {COMMAND: command})
        return Step(frame, inner.decision, inner.reason, later=tuple(inner.frames))

    def _unbound(self, tool: Tool, arguments: dict[str, Any]) -> Step:
        scoped = (
            {"tenant_id": self.exchange.tenant_id} if "tenant_id" in tool.input_schema.get("properties", ()) else {}
        )
        try:
            Draft202012Validator.check_schema(tool.input_schema)
            validator = Draft202012Validator(tool.input_schema, registry=Registry())  # so that no $ref is fetched
            error = best_match(validator.iter_errors(arguments | scoped))
        except (SchemaError, Unresolvable):
            raise Objection("the_tool_has_a_broken_schema") from None
        if error:
            raise Objection("arguments_do_not_fit_this_tool", detail=error.message)
        slots = {"tool": tool.name} | ({"arguments": arguments} if arguments else {})
        return (
            Step(Frame(READ_TOOL, slots), "act")
            if tool.read_only
            else Step(Frame(CALL_TOOL, slots), "confirm", "risky")
        )

    def _restrained(self, step: Step) -> Step:
        restraint, frames = self.restraint, (step.frame, *step.later)
        if restraint.forbids:
            raise Objection("the_user_asked_for_no_such_change", because=restraint.forbids)
        if spared := restraint.spared & {id_ for frame in frames for id_ in self._touched_by(frame)}:
            raise Objection("the_user_said_to_leave_these_alone", ids=sorted(spared)[:_CHOICES_TOLD])
        if self._completes_a_sweep(step.frame):
            return replace(step, decision="confirm", reason="risky")
        put_off = step.frame.intent == self.exchange.reader.language.rulebook.later or "time" in step.frame.slots
        too_soon = restraint.not_now and not put_off and "date" not in step.frame.slots
        asked = any(_deed(frame) == _deed(earlier) for frame in frames for earlier in self.unconfirmed)
        return _doubted(step) if restraint.doubtful or too_soon or asked else step

    def _touched_by(self, frame: Frame) -> set[str]:
        reader = self.exchange.reader
        spec = reader.intents.get(frame.intent)
        everything = reader.names.of_kind[spec.scope_of] if spec and spec.scope_of and "scope" in frame.slots else ()
        return {*self.exchange.voice.things_in(frame), *everything}

    def _completes_a_sweep(self, frame: Frame) -> bool:
        """Every robot, one by one, is confirmed as `scope: all` would be."""
        reader = self.exchange.reader
        spec = reader.intents.get(frame.intent)
        if spec is None or spec.scope_of is None:
            return False
        kin = (each for each in (*self.ledger.changes, frame) if _deed(each) == _deed(frame))
        everything = reader.names.of_kind[spec.scope_of]
        reached = everything & {id_ for each in kin for id_ in self.exchange.voice.things_in(each)}
        as_all = replace(frame, slots=frame.slots | {"scope": "all"})
        whole = len(reached) > 1 and everything <= reached | self.restraint.spared
        return whole and checks.fits_any(as_all, spec.confirm, reader.names)


def _doubted(step: Step) -> Step:
    return step if step.decision == "confirm" else replace(step, decision="confirm", reason="doubtful")


def _deed(frame: Frame) -> tuple[str, Any]:
    return frame.intent, frame.slots.get("action")
