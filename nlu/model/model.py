"""A pack's trained model."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from nlu.model import archive
from nlu.model.classifier import UNKNOWN, Classifier, Label
from nlu.model.clues import normalise
from nlu.model.tagger import Tagger
from nlu.result import Ranked, Slots

MODEL_FILE = Path("data", "model", "model.zip")
"""Where in a pack the model is."""


def fingerprint(text: str) -> int:
    """The same for texts that differ only in script, width, case, spaces or punctuation."""
    letters = "".join(filter(str.isalnum, normalise.key(text)))
    return int.from_bytes(blake2b(letters.encode(), digest_size=8).digest())


@dataclass(frozen=True, kw_only=True)
class Model:
    classifier: Classifier
    tagger: Tagger | None
    sure_above: float
    """The confidence above which a guess may be acted on."""
    sees_site: bool
    """Whether it was trained on text with a site's names masked and with roles, or on normalised text alone."""
    fingerprints: "array[int]"
    """Those of the training texts, sorted."""

    @property
    def labels(self) -> list[Label]:
        return self.classifier.labels

    @cached_property
    def intents(self) -> tuple[str, ...]:
        """Every intent that it can guess, `UNKNOWN` aside."""
        return tuple(dict.fromkeys(label.intent for label in self.labels if label.intent != UNKNOWN))

    def guess(self, text: str, roles: Sequence[str] = ()) -> list[Ranked]:
        """The three likeliest intents for a reader's view of an utterance, best first."""
        return self.classifier.guess(text, roles)

    def tag(self, text: str, intent: str) -> Slots:
        """The free-text slots of an utterance as it was given, if it means the intent. A slot said twice is a list."""
        return self.tagger.tag(text, intent) if self.tagger else {}

    def was_trained_on(self, text: str) -> bool:
        wanted = fingerprint(text)
        at = bisect_left(self.fingerprints, wanted)
        return wanted in self.fingerprints[at : at + 1]

    @classmethod
    def load(cls, pack: Path) -> "Model | None":
        """The pack's model, if it has one."""
        if not (pack / MODEL_FILE).exists():
            return None
        with archive.open_archive(pack / MODEL_FILE) as (header, members):
            classifier = Classifier(
                labels=[Label(str(intent), dict(slots)) for intent, slots in header["labels"]],
                table=archive.read_table("classifier", members),
                biases=list(map(float, header["biases"])),
                pairs=header["pairs"],
                lists_unknown=header["lists_unknown"],
            )
            tagging = header.get("tagger")
            return cls(
                classifier=classifier,
                tagger=Tagger(**tagging, table=archive.read_table("tagger", members)) if tagging else None,
                sure_above=float(header["sure_above"]),
                sees_site=header["sees_site"],
                fingerprints=archive.read_array("Q", members["fingerprints"]),
            )

    def to_bytes(self) -> bytes:
        """The content of `MODEL_FILE`."""
        header = {
            "sure_above": self.sure_above,
            "sees_site": self.sees_site,
            "pairs": self.classifier.pairs,
            "lists_unknown": self.classifier.lists_unknown,
            "labels": [[label.intent, label.slots] for label in self.labels],
            "biases": self.classifier.biases,
        }
        members = {
            "fingerprints": archive.array_bytes(self.fingerprints),
            **archive.table_members("classifier", self.classifier.table),
        }
        if self.tagger:
            header["tagger"] = {key: getattr(self.tagger, key) for key in ("slots", "slots_by_intent", "known_values")}
            members |= archive.table_members("tagger", self.tagger.table)
        return archive.pack_archive(header, members)
