"""MCP servers that stand in for a fleet and a home."""

SIMULATOR_PREFIX = "tingdong-simulator-"
"""How a simulator's name starts, wherever it runs. Only a simulator is sent these keys in a call's `_meta`."""
TENANT_KEY, NOW_KEY = "tingdong/tenant_id", "tingdong/now"
