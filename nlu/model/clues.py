"""What the tagger sees of each character. Changing this changes the model's format."""

from collections.abc import Callable, Iterator

from nlu.text.dictionaries import ordinary_words
from nlu.text.normalise import Normaliser

normalise = Normaliser({})
"""With no pack's variants, so that a trained tagger does not depend on the packs that it is loaded with."""

KnownValues = Callable[[str], str | None]
"""The slot that some words filled in the training examples, if they ever did."""

KNOWN_LENGTHS = range(2, 17)
KNOWN = "known "
"""How every feature that comes from a known value begins."""

_MARGIN = 3
_REACH = 8
_LONGEST_WORD = 4


def places(length: int) -> str:
    """Each character's place in a word or a value: it begins, is inside, ends, or is the single one."""
    return "S" if length == 1 else "B" + "I" * (length - 2) + "E"


def character_features(text: str, intent: str, known: KnownValues) -> list[list[str]]:
    marked = "^" * _MARGIN + text + "$" * _MARGIN
    kinds = "".join(map(_kind, marked))
    features = [[f"intent {intent}", *_around(marked, kinds, at)] for at in range(_MARGIN, _MARGIN + len(text))]
    for row, more in zip(features, _word_features(text), strict=True):
        row += more
    for at, feature in _known_features(text, known):
        if 0 <= at < len(text):
            features[at].append(KNOWN + feature)
    return features


def _kind(character: str) -> str:
    if character.isnumeric():
        return "9"
    if character.isalpha():
        return "a" if character.isascii() else "h"
    return "."


def _around(marked: str, kinds: str, at: int) -> list[str]:
    before = range(max(_MARGIN - 1, at - _REACH), at - 1)
    after = range(at + 1, min(len(marked) - _MARGIN, at + _REACH))
    return [
        "any",
        *(f"{step} {marked[at + step]}" for step in (-2, -1, 0, 1, 2)),
        *(f"{step} {marked[at + step : at + step + 2]}" for step in (-2, -1, 0, 1)),
        *(f"{step} {marked[at + step : at + step + 3]}" for step in (-3, -1, 1)),
        f"between {marked[at - 1]}{marked[at + 1]}",
        f"kinds {kinds[at - 1 : at + 2]}",
        f"kinds {kinds[at - 2 : at + 3]}",
        *dict.fromkeys(f"< {marked[start : start + 2]}" for start in before),
        *dict.fromkeys(f"> {marked[start : start + 2]}" for start in after),
    ]


def _word_features(text: str) -> Iterator[list[str]]:
    """For each character. The text is cut greedily into everyday words, which a value seldom ends inside."""
    parts_of_speech = ordinary_words()
    while text:
        word = next((text[:size] for size in range(_LONGEST_WORD, 1, -1) if text[:size] in parts_of_speech), text[0])
        part = parts_of_speech.get(word)
        yield from ([f"size {at}{len(word)}", f"word {at} {word}", f"part {at} {part}"] for at in places(len(word)))
        text = text[len(word) :]


def _known_features(text: str, known: KnownValues) -> Iterator[tuple[int, str]]:
    """Marks each known value in the text. One inside a longer one gets a mark of its own, as it is seldom meant."""
    covered_to = 0
    for start in range(len(text)):
        for end in reversed(range(start + KNOWN_LENGTHS[0], min(len(text), start + KNOWN_LENGTHS[-1]) + 1)):
            if (slot := known(text[start:end])) is None:
                continue
            marks = list(enumerate(places(end - start), start))
            if end <= covered_to:
                yield from ((at, f"inner {place} {slot}") for at, place in marks)
                continue
            covered_to = end
            yield from ((at, f"{place} {slot}") for at, place in marks)
            yield from ((at, f"length {place} {min(end - start, 4)}") for at, place in marks)
            yield from ((start - 1, f"before {slot}"), (end, f"after {slot}"))
