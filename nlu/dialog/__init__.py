"""The conversation: what is remembered, what to do next, and how to say it."""
