"""Home Assistant: commands through its MCP tools, and what those lack through its WebSocket API."""

from nlu.dispatch.home_assistant.adapter import HomeAssistantAdapter

__all__ = ["HomeAssistantAdapter"]
