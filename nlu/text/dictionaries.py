"""jieba's words and pypinyin's readings, read as data.

Importing either package costs more time and memory than the rest of a parse, for tables of which we use a part.
Neither is needed until a text holds a word that the pack and the site lack.
"""

import json
import re
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_COMMON_WORD = re.compile(r"^(\S{1,4}) (?:\d{3,}|[4-9]\d) (\w+)$", re.MULTILINE)  # seen 40 times or more
_TONELESS = str.maketrans("āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜü", "aaaaeeeeiiiioooouuuuvvvvv")
_COMMON_HAN = range(0x4E00, 0x9FA6)


def _data_file(package: str, name: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).with_name(name)


@cache
def ordinary_words() -> dict[str, str]:
    """Everyday words, each with jieba's tag for its part of speech."""
    words: dict[str, str] = {}
    with _data_file("jieba", "dict.txt").open(encoding="utf-8") as file:
        while lines := file.readlines(1 << 16):
            words.update((word, sys.intern(tag)) for word, tag in _COMMON_WORD.findall("".join(lines)))
    return words


@cache
def syllables() -> dict[int, str]:
    """Each character's usual pinyin, without the tone, by code point."""
    readings = json.loads(_data_file("pypinyin", "pinyin_dict.json").read_bytes())
    return {
        code: sys.intern(pinyin.partition(",")[0].translate(_TONELESS))
        for code in _COMMON_HAN
        if (pinyin := readings.get(str(code)))
    }
