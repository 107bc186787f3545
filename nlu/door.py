"""The one door to the world. A turn, a timer, an undo and the LLM all go through it."""

import inspect
import logging
from collections.abc import Awaitable, Callable

from nlu.conversation import ConversationRequest
from nlu.dialog import undo
from nlu.dialog.exchange import Exchange
from nlu.dialog.planning import Plan
from nlu.dialog.state import Swap
from nlu.dispatch.dispatcher import Dispatcher
from nlu.dispatch.outcome import Effect, Outcome
from nlu.dispatch.unbound import CALL_TOOL, READ_TOOL, outcome_of
from nlu.result import Frame
from nlu.sessions import Store
from nlu.timers import desk
from nlu.verdict import Step

_log = logging.getLogger(__name__)

Authorize = Callable[[Frame, ConversationRequest], bool | Awaitable[bool]]


class Door:
    def __init__(self, dispatcher: Dispatcher, store: Store, authorize: Authorize | None) -> None:
        self._dispatcher, self._store, self._authorize = dispatcher, store, authorize

    async def carry_out(self, step: Step, exchange: Exchange, swap: Swap | None = None) -> Outcome:
        """Authorize a settled step and run it. The outcome, a failure too, is also noted in the exchange."""
        frame, made = step.frame, len(exchange.calls)
        exchange.tell("calling", frames=[frame])
        if exchange.voice.needs_no_tool(frame):
            outcome = Outcome(frame)
        elif refused := await self._refused([*step.later, frame], exchange.request):
            outcome = Outcome(refused, effects=[Effect("refused")])
        elif frame.intent in desk.INTENTS:
            outcome = await self._time(step, exchange, swap)
        elif frame.intent in (CALL_TOOL, READ_TOOL) and frame.intent not in exchange.reader.intents:
            outcome = await self._call_unbound(frame, exchange)
        else:
            context = exchange.context
            outcome = await self._dispatcher.run(
                frame, exchange.tenant_id, context.now, area=context.area, calls=exchange.calls
            )
        exchange.outcomes.append(outcome)
        if exchange.on_progress:
            exchange.tell("called", frames=[frame], actions_taken=exchange.actions(made))
        return outcome

    async def carry_out_plan(self, plan: Plan, exchange: Exchange) -> None:
        """Take back the mistakes, then run the steps."""
        for change in reversed(plan.mistakes):
            if any(undo.overwrites(step.frame, change) for step in plan.steps):
                continue
            ways = undo.ways_back(change, exchange)
            allowed = plan.undoing or all(step.decision == "act" for step, _ in ways)
            outcomes = [await self.carry_out(step, exchange, swap) for step, swap in ways if allowed]
            exchange.taken_back.append((change, outcomes))
        for step in [step for step in plan.steps if not exchange.has_done(step)]:
            await self.carry_out(step, exchange)

    async def _time(self, step: Step, exchange: Exchange, swap: Swap | None) -> Outcome:
        """A command that nothing serves is turned down now, rather than when its time comes."""
        for frame in step.later:
            served = frame.intent in self._dispatcher.intents(exchange.tenant_id) | desk.INTENTS
            if not served and not exchange.voice.needs_no_tool(frame):
                return Outcome(frame, effects=[Effect("unavailable")])
        return await desk.TimerDesk(self._store, step, exchange).run(swap)

    async def _call_unbound(self, frame: Frame, exchange: Exchange) -> Outcome:
        tool, arguments, now = frame.slots["tool"], frame.slots.get("arguments", {}), exchange.context.now
        call = await self._dispatcher.call_unbound(tool, arguments, exchange.tenant_id, now, calls=exchange.calls)
        return outcome_of(frame, call)

    async def _refused(self, frames: list[Frame], request: ConversationRequest) -> Frame | None:
        if self._authorize is None:
            return None
        for frame in frames:
            try:
                answer = self._authorize(frame, request)
                if not (await answer if inspect.isawaitable(answer) else answer):
                    return frame
            except Exception:
                _log.exception("authorize failed, so %s is refused", frame.intent)
                return frame
        return None
