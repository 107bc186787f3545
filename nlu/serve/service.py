"""What every channel shares: the agent, with the rate limit, the metrics and the log around its turns."""

import logging
import time
from collections.abc import Callable

from nlu.agent import ConversationAgent
from nlu.conversation import ConversationRequest, ConversationResponse, Progress
from nlu.dispatch.dispatcher import ANY_TENANT
from nlu.serve.metrics import Metrics
from nlu.serve.throttle import RateLimitError, Throttle, is_stop, seems_stop
from nlu.serve.turnstile import Turnstile

_log = logging.getLogger(__name__)


class Service:
    def __init__(self, agent: ConversationAgent, rate_limit: float, log_utterances: bool) -> None:
        self.agent, self.metrics = agent, Metrics()
        self._throttle, self._log_utterances = Throttle(rate_limit), log_utterances
        self._turnstile = Turnstile()

    def tenant(self, tenant_id: str | None) -> str:
        """The tenant that a request is for, also when it leaves the id out. Raises UnknownTenantError."""
        site = self.agent.engine.reader(tenant_id).site
        return tenant_id or site.tenant_id or ANY_TENANT

    def admit(self, tenant_id: str | None) -> None:
        """Count a request that is not a turn against the limit."""
        unnamed = tenant_id is None and len(self.agent.engine.sites) != 1  # a session's id may be enough
        self._throttle.admit(ANY_TENANT if unnamed else self.tenant(tenant_id))

    async def turn(
        self,
        request: ConversationRequest,
        idempotency_key: str | None = None,
        on_progress: Callable[[Progress], None] | None = None,
    ) -> ConversationResponse:
        began, tenant_id = time.perf_counter(), self.tenant(request.tenant_id)
        try:
            self._throttle.admit(tenant_id)
            urgent = self._turnstile.is_crowded and seems_stop(self.agent, request, tenant_id)
        except RateLimitError:
            if not (urgent := await is_stop(self.agent, request, tenant_id)):
                raise
        await self._turnstile.enter((tenant_id, request.session_id), urgent=urgent)
        async for event in self.agent.stream(request, idempotency_key=idempotency_key):
            if isinstance(event, ConversationResponse):
                response = event
                continue
            self._count(event)
            if on_progress:
                on_progress(event)
        self._record(request, tenant_id, response, time.perf_counter() - began)
        return response

    def _count(self, progress: Progress) -> None:
        counters = {"thinking": self.metrics.llm_turns, "thinking_failed": self.metrics.llm_failures}
        if counter := counters.get(progress.stage):
            counter.inc()

    def _record(
        self, request: ConversationRequest, tenant: str, response: ConversationResponse, seconds: float
    ) -> None:
        self.metrics.count_turn(response, seconds)
        words = f" said={request.message!r} reply={response.message!r}" if self._log_utterances else ""
        outcome = response.intent, response.decision, response.source, seconds * 1000
        _log.info("tenant=%r session=%r %s %s by %s in %.0f ms%s", tenant, request.session_id, *outcome, words)
