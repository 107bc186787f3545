"""The timer intents, which the engine serves itself on every site."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from nlu.dialog.commands import due_time, seconds_in
from nlu.dialog.exchange import Exchange
from nlu.dialog.state import Swap, Timer
from nlu.dialog.timer_replies import TimerOutcome, TimerResult, describe
from nlu.dispatch.outcome import Effect
from nlu.sessions import Store, StoreError
from nlu.timers.choosing import fitting
from nlu.verdict import Step

TIMERS_PER_TENANT = 1_000

_ALTERATIONS: dict[str, TimerResult] = {
    "HassCancelTimer": "cancelled",
    "HassCancelAllTimers": "cancelled",
    "HassPauseTimer": "paused",
    "HassUnpauseTimer": "resumed",
    "HassIncreaseTimer": "moved",
    "HassDecreaseTimer": "moved",
}
INTENTS = frozenset({"HassStartTimer", "HassTimerStatus", *_ALTERATIONS})


class TimerDesk:
    """Sets, changes and lists one step's timers."""

    def __init__(self, store: Store, step: Step, exchange: Exchange) -> None:
        self._store, self._step, self._frame, self._exchange = store, step, step.frame, exchange

    async def run(self, swap: Swap | None = None) -> TimerOutcome:
        """With `swap`, the step is the undoing of an earlier one."""
        try:
            return await (self._put_back(swap) if swap else self._serve())
        except StoreError:
            return self._outcome("no_store")

    async def _serve(self) -> TimerOutcome:
        timers = await self._store.timers(self._exchange.tenant_id)
        if self._frame.intent == "HassStartTimer":
            return self._outcome("too_many") if len(timers) >= TIMERS_PER_TENANT else await self._start()
        timers.sort(key=lambda timer: timer.left(self._exchange.moment))
        meant = fitting(self._frame, timers, self._exchange)
        if not meant:
            return self._outcome("no_such" if timers else "none", timers)
        if self._frame.intent == "HassTimerStatus":
            return self._outcome("status", meant)
        return await self._alter(meant)

    async def _start(self) -> TimerOutcome:
        exchange, slots = self._exchange, self._frame.slots
        seconds = due_time(self._frame, exchange.context.now).timestamp() - exchange.context.now.timestamp()
        if seconds <= 0:
            return self._outcome("too_late")
        timer = Timer(
            id=uuid4().hex,
            tenant_id=exchange.tenant_id,
            request=exchange.request,
            started=exchange.moment,
            seconds=seconds,
            length=None if "time" in slots else seconds_in(slots),
            name=slots.get("name", ""),
            frames=self._step.later,
        )
        return await self._swap("set", [Swap(None, timer)])

    async def _alter(self, timers: list[Timer]) -> TimerOutcome:
        intent = self._frame.intent
        result = _ALTERATIONS[intent]
        if result in ("paused", "resumed"):
            if not (able := [timer for timer in timers if timer.paused == (result == "resumed")]):
                return self._outcome("already_paused" if result == "paused" else "already_running", timers)
            timers = able
        if result != "cancelled":  # 再加两分钟 means the one just set; nothing is cancelled on a guess
            timers = [timer for timer in timers if timer.id in self._exchange.just_changed] or timers
        if len(timers) > 1 and intent != "HassCancelAllTimers":
            return self._outcome("which", timers)
        if result == "cancelled":
            return await self._swap(result, [Swap(timer, None) for timer in timers])

        [old], now = timers, self._exchange.moment
        shift = {"HassIncreaseTimer": 1, "HassDecreaseTimer": -1}.get(intent, 0) * seconds_in(self._frame.slots)
        if shift and old.left(now) + shift <= 0:
            return self._outcome("too_short", timers)
        paused = old.paused if result == "moved" else result == "paused"
        new = replace(old, id=uuid4().hex, started=now, seconds=old.left(now) + shift, paused=paused)
        return await self._swap(result, [Swap(old, new)])

    async def _put_back(self, swap: Swap) -> TimerOutcome:
        if swap.new and not swap.new.left(self._exchange.moment):
            return self._outcome("too_late")
        return await self._swap("restored" if swap.new else "cancelled", [swap])

    async def _swap(self, result: TimerResult, swaps: Sequence[Swap]) -> TimerOutcome:
        made = tuple([swap for swap in swaps if await self._store.swap_timer(swap)])
        timers = [timer for swap in made if (timer := swap.new or swap.old)]
        return self._outcome(result, timers, made) if made else self._outcome("gone")

    def _outcome(self, result: TimerResult, timers: Sequence[Timer] = (), swaps: tuple[Swap, ...] = ()) -> TimerOutcome:
        effects = [] if result == "status" else [Effect("done" if swaps else "failed")]
        rows = [] if result == "cancelled" else [describe(timer, self._exchange) for timer in timers]
        return TimerOutcome(self._frame, effects=effects, rows=rows, result=result, timers=tuple(timers), swaps=swaps)
