"""What dispatch needs of a server, whether it is behind an MCP connection or the host's own function."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from nlu.dispatch.binding import Binding
from nlu.dispatch.settings import ServerSettings

CallTool = Callable[[str, str, dict[str, Any]], Awaitable[Any]]
"""A host's own way to its tools: (tenant_id, name, arguments)."""

DEFAULT_TIMEOUT = 5.0


@dataclass(frozen=True)
class Tool:
    """A tool as its server lists it."""

    name: str
    description: str = ""
    input_schema: dict[str, Any] = field(default_factory=dict)
    read_only: bool = False


class Server(ABC):
    """One server, and the bindings that it was given."""

    def __init__(self, name: str, bindings: Sequence[Binding], settings: ServerSettings | None = None) -> None:
        self.name = name
        self.bindings = tuple(bindings)
        self.settings = settings
        """None for an embedded simulator and for the host's function."""
        self.timeout = settings.timeout if settings else DEFAULT_TIMEOUT
        self.tools: Mapping[str, Tool] | None = None
        """What it last listed. None until it has been reached."""
        self.simulated = False
        self.problem: str | None = None
        """Why it cannot be reached just now."""

    def serves(self, tenant_id: str) -> bool:
        return not (self.settings and self.settings.tenant_id) or tenant_id in self.settings.tenant_id

    def find(self, tool: str) -> str | None:
        """The name under which it lists a tool: bare, or with a prefix as in `intent__HassTurnOn`."""
        if self.tools is None or tool in self.tools:
            return tool
        bare = tool.rpartition("__")[2]
        return next((name for name in self.tools if name.rpartition("__")[2] == bare), None)

    @abstractmethod
    async def call(self, tool: str, arguments: dict[str, Any], tenant_id: str, now: datetime) -> Any:
        """The reply as JSON data, or as text when it is not JSON. Raises CallError."""
