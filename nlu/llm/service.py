"""The LLM as a service that may be slow or down."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nlu.dispatch.server import Tool
from nlu.llm.client import Answer, Client, LlmError, Prompt
from nlu.llm.settings import LlmSettings

_log = logging.getLogger(__name__)

FAILURES_BEFORE_A_REST = 3
REST_SECONDS = 30


@dataclass(slots=True)
class Patience:
    """What is left of one turn's timeout. Time spent on tools does not count."""

    seconds: float


class Service:
    """Waits no longer than a turn allows, and leaves a server that keeps failing alone for a while."""

    def __init__(self, settings: LlmSettings, clock: Callable[[], float]) -> None:
        self._client, self._clock = _client(settings), clock
        self._failures, self._rests_until = 0, 0.0

    async def ask(self, prompt: Prompt, tools: Sequence[Tool], patience: Patience) -> Answer:
        """Raises LlmError."""
        if self._failures >= FAILURES_BEFORE_A_REST:
            if self._clock() < self._rests_until:
                raise LlmError("resting")
            self._rests_until = self._clock() + REST_SECONDS  # one turn tries again, and the others do not wait
        try:
            answer = await self._within(patience, prompt, tools)
        except LlmError as error:
            self._note(error)
            raise
        self._failures = 0
        return answer

    async def _within(self, patience: Patience, prompt: Prompt, tools: Sequence[Tool]) -> Answer:
        started = time.monotonic()
        try:
            async with asyncio.timeout(patience.seconds):
                return await self._client.ask(prompt, tools)
        except TimeoutError:
            raise LlmError("the turn's timeout ran out") from None
        finally:
            patience.seconds -= time.monotonic() - started

    def _note(self, error: LlmError) -> None:
        _log.warning("no answer from the LLM: %s", error)
        self._failures = self._failures + 1 if error.outage else 0
        if self._failures >= FAILURES_BEFORE_A_REST:
            self._rests_until = self._clock() + REST_SECONDS
            _log.warning(
                "the LLM has failed %d times in a row, and is left alone for %d s", self._failures, REST_SECONDS
            )

    async def aclose(self) -> None:
        await self._client.aclose()


def _client(settings: LlmSettings) -> Client:
    """An SDK takes seconds to import, so only the one that is configured is."""
    if settings.provider == "openai":
        from nlu.llm.openai_api import OpenAiClient

        return OpenAiClient(settings)
    from nlu.llm.anthropic_api import AnthropicClient

    return AnthropicClient(settings)
