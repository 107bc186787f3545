"""The `llm` key of the configuration."""

from typing import Literal

from pydantic import BaseModel, Field, SecretStr

from nlu.files import STRICT


class LlmSettings(BaseModel):
    """Which LLM gets the turns that the local tiers are unsure of."""

    model_config = STRICT | {"frozen": True, "hide_input_in_errors": True}

    provider: Literal["anthropic", "openai"] = "anthropic"
    model: str | None = None
    base_url: str | None = None
    api_key: SecretStr | None = None
    timeout: float = Field(default=3, gt=0, le=600)
    """Seconds of waiting for the LLM in one turn, all cycles and retries included."""
