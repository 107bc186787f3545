"""The agent behind HTTP, the OpenAI API and Wyoming. `Gateway` is the ASGI app."""

from nlu.errors import MissingExtraError

try:
    from nlu.serve.gateway import Gateway
except ModuleNotFoundError as error:
    raise MissingExtraError("The gateway", "serve") from error

__all__ = ["Gateway"]
