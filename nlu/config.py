"""The configuration file."""

import os
import re
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, field_validator

from nlu.dispatch.settings import ServerSettings
from nlu.engine import Engine
from nlu.files import STRICT, Document, Location
from nlu.llm.settings import LlmSettings

FORMAT_VERSION = 1

_VARIABLE = re.compile(r"\$(\$?)\{(\w+)\}")
_SQLITE = "sqlite:///"
_Paths = Annotated[tuple[Path, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
_Seconds = Annotated[float, Field(gt=0, le=10 * 365 * 24 * 3600)]


class DialogSettings(BaseModel):
    """How long a conversation remembers, and how long it waits."""

    model_config = STRICT | {"frozen": True}

    quiet_seconds: _Seconds = 600
    """After this long with nothing said, 它, an open question and 撤销 refer to nothing."""
    confirm_seconds: _Seconds = 60
    """How long a confirmation waits for its yes."""
    overdue_seconds: _Seconds = 300
    """A timer found later than this after its time is reported as missed, and not run."""
    idle_seconds: _Seconds = 7 * 24 * 3600
    """After this long with nothing said, a session is forgotten."""
    max_sessions: int = Field(default=10_000, gt=0)
    """How many sessions the memory store keeps."""


class Config(BaseModel):
    """Everything that can be set. Each key is optional."""

    model_config = STRICT | {"frozen": True, "hide_input_in_errors": True}

    version: Literal[1] = 1
    sites: _Paths = ()
    packs: _Paths = ()
    servers: dict[str, ServerSettings] = Field(default={}, alias="mcpServers")
    llm: LlmSettings | None = None
    learning_log: Path | None = None
    """Where turns that the LLM resolved or the user confirmed are written, as labelled cases."""
    sessions: str = Field(default="memory", repr=False)
    tokens: dict[str, str] = Field(default={}, repr=False)
    """The gateway's bearer token for each tenant."""
    always_confirm: dict[str, tuple[dict[str, Any], ...]] = Field(default={})
    dialog: DialogSettings = DialogSettings()

    @field_validator("sessions")
    @classmethod
    def _known_store(cls, address: str) -> str:
        if not re.fullmatch(r"memory|sqlite:///.+|rediss?://.+", address):
            raise ValueError("write it as memory, sqlite:///sessions.db or redis://127.0.0.1:6379/0")
        return address

    @field_validator("tokens")
    @classmethod
    def _tokens_tell_tenants_apart(cls, tokens: dict[str, str]) -> dict[str, str]:
        if not all(map(str.strip, tokens.values())) or len(set(tokens.values())) < len(tokens):
            raise ValueError("give each tenant a token of its own, and none an empty one")
        return tokens

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Self:
        """Read a file, with `${NAME}` taken from the environment and paths from the file's folder."""
        document = Document.read(Path(path))
        document.check_version("config", FORMAT_VERSION)
        _refuse_blank_guards(document)
        document = replace(document, data=_with_environment(document, document.data, []))
        return document.validate(cls)._anchored(Path(path).absolute().parent)

    def _anchored(self, folder: Path) -> Self:
        sessions = self.sessions
        if sessions.startswith(_SQLITE):
            sessions = f"{_SQLITE}{folder / sessions.removeprefix(_SQLITE)}"
        servers = {
            name: server.model_copy(update={"cwd": folder / (server.cwd or "")})
            for name, server in self.servers.items()
        }
        sites, packs = (tuple(folder / path for path in paths) for paths in (self.sites, self.packs))
        paths = {"sites": sites, "packs": packs, "learning_log": self.learning_log and folder / self.learning_log}
        return self.model_copy(update=paths | {"servers": servers, "sessions": sessions})

    def adding(self, sites: tuple[Path, ...] = (), packs: tuple[Path, ...] = ()) -> Self:
        """With more sites and packs, such as those of the command line."""
        return self.model_copy(update={"sites": (*self.sites, *sites), "packs": (*self.packs, *packs)})

    def engine(self) -> Engine:
        """With servers and no sites it has none yet: the agent reads them from the servers."""
        sites = self.sites if self.sites or self.servers else None
        return Engine(sites, packs=self.packs, always_confirm=self.always_confirm or None)


def _refuse_blank_guards(document: Document) -> None:
    """Elsewhere a key left empty counts as left out. Here that would open the gateway to all."""
    tokens = document.data.get("tokens") if isinstance(document.data, dict) else None
    for tenant, token in tokens.items() if isinstance(tokens, dict) else ():
        if token is None:
            raise document.error(["tokens", tenant], f"the token of {tenant} is empty. Give it one.")


def _with_environment(document: Document, value: Any, location: Location) -> Any:
    def variable(match: re.Match[str]) -> str:
        escaped, name = match.groups()
        if escaped:
            return match[0][1:]
        if name not in os.environ:
            raise document.error(location, f"the environment variable {name} is not set")
        return os.environ[name]

    if isinstance(value, dict):
        return {key: _with_environment(document, item, [*location, key]) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_environment(document, item, [*location, index]) for index, item in enumerate(value)]
    return _VARIABLE.sub(variable, value) if isinstance(value, str) else value
