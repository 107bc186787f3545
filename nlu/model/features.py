"""What the classifier sees of an utterance. Changing this changes the model's format."""

from collections.abc import Iterable
from operator import add


def text_features(text: str, roles: Iterable[str]) -> set[str]:
    marked = f"^{text}$"
    return {*text, *map(add, marked, marked[1:]), *(f"role {role}" for role in roles)}
