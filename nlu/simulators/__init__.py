"""MCP servers that stand in for a fleet and a home."""
