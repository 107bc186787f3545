"""The `llm` key of the configuration."""

import re
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, SecretStr, field_validator, model_validator

from nlu.files import STRICT


class LlmSettings(BaseModel):
    """Which LLM gets the turns that the local tiers are unsure of, and what it may do."""

    model_config = STRICT | {"frozen": True, "hide_input_in_errors": True}

    provider: Literal["anthropic", "openai"] = "anthropic"
    model: str | None = None
    base_url: str | None = Field(default=None, repr=False)
    api_key: SecretStr | None = None
    timeout: float = Field(default=3, gt=0, le=600)
    """Seconds of waiting for the LLM in one turn, all cycles included."""
    constraints: tuple[str, ...] = ()
    """The host's own instructions. They guide the LLM; only `authorize` enforces anything."""
    tools: tuple[str, ...] = ()
    """Tools of the MCP servers that no binding covers, and that the LLM may call all the same."""
    small_talk: bool = False
    """Whether it may answer in its own words what is out of scope."""
    context_characters: int = Field(default=8_000, ge=1_000)
    """The budget for what a request says of the site, the conversation and earlier steps."""
    extra_body: dict[str, Any] = Field(default={}, repr=False)
    """More keys for each request, such as a provider's switch for thinking."""

    @field_validator("base_url")
    @classmethod
    def _is_a_url(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[^\s/]+\S*", url):
            raise ValueError("write it as http://127.0.0.1:8080 or https://...")
        return url

    @field_validator("api_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        text = key.get_secret_value().strip() if key else ""
        if not re.fullmatch(r"[!-~]*", text):
            raise ValueError("a key holds no spaces and only ASCII characters")
        return SecretStr(text) if text else None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.api_key and not self.base_url:
            raise ValueError("give an api_key, such as ${LLM_KEY}, or the base_url of a server that needs none")
        if self.provider == "openai" and not self.model:
            raise ValueError("name the model: provider openai has no default")
        return self
