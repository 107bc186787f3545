"""The rate limit, and the stops that get past it."""

import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress

from nlu.agent import ConversationAgent
from nlu.conversation import ConversationRequest
from nlu.dialog.following import follow
from nlu.dialog.state import Session
from nlu.errors import LimitError, NluError
from nlu.reader import Reader
from nlu.result import Frame
from nlu.sessions import Key, StoreError
from nlu.settle.checks import fits_any

DEFAULT_RATE = 2_000
_BURST_SECONDS = 5
_TENANTS_KEPT = 10_000


class RateLimitError(NluError):
    """A tenant has sent more than its share."""


class Throttle:
    """A token bucket for each tenant."""

    def __init__(self, rate: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._burst = max(1.0, rate * _BURST_SECONDS)
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def admit(self, tenant_id: str) -> None:
        now = self._clock()
        left, then = self._buckets.pop(tenant_id, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        self._buckets[tenant_id] = left - 1 if left >= 1 else left, now
        if len(self._buckets) > _TENANTS_KEPT:
            self._buckets.popitem(last=False)
        if left < 1:
            raise RateLimitError(f"the tenant is past its limit of {self._rate:g} requests a second")


async def is_stop(agent: ConversationAgent, request: ConversationRequest, tenant_id: str) -> bool:
    """Whether a message orders a stop in its conversation, or answers a question about one."""
    session = Session()
    with suppress(StoreError):
        session = await agent.store.load(Key(tenant_id, request.session_id)) or session
    return _stops(request, session, agent.engine.reader(tenant_id))


def seems_stop(agent: ConversationAgent, request: ConversationRequest, tenant_id: str) -> bool:
    """The same by its words alone. A crowd is checked this way, since its reads would swamp the store."""
    return _stops(request, Session(), agent.engine.reader(tenant_id))


def _stops(request: ConversationRequest, session: Session, reader: Reader) -> bool:
    context = reader.context(request.context.get("area"), request.context.get("now"))
    try:
        turn = follow(reader, request.message, context, session.focus)
    except LimitError:
        return False
    steps = session.pending.steps if turn.signal == "yes" and session.pending else turn.verdict.steps
    return any(step.immediate or _will_be_stop(step.frame, reader) for step in steps)


def _will_be_stop(frame: Frame, reader: Reader) -> bool:
    """A stop that lacks its robot or needs a yes is not yet marked as immediate."""
    spec = reader.intents.get(frame.intent)
    return spec is not None and fits_any(Frame(frame.intent, frame.slots), spec.immediate, reader.names)
