"""What the loop needs of an LLM, whichever API is behind it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from nlu.dispatch.server import Tool
from nlu.llm.settings import LlmSettings

MAX_TOKENS = 2_048

_NO_KEY = "none"
_MESSAGE_CHARACTERS = 300
_ABOUT_THE_REQUEST = (400, 413, 422)


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: dict[str, Any] | None
    """None when they were cut off, or are no JSON object."""


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    calls: tuple[ToolCall, ...]
    message: dict[str, Any]
    """The answer as its API wants it back in the next request."""


@dataclass(frozen=True, slots=True)
class Feedback:
    """What came of one call."""

    call_id: str
    ok: bool
    text: str


@dataclass(frozen=True, slots=True)
class Round:
    """An answer's message, and the feedback on each of its calls."""

    message: dict[str, Any]
    feedback: tuple[Feedback, ...]


@dataclass(frozen=True, slots=True)
class Prompt:
    instructions: str
    """With the tools, the part that is the same from turn to turn."""
    briefing: str
    rounds: tuple[Round, ...] = ()


class LlmError(Exception):
    """No usable answer came. The message is safe to log."""

    def __init__(self, message: str, *, outage: bool = True) -> None:
        super().__init__(message)
        self.outage = outage
        """Whether other requests are likely to fail too."""


class Client(ABC):
    """One API. It never retries, and takes neither a key nor an address from the environment."""

    def __init__(self, settings: LlmSettings) -> None:
        self._settings = settings
        self._key = settings.api_key.get_secret_value() if settings.api_key else _NO_KEY

    @abstractmethod
    async def ask(self, prompt: Prompt, tools: Sequence[Tool]) -> Answer:
        """Raises LlmError."""

    @abstractmethod
    async def aclose(self) -> None: ...

    def _status_error(self, status: int, message: str) -> LlmError:
        """The server's words are kept only where they help, as with a retired model. A 401 may quote the key."""
        said = message.replace(self._key, "***")[:_MESSAGE_CHARACTERS] if status in (*_ABOUT_THE_REQUEST, 404) else ""
        return LlmError(
            f"HTTP {status} {said!r}" if said else f"HTTP {status}", outage=status not in _ABOUT_THE_REQUEST
        )
