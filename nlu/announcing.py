"""Things that happen between turns: a timer goes off, or the host reports an event."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from nlu.config import DialogSettings
from nlu.conversation import Notice, NoticeKind, storable
from nlu.dialog.concluding import suggestions, tell_outcomes
from nlu.dialog.exchange import Exchange, Exchanges
from nlu.dialog.planning import refreshed
from nlu.dialog.reply import Reply
from nlu.dialog.state import Timer
from nlu.dialog.timer_replies import timer_facts
from nlu.dialog.voice import Said
from nlu.door import Door
from nlu.errors import UnknownTenantError
from nlu.sessions import Key, Store, StoreError
from nlu.sessions.notices import Notices
from nlu.verdict import Step

_log = logging.getLogger(__name__)


@dataclass
class Announcer:
    exchanges: Exchanges
    door: Door
    store: Store
    notices: Notices
    settings: DialogSettings

    async def ring(self, timer: Timer) -> None:
        """Carry out a timer that is due, unless it is long overdue, and say what came of it."""
        try:
            exchange = self.exchanges.resume(timer)
        except UnknownTenantError:
            await self.store.publish(self._orphaned(timer))
            return
        reply, voice, facts = Reply(), exchange.voice, timer_facts(timer, exchange)
        late = exchange.moment.clock - (timer.due or 0)
        missed = late > self.settings.overdue_seconds
        if missed:
            reply.say(voice.phrase("timer.missed", facts, moment=voice.moment(voice.now - timedelta(seconds=late))))
        elif not timer.frames:
            reply.say(voice.phrase("timer.rings", facts))
        elif not _still_valid(timer, exchange):
            reply.say(voice.phrase("timer.outdated", facts))
        else:
            reply.say(voice.phrase("timer.runs"))
            for frame in timer.frames:  # what is risky was confirmed when the timer was set
                await self.door.carry_out(Step(frame, "act"), exchange)
            tell_outcomes(exchange, reply)
        await self._announce("missed" if missed else "timer", exchange, reply)

    def _orphaned(self, timer: Timer) -> Notice:
        """The tenant's site has gone, or its servers have not been reached since the start."""
        voice, request = self.exchanges.voice_without_site(), timer.request
        return Notice(
            kind="missed",
            tenant_id=timer.tenant_id,
            session_id=request.session_id,
            message=voice.phrase("timer.orphaned", said=Said(request.message)),
            timestamp=voice.now,
            context=request.context,
        )

    async def report(self, exchange: Exchange, about: Sequence[str]) -> Notice:
        """Put the request's message into the conversation as an event, with a next step to suggest."""
        voice, reply = exchange.voice, Reply([exchange.request.message])
        for thing_id in about:
            templates = voice.wording.phrases.get(f"event.{voice.names.kinds[thing_id]}", ())
            reply.suggestions += voice.each(templates, {"what": Said(voice.name(thing_id))})
        return await self._announce("event", exchange, reply, about)

    async def _announce(self, kind: NoticeKind, exchange: Exchange, reply: Reply, about: Sequence[str] = ()) -> Notice:
        key = Key(exchange.tenant_id, exchange.request.session_id)
        notice = notice_of(kind, exchange, reply)
        published = False
        try:
            async with self.store.queue(key) as place:  # first, so that whatever the user says to it comes after it
                await self.store.publish(notice)
                published = True
                session = refreshed(await place.wait(), exchange.moment, self.settings)
                focus = session.focus.noting(exchange.reader.site, about) if about else session.focus
                # A 好的 may now be meant for the notice, so it must release nothing.
                session = replace(session, focus=focus, pending=None, correctable=False, correcting=False)
                await place.save(session.having(exchange.message("event", notice.message)))
        except StoreError as error:
            if kind == "event":
                raise
            _log.error("a timer's notice reached only this worker's listeners: %s", error)
            if not published:
                self.notices.deliver(notice)
        return notice


def things_named(exchange: Exchange) -> list[str]:
    """The ids of what a message names beyond doubt, whatever it says about them."""
    clauses = exchange.reader.cut(exchange.request.message, exchange.context).clauses
    mentions = [each for clause in clauses for each in clause.mentions if not (each.generic or each.unknown)]
    return [id_ for each in mentions if len(each.best) == 1 for id_ in each.best if id_ in exchange.voice.names.kinds]


def _still_valid(timer: Timer, exchange: Exchange) -> bool:
    """The site may have changed since the timer was set."""
    tasks = [frame.slots["task_id"] for frame in timer.frames if "task_id" in frame.slots]
    return exchange.reader.vet(timer.frames, exchange.context, tasks=tasks).decision in ("act", "confirm")


def notice_of(kind: NoticeKind, exchange: Exchange, reply: Reply) -> Notice:
    return Notice(
        kind=kind,
        tenant_id=exchange.tenant_id,
        session_id=exchange.request.session_id,
        message=storable(reply.text),
        timestamp=exchange.context.now,
        suggestions=suggestions(reply, exchange),
        actions_taken=exchange.actions(),
        context=exchange.request.context,
    )
