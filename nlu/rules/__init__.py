"""Reads a pack's `rules/`: tokens to clauses, and clauses to readings."""
