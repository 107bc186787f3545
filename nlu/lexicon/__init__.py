"""Finds the site's names and the pack's words and values in a text."""
