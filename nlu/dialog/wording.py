"""The `dialog/` part of the packs: templates for everything that the engine says.

In a template `{name}` is a fact, and a part in `[brackets]` is left out when one of its facts is missing. Of a list of
templates, the first that has all its other facts is used.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from nlu.files import STRICT, Document, did_you_mean
from nlu.pack import documents

Facts = Mapping[str, Any]

_FACT = re.compile(r"\{([\w.]+)\}")
_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


def _well_formed(template: str) -> str:
    if re.search(r"[{}\[\]]", _OPTIONAL.sub(r"\1", _FACT.sub("", template))):
        raise ValueError("a brace or bracket is not closed. Write a fact as {name}, and an optional part as [...].")
    return template


Templates = Annotated[
    tuple[Annotated[str, AfterValidator(_well_formed)], ...],
    BeforeValidator(lambda value: [value] if isinstance(value, str | int) else value),
]


@dataclass(frozen=True, kw_only=True)
class Lines:
    """What is said about one intent. Whatever is left out has a general form under `phrases`."""

    when: dict[str, Any] = field(default_factory=dict)
    """For a case: the value, or values, that each of these facts must have. `[null]` asks that it is missing."""
    what: Templates = ()
    """What the command is about, where that is not simply the things that it names."""
    does: Templates = ()
    """The command in words, from which confirmations and failures are made."""
    ask: dict[str, Templates] = field(default_factory=dict)
    done: Templates = ()
    under_way: Templates = ()
    already: Templates = ()
    failed: Templates = ()
    unavailable: Templates = ()
    nothing: Templates = ()
    """When nothing fitted, or a read found nothing."""
    row: Templates = ()
    """One row of what a read found."""
    answer: Templates = ()
    """All that a read found, from `{rows}` and their `{count}`."""
    says: Templates = ()
    """The whole answer of an intent that needs no tool."""
    notes: dict[str, Templates] = field(default_factory=dict)
    suggest: Templates = ()
    """Each of these that has its facts is suggested."""
    offers_examples: bool = False
    cases: tuple["Lines", ...] = ()

    def fits(self, facts: Facts) -> bool:
        for key, value in self.when.items():
            if facts.get(key) not in (value if isinstance(value, list) else (value,)):
                return False
        return True


@dataclass(frozen=True, kw_only=True)
class _File:
    __pydantic_config__ = STRICT

    version: Literal[1] = 1
    intents: dict[str, Lines] = field(default_factory=dict)
    names: dict[str, dict[str, str]] = field(default_factory=dict)
    """For a fact, the word for each of its values."""
    phrases: dict[str, Templates] = field(default_factory=dict)
    examples: Templates = ()
    """Things to try, offered with help on the sites that understand them."""


class Wording:
    """The wording of some packs. A later pack goes before an earlier one."""

    def __init__(self, packs: Sequence[Path]) -> None:
        self.names: dict[str, dict[str, str]] = {}
        self.phrases: dict[str, tuple[str, ...]] = {}
        self.examples: list[str] = []
        self._intents: dict[str, list[Lines]] = {}
        for position, pack in enumerate(packs):
            earlier, self.examples = self.examples, []
            for document, file in _read(pack) if position else _read_built_in(pack):
                for key in file.phrases.keys() - self.phrases.keys() if position else ():
                    raise document.error(
                        ["phrases", key], f"no phrase is called {key}.{did_you_mean(key, self.phrases)}"
                    )
                self._add(file)
            self.examples += earlier

    def _add(self, file: _File) -> None:
        self.phrases |= file.phrases
        self.examples += file.examples
        for fact, words in file.names.items():
            self.names.setdefault(fact, {}).update(words)
        for intent, lines in file.intents.items():
            self._intents.setdefault(intent, []).insert(0, lines)

    def lines(self, intent: str, facts: Facts) -> list[Lines]:
        """Those that fit, the most particular first."""
        return list(_fitting(self._intents.get(intent, ()), facts))


def _read(pack: Path) -> list[tuple[Document, _File]]:
    return [(document, document.validate(_File)) for document in documents(pack, "dialog")]


_read_built_in = cache(_read)  # a user's pack may be edited between two agents


def _fitting(candidates: Sequence[Lines], facts: Facts) -> Iterator[Lines]:
    for lines in candidates:
        if lines.fits(facts):
            yield from _fitting(lines.cases, facts)
            yield lines


def fill(template: str, word: Callable[[str], str]) -> str | None:
    """None when a fact that it needs is missing. What is filled in is never read as a template."""
    said = []
    for optional, texts, facts in _parts(template):
        words = [word(fact) for fact in facts]
        if all(words):
            said += [text + filled for text, filled in zip(texts, [*words, ""], strict=True)]
        elif not optional:
            return None
    return "".join(said)


@cache
def _parts(template: str) -> list[tuple[bool, list[str], list[str]]]:
    pieces = (_FACT.split(part) for part in _OPTIONAL.split(template))
    return [(index % 2 == 1, piece[::2], piece[1::2]) for index, piece in enumerate(pieces) if piece != [""]]
