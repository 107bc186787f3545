"""What the classifier sees of an utterance. Changing this changes the model's format."""

from collections.abc import Iterable
from itertools import combinations
from operator import add

_PAIRED_CHARACTERS = 32  # pairs grow with the square of the length


def text_features(text: str, roles: Iterable[str], pairs: bool) -> set[str]:
    """Characters and neighbours, roles and their order, and with `pairs` any two characters, however far apart."""
    marked = f"^{text}$"
    features = {*text, *map(add, marked, marked[1:])}
    previous = "^"
    for role in roles:
        features.update((f"role {role}", f"role {previous} {role}"))
        previous = role
    if pairs:
        features.update(map("&".join, combinations(sorted(set(text[:_PAIRED_CHARACTERS])), 2)))
    return features


def is_pair(feature: str) -> bool:
    return len(feature) == 3
