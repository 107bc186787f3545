"""One spelling for what means the same: NFKC, lower case, simplified script, no spaces or emoji."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

import opencc

_TO_SIMPLIFIED = opencc.OpenCC("t2s")
_GAP_BETWEEN_DIGITS = re.compile(r"(?<=\d)\s(?=\s*\d)")
_KEPT_GAP = "\x1f"


@dataclass(slots=True)
class Text:
    """Normalised text that knows where each character came from."""

    original: str
    plain: str
    offsets: list[int] | None
    """Where each character of `plain` stands in `original`. None when they line up."""

    def span(self, start: int, end: int) -> tuple[int, int]:
        return (start, end) if self.offsets is None else (self.offsets[start], self.offsets[end - 1] + 1)

    def said(self, start: int, end: int) -> str:
        start, end = self.span(start, end)
        return self.original[start:end]


class Normaliser(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, variants: Mapping[str, str]) -> None:
        super().__init__({ord(_KEPT_GAP): " ", ord("\n"): ","})
        self._variants = variants
        self._resizing: set[str] = set()

    def __missing__(self, code: int) -> str:
        plain = self._plain(chr(code))
        if len(plain) != 1:
            if code > 0x1FFFF:  # not remembered, so that input cannot grow the table far
                return plain[:1]
            self._resizing.add(chr(code))
        self[code] = plain
        return plain

    def _plain(self, character: str) -> str:
        category = unicodedata.category(character)
        if category[0] in "CZM":
            return ""
        plain = unicodedata.normalize("NFKC", character).casefold().replace(" ", "")
        if category == "Lo":
            plain = _TO_SIMPLIFIED.convert(plain)
        elif category in ("So", "Sk") and plain == character and character != "°":
            return self._variants.get(character, "")
        return self._variants.get(plain, plain)

    def __call__(self, original: str) -> Text:
        # 台灯2 50% is not 台灯250%
        spaced = original.replace(_KEPT_GAP, " ")
        spaced = _GAP_BETWEEN_DIGITS.sub(_KEPT_GAP, spaced)
        plain = spaced.translate(self)
        if len(plain) == len(original) and self._resizing.isdisjoint(spaced):
            return Text(original, plain, None)
        return Text(original, plain, [i for i, character in enumerate(spaced) for _ in self[ord(character)]])

    def key(self, name: str) -> str:
        """A name or a word as it looks in normalised text."""
        return name.translate(self)
