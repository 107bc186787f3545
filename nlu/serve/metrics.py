"""What Prometheus reads. No label holds a tenant or anything that was said."""

import os

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

from nlu.conversation import ConversationResponse

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable that names where several workers keep their counts, so that any of them can report the sum."""

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        self._turns = Counter("nlu_turns", "Turns answered.", ["tier", "decision"], registry=own)
        self._latency = Histogram("nlu_turn_seconds", "Time for a turn.", ["tier"], registry=own, buckets=_SECONDS)
        self._calls = Counter("nlu_tool_calls", "Calls of tools in turns.", registry=own)
        self._failed_calls = Counter("nlu_tool_failures", "Calls of tools in turns that failed.", registry=own)
        self.llm_turns = Counter("nlu_llm_turns", "Turns handed to the LLM.", registry=own)
        self.llm_failures = Counter("nlu_llm_failures", "Turns in which the LLM was late or failed.", registry=own)
        self.feedback = Counter("nlu_feedback", "Answers that users rated.", ["helpful"], registry=own)
        self.errors = Counter("nlu_http_errors", "Requests answered with an error.", ["status"], registry=own)

    def count_turn(self, response: ConversationResponse, seconds: float) -> None:
        self._turns.labels(response.source, response.decision).inc()
        self._latency.labels(response.source).observe(seconds)
        self._calls.inc(len(response.actions_taken))
        self._failed_calls.inc(sum(not action["ok"] for action in response.actions_taken))

    def report(self) -> bytes:
        if SHARED_FOLDER not in os.environ:
            return generate_latest(self._registry)
        everyone = CollectorRegistry()
        multiprocess.MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
        return generate_latest(everyone)
