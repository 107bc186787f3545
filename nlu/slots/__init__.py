"""Reads a pack's `slots/`: words, kinds of things, and values."""
