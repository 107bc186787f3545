"""A reply while it is being put together."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Reply:
    """Sentences, and what goes with them."""

    sentences: list[str] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)
    """Commands. Those that the site would not understand are left out of the response."""
    answers: list[str] = field(default_factory=list)
    """Suggestions that mean something only now, such as a choice or 确认."""
    data: dict[str, Any] = field(default_factory=dict)
    listed: list[str] = field(default_factory=list)
    """The ids of the things that it reads out and the user did not name, in that order."""

    @property
    def text(self) -> str:
        return "".join(self.sentences)

    def say(self, sentence: str) -> None:
        if sentence and sentence not in self.sentences[-1:]:
            self.sentences.append(sentence)
