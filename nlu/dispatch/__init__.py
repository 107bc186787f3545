"""The one door to the world: frames become MCP calls by way of bindings, and outcomes come back."""
