"""A pack's trained model."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from nlu.model.classifier import Classifier, Label
from nlu.result import Ranked, Slots

UNKNOWN = "unknown"
"""The intent of whatever is out of scope."""


@dataclass(frozen=True)
class Model:
    classifier: Classifier
    sure_above: float
    """The confidence above which a guess may be acted on."""
    sees_site: bool
    """Whether it was trained on text with a site's names masked and with roles, or on normalised text alone."""

    @classmethod
    def load(cls, pack: Path) -> "Model | None":
        """The pack's model, if it has one."""
        return None

    @property
    def labels(self) -> list[Label]:
        return self.classifier.labels

    @property
    def intents(self) -> tuple[str, ...]:
        """Every intent that it can guess, `UNKNOWN` aside."""
        return tuple(dict.fromkeys(label.intent for label in self.labels if label.intent != UNKNOWN))

    def guess(self, text: str, roles: Iterable[str] = ()) -> list[Ranked]:
        """The three likeliest intents for a reader's view of an utterance, best first."""
        return self.classifier.guess(text, roles)

    def tag(self, text: str, intent: str | None = None) -> Slots:
        """The free-text slots of an utterance as it was given, if it means the intent. A slot said twice is a list."""
        return {}
