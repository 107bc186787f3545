"""The shape of the files in a pack's `slots/`."""

import itertools
import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator

from nlu.files import STRICT
from nlu.pack import SlotSpec

_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


def spell_out(words: Any) -> Any:
    """Words as a list or between spaces. `(打|拉)开[来]` is 打开, 拉开, 打开来 and 拉开来."""
    if isinstance(words, dict):
        return words
    found: list[str] = []
    for word in (" ".join(map(str, words)) if isinstance(words, list) else str(words)).split():
        if len(word) > 1 and re.search("[,，、]", _CHOICE.sub("", word)):
            raise ValueError(f"{word} has a comma in it. Put spaces between words.")
        pieces = _CHOICE.split(word)
        if any(mark in plain for plain in pieces[::3] for mark in "()[]|"):
            raise ValueError(f"{word} has a bracket or a bar out of place. Write choices as (a|b), options as [a].")
        if len(pieces) == 1:
            found.append(word)
            continue
        options = [[""] * (i % 3 == 2) + piece.split("|") for i, piece in enumerate(pieces) if piece is not None]
        found += filter(None, map("".join, itertools.product(*options)))
    return found


Words = Annotated[tuple[str, ...], BeforeValidator(spell_out)]


@dataclass(frozen=True, kw_only=True)
class Kind:
    """Words for a kind of thing, and which of a site's things they cover."""

    words: Words
    kind: str = "device"
    domains: Words = ()
    """The devices that it may cover. With no `classes` or `called`, it covers them all."""
    classes: Words = ()
    called: Words = ()
    """Covers devices with one of these in their name."""
    ending: Words = ()
    """Also covers switches whose name ends so: a lamp on a smart socket."""
    unless: Words = ()
    """Never covers devices with one of these in their name or as their class."""
    last_resort: Words = ()
    """Covers devices with one of these in their name only where it covers no other."""
    plural: bool = False
    """With a room, it means all of them there."""
    vague: bool = False
    """Adds nothing after another name: 电视的电源."""


@dataclass(frozen=True, kw_only=True)
class ValueRule:
    """A regular expression for a value, and the reader in `nlu.slots.values` that its named groups go to."""

    role: str
    cue: str
    """Sets of characters, between spaces. The pattern is tried on a text that holds one of each set."""
    pattern: str
    read: Literal["constant", "number", "duration", "clock", "day", "days", "day_to_day", "weekdays"] = "constant"
    entity: str | None = None
    scale: float = 1
    examples: dict[str, Any] = field(default_factory=dict)
    """Texts with their values, on Wednesday 2026-03-11 at 10:00."""


@dataclass(frozen=True, kw_only=True)
class SlotsFile:
    __pydantic_config__ = STRICT

    version: Literal[1] = 1
    slots: dict[str, SlotSpec] = field(default_factory=dict)
    words: dict[str, Words] = field(default_factory=dict)
    kinds: tuple[Kind, ...] = ()
    synonyms: tuple[Words, ...] = ()
    values: tuple[ValueRule, ...] = ()
    fragments: dict[str, str] = field(default_factory=dict)
    """Pieces of pattern, used as <name>."""
    tables: dict[str, dict[str, Any]] = field(default_factory=dict)
    lists: dict[str, Words] = field(default_factory=dict)
