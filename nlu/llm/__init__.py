"""The LLM tier."""
