"""Adapters: the logic that a binding's tables cannot hold. A binding names one; a pack cannot bring its own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from importlib import import_module
from typing import Any

from nlu.dispatch.binding import AdapterName
from nlu.dispatch.outcome import Outcome, State
from nlu.dispatch.toolbox import Toolbox
from nlu.result import Frame

_CLASSES: dict[AdapterName, tuple[str, str]] = {
    "plain": ("nlu.dispatch.plain", "PlainAdapter"),
    "fleet": ("nlu.dispatch.fleet", "FleetAdapter"),
    "home-assistant": ("nlu.dispatch.home_assistant", "HomeAssistantAdapter"),
}


class Adapter(ABC):
    """One instance serves all of a dispatcher's tenants and servers. A CallError that escapes fails the whole frame."""

    @abstractmethod
    def intents(self, tools: Toolbox) -> Collection[str]:
        """The intents that these servers can serve."""

    def serves(self, intent: str, tools: Toolbox) -> bool:
        """Whether it is one of those. Every turn asks, so an adapter with many intents looks at just the one."""
        return intent in self.intents(tools)

    @abstractmethod
    async def run(self, frame: Frame, tools: Toolbox) -> Outcome:
        """Note the state before, call, and read back."""

    async def read(self, ids: Sequence[str], tools: Toolbox) -> dict[str, State]:
        """The live states of those of the ids that are this adapter's and can be read."""
        return {}

    async def own_ids(self, kind: str, tools: Toolbox) -> Collection[str]:
        """The ids that the tenant may name as a `robot`, say."""
        return tools.site.by_id

    async def discover(self, tools: Toolbox) -> dict[str, Any]:
        """The parts of a site, as `Site.from_dict` takes them, that the toolbox's one server knows."""
        return {}

    async def aclose(self) -> None:  # noqa: B027
        """Let go of whatever was opened beside the MCP connections."""


def load_adapter(name: AdapterName) -> Adapter:
    module, attribute = _CLASSES[name]
    adapter: Adapter = getattr(import_module(module), attribute)()
    return adapter
