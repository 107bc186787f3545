"""spaCy's `Matcher` on jieba's words, as a peer. It finds an intent's pattern, and resolves no name."""

import logging
from collections.abc import Iterable

import jieba
import spacy
from spacy.matcher import Matcher

_ON, _OFF, _SET = ["打开", "开"], ["关闭", "关掉", "关"], ["调到", "调", "设为"]


def _any_of(words: list[str]) -> dict[str, object]:
    return {"ORTH": {"IN": words}}


class SpacyMatcher:
    def __init__(self, names: Iterable[str]) -> None:
        jieba.setLogLevel(logging.WARNING)
        self._nlp = spacy.blank("zh", config={"nlp": {"tokenizer": {"segmenter": "jieba"}}})
        words = list(names)
        for word in words:
            jieba.add_word(word)
        name, gap, number = _any_of(words), {"OP": "{,2}"}, {"LIKE_NUM": True}
        self._matcher = Matcher(self._nlp.vocab)
        for intent, verbs in (("HassTurnOn", _ON), ("HassTurnOff", _OFF)):
            self._matcher.add(intent, [[_any_of(verbs), name], [name, gap, _any_of(verbs)]])
        self._matcher.add("HassGetState", [[name, gap, _any_of(["吗"])]])
        for intent, word in (
            ("HassLightSet", "亮度"),
            ("HassClimateSetTemperature", "温度"),
            ("HassSetVolume", "音量"),
        ):
            self._matcher.add(intent, [[name, gap, _any_of([word]), _any_of(_SET), gap, number]])

    def parse(self, text: str) -> list[str]:
        return [self._nlp.vocab.strings[intent] for intent, _, _ in self._matcher(self._nlp(text))]
