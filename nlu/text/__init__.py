"""Characters: one spelling for each, and what the public dictionaries know of them."""
