"""How a name may be said: its numbers either way, shortened, or with a synonym. The same for every site."""

import re
from collections import defaultdict
from collections.abc import Iterable

from nlu.slots.vocabulary import Vocabulary
from nlu.tokens import DEVICE, PLACE

_TAG = re.compile(r"(?<=[^\x00-\x7f])(?:[-_#]?[a-z\d.-]+|\(.*\))$")
_LATIN_WORD = re.compile("[A-Za-z]{3,}")
_MODEL_NUMBER = re.compile(r"(?<=[^\x00-\x7f])[A-Za-z]{1,3}\d{1,4}(?=[^\x00-\x7f])")
_NUMBER = re.compile(r"\d{1,9}")
_SHORTEST_PART = 2
_LONGEST_SHORTENED = 24
_SHORTEST_BARE_NUMBER = 3  # 301 can be a room; 50 is an amount


class Spellings:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.folding = str.maketrans({said: str(written) for said, written in vocabulary.tables["in_names"].items()})
        """Names are looked up with 二 as 2, 幺 as 1 and 杠 as a dash."""
        self._ten = next(word for word, unit in vocabulary.tables["units"].items() if unit == 10)
        self._tens = re.compile(rf"(?<!\d)(\d?){self._ten}(\d?)(?!\d)")
        self._said_number = re.compile(vocabulary.values.expand("<number_in_name>"))
        self._not_a_part = re.compile(vocabulary.values.expand("<not_a_short_form>"))
        self.kind_words = [(kind, [self.key(word) for word in kind.words]) for kind in vocabulary.kinds]
        self.words = {*vocabulary.words, *(word for _, words in self.kind_words for word in words)}
        nouns = [word for word, sense in vocabulary.words.items() if sense.role in (DEVICE, PLACE)]
        nouns += [word for _, words in self.kind_words for word in words]
        self._inside_words = self.words | {noun[i : i + 2] for noun in nouns for i in range(len(noun) - 1)}
        self._synonyms: dict[str, set[str]] = defaultdict(set)
        for words in vocabulary.synonyms:
            for word in words:
                self._synonyms[word] |= set(words) - {word}
        for word, broader in vocabulary.tables["broader"].items():
            self._synonyms[word] |= {broader, *self._synonyms[broader]} - vocabulary.tables["broader"].keys()

    def key(self, name: str) -> str:
        return self.vocabulary.normalise.key(name).translate(self.folding)

    def numbers_in(self, name: str) -> list[int]:
        """Those that tell the name from others: 12 in 十二号机, but none in 一体机."""
        plain = self.vocabulary.normalise.key(name)
        in_digits = self._said_number.sub(lambda number: str(self.vocabulary.numerals.read(number[0])), plain)
        return [int(digits) for digits in _NUMBER.findall(in_digits)]

    def variants(self, key: str) -> set[str]:
        """A-01 is also A01 and A1, and 12号 is 十二号."""
        if key.isalpha() and self._ten not in key:
            return {key}
        keys = {key, "".join(filter(str.isalnum, key))}
        keys |= {self._tens.sub(lambda tens: f"{tens[1] or 1}{tens[2] or 0}", each) for each in keys}
        keys |= {re.sub(r"(?<!\d)0+(?=\d)", "", each) for each in keys}
        return keys | {re.sub(r"(?<!\d)([1-9])(\d)(?!\d)", self._spoken_tens, each) for each in keys}

    def _spoken_tens(self, number: re.Match[str]) -> str:
        return f"{number[1].strip('1')}{self._ten}{number[2].strip('0')}"

    def parts(self, key: str) -> tuple[list[str], list[str]]:
        """A name's beginnings and its ends, the whole among the ends. No cut goes through a word or a number."""
        cuts = [i for i in range(1, len(key)) if not self._glued(key[i - 1 : i + 1])][:_LONGEST_SHORTENED]
        leads = [key[:cut] for cut in cuts if self._is_part(key[:cut])]
        if key[-1:] in self.vocabulary.lists["hall_endings"]:  # 牡丹厅 for 牡丹宴会厅
            leads += [lead + key[-1] for lead in leads if len(lead) + 1 < len(key)]
        return leads, [key[cut:] for cut in (0, *cuts) if self._is_part(key[cut:])]

    def heads(self, key: str) -> list[str]:
        """床头灯 in 米家床头灯2 and in 床头灯(左): the ends of a name that has a tag after it."""
        untagged = _TAG.sub("", key)
        return self.parts(untagged)[1] if untagged != key else []

    def latin_words(self, name: str) -> list[str]:
        """HomePod in HomePod mini, and the model G20 in 石头G20扫地机, which `parts` does not cut out."""
        words = _LATIN_WORD.findall(name) if " " in name else []
        return [self.key(word) for word in (*words, *_MODEL_NUMBER.findall(name))]

    def _glued(self, pair: str) -> bool:
        if pair[1] in self.vocabulary.lists["detachable"]:
            return False
        return (
            pair in self._inside_words
            or (pair.isascii() and pair.isalnum() and pair[0].isalpha())
            or pair.replace(self._ten, "1").isdecimal()
        )

    def _is_part(self, part: str) -> bool:
        return len(part) >= _SHORTEST_PART and not self._not_a_part.search(part)

    def synonyms(self, key: str) -> set[str]:
        """食堂 for 餐厅, and 男厕所 for 男卫生间."""
        splits = ((key[:cut], key[cut:]) for cut in range(min(len(key) - 1, 3)))
        return {start + other for start, end in splits for other in self._synonyms.get(end, ())}

    def scene_forms(self, key: str) -> set[str]:
        """观影模式 is also 观影 and 观影场景."""
        endings = self.vocabulary.lists["scene_endings"]
        stem = next((key.removesuffix(ending) for ending in sorted(endings) if key.endswith(ending)), key)
        stems = {stem, *self._synonyms.get(stem, ())}
        return {each + ending for each in stems for ending in endings} | ({stem} if len(stem) > 1 else set())

    def room_forms(self, key: str) -> set[str]:
        """奶奶房 is also 奶奶屋 and 奶奶的房间."""
        endings = self.vocabulary.lists["room_endings"]
        stem = min((key.removesuffix(ending) for ending in endings), key=len)
        return {stem + ending for ending in endings} if _SHORTEST_PART <= len(stem) < len(key) else set()

    def building_forms(self, name: str) -> set[str]:
        """港湾中心A座 is also A座 and A栋."""
        key, endings = self.key(name), self.vocabulary.lists["building_endings"]
        short = re.search(rf"([a-z\d]+)(?:{'|'.join(sorted(endings))})$", key)
        return self.variants(key) | ({short[1] + ending for ending in endings} if short else set())

    @staticmethod
    def is_sayable(key: str) -> bool:
        return bool(key) and not (key.isdecimal() and len(key) < _SHORTEST_BARE_NUMBER)

    @staticmethod
    def lengths(keys: Iterable[str]) -> dict[str, tuple[int, ...]]:
        """By first character, how long the keys are. It stands in for a trie at a fraction of the memory."""
        lengths = defaultdict(set)
        for key in keys:
            lengths[key[0]].add(len(key))
        return {first: tuple(sorted(each)) for first, each in lengths.items()}
