"""One turn, from its place in the session's queue to its response."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from nlu import stops
from nlu.announcing import notice_of
from nlu.config import DialogSettings
from nlu.conversation import ConversationResponse
from nlu.dialog.concluding import compose, remember, respond
from nlu.dialog.exchange import Exchange
from nlu.dialog.following import Turn, follow
from nlu.dialog.planning import (
    Plan,
    asking_for_the_rest,
    lacks_a_name,
    nothing,
    plan_turn,
    refreshed,
    without_questions,
)
from nlu.dialog.reply import Reply
from nlu.dialog.state import Session
from nlu.dialog.thinking import InterruptedTurn, Puzzle, Thinker, plan_thought, think_until
from nlu.dispatch.dispatcher import Dispatcher
from nlu.door import Door
from nlu.engine import Engine
from nlu.llm.learning import LearningLog
from nlu.sessions import Key, Place, Store, StoreError
from nlu.sessions.once import answer_once
from nlu.timers.choosing import answer_to

_log = logging.getLogger(__name__)

_STOP_GRACE_SECONDS = 0.2


@dataclass
class Turns:
    engine: Engine
    dispatcher: Dispatcher
    store: Store
    door: Door
    settings: DialogSettings
    thinker: Thinker | None
    learning: LearningLog | None
    _under_way: set[asyncio.Task[ConversationResponse]] = field(default_factory=set)

    async def _converse(self, place: Place, exchange: Exchange, ahead: stops.Overtaking | None) -> ConversationResponse:
        """The way of a turn."""
        session = refreshed(await place.wait(), exchange.moment, self.settings)
        session = session.having(exchange.message("user", exchange.request.message))
        exchange.just_changed = frozenset(thing_id for change in session.changes for thing_id in change.ids)
        if ahead:
            await stops.stop_again(ahead, session, exchange, self.door)

        turn = ahead.turn if ahead else await self._understand(session, exchange)
        plan = plan_turn(session, turn, exchange, self.settings)
        if lacks_a_name(plan) and self.dispatcher.site_is_incomplete(exchange.tenant_id):
            plan = nothing(without_questions(session), "site_unreachable")
        exchange.tell("understood", frames=plan.verdict.frames)
        if plan.verdict.unsure:
            plan = await self._hand_over(plan, session, place, exchange)
        await self._carry_out(plan, place, exchange)
        if plan.continuation is not None:
            plan = await self._go_on(plan, place, exchange)
        elif question := asking_for_the_rest(plan, exchange):
            plan, exchange.outcomes = question, []
        if self.learning:
            await self.learning.review(session, turn, plan, exchange)

        reply = compose(plan, exchange)
        try:
            await place.save(remember(plan, exchange, reply))
        except StoreError as error:
            if not exchange.outcomes:
                raise
            _log.error("%s", error)
            reply.say(exchange.voice.phrase("store_down.done"))
        return self._respond(plan, exchange, reply)

    async def _understand(self, session: Session, exchange: Exchange) -> Turn:
        if session.which_timer and (verdict := answer_to(session.which_timer, exchange, self.engine)):
            return Turn(verdict, session.focus)
        reader, text, context = exchange.reader, exchange.request.message, exchange.context
        turn = follow(reader, text, context, session.focus)
        offered = session.question.gap.choices if session.question and session.question.gap else ()
        if turn.signal == "yes" and len(offered) == 1:  # to 你是说台灯吗
            return follow(reader, exchange.voice.name(offered[0]), context, session.focus)
        if not turn.wants_states:
            return turn
        read = await self.dispatcher.read(turn.wants_states, exchange.tenant_id, context.now, calls=exchange.calls)
        states = {thing_id: str(state.get("status") or state.get("state")) for thing_id, state in read.items()}
        unread = dict.fromkeys(turn.wants_states, "unknown")
        places = {thing_id: state["zone_id"] for thing_id, state in read.items() if "zone_id" in state}
        return follow(reader, text, replace(context, states=unread | states, whereabouts=places), session.focus)

    async def _hand_over(self, local: Plan, session: Session, place: Place, exchange: Exchange) -> Plan:
        """Let the thinker decide in place of the local tiers. A new message cuts it short."""
        if self.thinker is None:
            return local
        await stops.stop_now(local.verdict, exchange, self.door)
        await place.save(without_questions(session))
        exchange.tell("thinking")
        puzzle = partial(Puzzle, exchange, session, local.verdict, continuation=local.continuation)
        act = partial(self.door.carry_out, exchange=exchange)
        try:
            thought = await think_until(place.superseded(), self.thinker, act, puzzle)
        except InterruptedTurn:
            return nothing(without_questions(session), "interrupted")
        return plan_thought(thought, local, session, exchange, self.settings) if thought else local

    async def _go_on(self, released: Plan, place: Place, exchange: Exchange) -> Plan:
        """The thinker asked for the confirmation that has just been carried out, and may have more to do."""
        plan = await self._hand_over(released, released.session, place, exchange)
        if plan is released:
            return plan
        await self._carry_out(plan, place, exchange)
        if plan.verdict.decision in ("act", "decline"):
            further = [step for step in plan.steps if step not in released.steps]
            plan.verdict = replace(released.verdict, steps=[*released.steps, *further])
            plan.steps = tuple(plan.verdict.steps)
        return plan

    async def _carry_out(self, plan: Plan, place: Place, exchange: Exchange) -> None:
        if plan.mistakes or not all(exchange.reads(step.frame) for step in plan.steps):
            # Saved first: no crash can then release a confirmation twice, and a stop that overtakes knows what 它 is.
            await place.save(plan.session)
        await self.door.carry_out_plan(plan, exchange)

    def _respond(self, plan: Plan, exchange: Exchange, reply: Reply) -> ConversationResponse:
        return respond(plan.verdict, exchange, reply, simulated=self.dispatcher.simulated(exchange.tenant_id))

    def start(self, exchange: Exchange, idempotency_key: str | None) -> asyncio.Task[ConversationResponse]:
        return self._spawn(self._take_once(exchange, idempotency_key) if idempotency_key else self._take(exchange))

    async def finish(self) -> None:
        while self._under_way:
            await asyncio.wait(self._under_way)

    def _spawn(self, work: Coroutine[Any, Any, ConversationResponse]) -> asyncio.Task[ConversationResponse]:
        task = asyncio.create_task(work)
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return task

    async def _take_once(self, exchange: Exchange, key: str) -> ConversationResponse:
        try:
            return await answer_once(
                self.store, key, exchange.tenant_id, exchange.request, partial(self._take, exchange)
            )
        except StoreError as error:
            return await self._without_memory(exchange, error)

    async def _take(self, exchange: Exchange) -> ConversationResponse:
        """Join the session's queue. Behind another turn, a stop goes ahead and is answered without waiting for it."""
        key = Key(exchange.tenant_id, exchange.request.session_id)
        try:
            async with AsyncExitStack() as stay:
                place = await stay.enter_async_context(self.store.queue(key, interrupts=True))
                ahead = None
                if not place.first:
                    seen = refreshed(await self.store.load(key) or Session(), exchange.moment, self.settings)
                    ahead = await stops.overtake(seen, exchange, self.door)
                if not (ahead and ahead.only_stops):
                    return await self._converse(place, exchange, ahead)
                plan = Plan(Session(), ahead.turn.verdict)
                early = self._respond(plan, exchange, compose(plan, exchange))
                answered = asyncio.Event()
                rest = self._spawn(self._catch_up(stay.pop_all(), place, exchange, ahead, early, answered))
        except StoreError as error:
            return await self._without_memory(exchange, error)
        await asyncio.wait([rest], timeout=_STOP_GRACE_SECONDS)
        answered.set()
        return rest.result() if rest.done() else early

    async def _catch_up(
        self,
        stay: AsyncExitStack,
        place: Place,
        exchange: Exchange,
        ahead: stops.Overtaking,
        early: ConversationResponse,
        answered: asyncio.Event,
    ) -> ConversationResponse:
        """Record a stop that went ahead. If it has been answered and then had to be repeated, a notice says so."""
        try:
            async with stay:
                response = await self._converse(place, exchange, ahead)
            if answered.is_set() and len(response.actions_taken) > len(early.actions_taken):
                await self.store.publish(notice_of("event", exchange, Reply([response.message])))
        except StoreError as error:
            _log.error("%s", error)
            return early
        return response

    async def _without_memory(self, exchange: Exchange, error: StoreError) -> ConversationResponse:
        _log.error("%s", error)
        plan = await stops.without_memory(exchange, self.door)
        return self._respond(plan, exchange, compose(plan, exchange))
