"""tingdong (听懂): understands Chinese commands for cleaning-robot fleets and smart homes."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nlu.agent import ConversationAgent as ConversationAgent
    from nlu.blocking import BlockingAgent as BlockingAgent
    from nlu.config import Config as Config
    from nlu.config import DialogSettings as DialogSettings
    from nlu.conversation import ConversationRequest as ConversationRequest
    from nlu.conversation import ConversationResponse as ConversationResponse
    from nlu.conversation import IntentSlots as IntentSlots
    from nlu.conversation import Notice as Notice
    from nlu.conversation import Progress as Progress
    from nlu.engine import Engine as Engine
    from nlu.errors import NluError as NluError
    from nlu.result import Frame as Frame
    from nlu.result import Intent as Intent
    from nlu.result import Result as Result
    from nlu.site import Site as Site

# Each name is imported on first use, so that a host which only parses loads nothing of the conversation.
_MODULES = {
    "BlockingAgent": "blocking",
    "Config": "config",
    "ConversationAgent": "agent",
    "ConversationRequest": "conversation",
    "ConversationResponse": "conversation",
    "DialogSettings": "config",
    "Engine": "engine",
    "Frame": "result",
    "Intent": "result",
    "IntentSlots": "conversation",
    "NluError": "errors",
    "Notice": "conversation",
    "Progress": "conversation",
    "Result": "result",
    "Site": "site",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'nlu' has no attribute {name!r}")
    return getattr(importlib.import_module(f"nlu.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
