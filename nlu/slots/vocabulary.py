"""The words of all packs, compiled once and shared by every tenant."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from nlu.files import Document
from nlu.pack import SlotSpec, documents
from nlu.slots.files import Kind, SlotsFile
from nlu.slots.numerals import Numerals
from nlu.slots.values import Values
from nlu.text.normalise import Normaliser
from nlu.tokens import Sense, parse_sense


class Vocabulary:
    def __init__(self, packs: Sequence[Path]) -> None:
        by_pack = [
            [(document, document.validate(SlotsFile)) for document in documents(pack, "slots")] for pack in packs
        ]
        files = [pair for pack in by_pack for pair in pack]
        self.slots: dict[str, SlotSpec] = {name: slot for _, file in files for name, slot in file.slots.items()}
        self.kinds: list[Kind] = [kind for _, file in files for kind in file.kinds]
        self.synonyms = [words for _, file in files for words in file.synonyms]
        self.tables: dict[str, dict[str, Any]] = defaultdict(dict)
        self.lists: dict[str, frozenset[str]] = defaultdict(frozenset)
        for _, file in files:
            for name, table in file.tables.items():
                self.tables[name] |= table
            for name, words in file.lists.items():
                self.lists[name] |= set(words)
        self.normalise = Normaliser(self.tables["variants"])
        self.numerals = Numerals(self.tables)
        self.values = Values(files, self.numerals, self.tables)

        self.words: dict[str, Sense] = {}
        for own, pack in enumerate(by_pack):
            self.words |= self._words_of(pack, normalised=not own)  # a later pack may give a word a new meaning
        self.trie: dict[str, Sense | None] = {word[:end]: None for word in self.words for end in range(1, len(word))}
        """Every word, and with None, every beginning of one."""
        self.trie |= self.words

    def _words_of(self, pack: list[tuple[Document, SlotsFile]], normalised: bool) -> dict[str, Sense]:
        senses: dict[str, Sense] = {}
        for document, file in pack:
            for key, words in file.words.items():
                sense = parse_sense(key)
                for word in words if normalised else filter(None, map(self.normalise.key, words)):
                    if senses.setdefault(word, sense) != sense:
                        message = f"{word} is listed under {senses[word].role} too. Give it one meaning."
                        raise document.error(["words", key], message)
        return senses

    def words_with(self, role: str) -> list[str]:
        return [word for word, sense in self.words.items() if role in (sense.more or ())]

    def roles(self) -> set[str]:
        """Every role that a word or a value can have."""
        senses = [*self.words.values(), *self.values.senses]
        return {role for sense in senses for role in (sense.role, *(sense.more or ()))}
