"""What the classifier sees of an utterance. Changing this changes the model's format."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from operator import add

_MASK = re.compile("[\ue000-\uf8ff]")  # a reader puts one of these for each name, by its kind
_PAIRED = 32  # pairs grow with the square of the length


def text_features(text: str, roles: Sequence[str], pairs: bool) -> set[str]:
    """Characters and their neighbours, roles, and with `pairs` any two characters, however far apart."""
    marked = f"^{text}$"
    features = {*text, *map(add, marked, marked[1:])}
    if pairs:
        features.update(map("&".join, combinations(sorted(set(text[:_PAIRED])), 2)))
    if roles:
        features.update(map(" > ".join, pairwise(["^", *roles, "$"])))
        # Two together can mean what neither does: "on" with a lock is HassTurnOff. The empty one gives each alone.
        together = sorted({"", *roles[:_PAIRED], *_MASK.findall(text)})
        features.update(map(" & ".join, combinations(together, 2)))
    return features


def is_pair(feature: str) -> bool:
    return len(feature) == 3
