"""One entry of `mcpServers`."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from nlu.files import STRICT

_Names = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str | int) else value)]


class ServerSettings(BaseModel):
    """How to reach an MCP server, as MCP hosts write it, and what it is for."""

    model_config = STRICT | {"frozen": True, "hide_input_in_errors": True}

    type: Literal["stdio", "http", "streamable-http", "streamableHttp"] | None = None
    """Taken because other hosts write it. `command` or `url` decides."""
    command: str | None = None
    args: tuple[str, ...] = ()
    env: dict[str, str] = Field(default={}, repr=False)
    cwd: Path | None = None
    url: str | None = Field(default=None, repr=False)
    headers: dict[str, str] = Field(default={}, repr=False)
    bindings: _Names = ()
    tenant_id: _Names = ()
    """The tenant that it serves, or a list of them. Left out, it serves all."""
    timeout: float = Field(default=5, gt=0, le=600)
    """Seconds for one call."""
    refresh: float = Field(default=30, gt=0)
    """Seconds between readings of the site."""

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either a command or a url")
        if self.url and not self.url.startswith(("http://", "https://")):
            raise ValueError("the url should start with http:// or https://")
        return self
