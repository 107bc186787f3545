"""Packs: the folders that hold the language. This module finds their files; each stage reads its own."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from nlu.errors import FileError
from nlu.files import Document

FORMAT_VERSION = 1

_PARTS = ("rules", "slots", "dialog", "data")
_PACKAGE = Path(__file__).parent
BUILT_IN = _PACKAGE / "builtin" if (_PACKAGE / "builtin").is_dir() else _PACKAGE.parent
"""Inside the package in a wheel, beside it in a checkout."""
DEMO_SITE = BUILT_IN / "data" / "demo.yaml"


@dataclass(frozen=True, kw_only=True)
class SlotSpec:
    """What a slot may hold, from `slots:` in a pack's `slots/` files."""

    type: Literal["thing", "choice", "number", "step", "flag", "text", "date", "time", "date_range", "weekdays"]
    """A `step` is "up", "down" or a signed number."""
    kind: str | None = None
    """For a `thing`: robot, zone, task, or a kind under the site's `things`. The slot holds its id."""
    values: tuple[str, ...] = ()
    range: tuple[float, float] | None = None


@dataclass(frozen=True, kw_only=True)
class IntentSpec:
    """An intent, from `intents:` in a pack's `rules/` files."""

    about: str = ""
    """One line, for the LLM and for people."""
    reads: bool = False
    """True when it changes nothing."""
    slots: tuple[str, ...] = ()
    required: tuple[str, ...] = ()
    """Each a slot, or alternatives such as `robot_id|scope`."""
    targets: tuple[str, ...] = ()
    """For an intent that is about home devices: their domains."""
    confirm: tuple[dict[str, Any], ...] = ()
    """Always confirmed when a frame fits one of these: slots, and a target's `domain` and `device_class`."""
    immediate: tuple[dict[str, Any], ...] = ()
    """Never held back when a frame fits one of these."""
    subject: str = ""
    """A role that a follow-up may leave out: after a timer is set, 暂停 is 暂停计时器."""
    scope_of: str | None = None
    """The kind of thing of which `scope: all` means every one."""
    ranges: dict[str, tuple[float, float]] = field(default_factory=dict)
    """A number's range in this intent, where it is not the slot's own."""
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The values that a slot may have in this intent, where they are fewer than the slot's own."""


TRAINED = IntentSpec()
"""Stands for an intent that only a pack's trained model knows."""


def check_pack(folder: Path) -> Path:
    """The folder, if it has a pack's shape."""
    if not any((folder / part).is_dir() for part in _PARTS):
        raise FileError(f"{folder}: is not a pack. A pack is a folder that holds rules/, slots/, dialog/ or data/.")
    return folder


def is_built_in(document: Document) -> bool:
    return any(Path(document.source).is_relative_to(BUILT_IN / part) for part in _PARTS)


def documents(pack: Path, part: str) -> list[Document]:
    """Every YAML file under one part of a pack, such as `rules` or `data/bindings`, in a fixed order."""
    files = sorted(f for f in (pack / part).rglob("*") if f.suffix.lower() in (".yaml", ".yml") and f.name[0] != ".")
    found = [Document.read(file) for file in files]
    for document in found:
        document.check_version("pack", FORMAT_VERSION)
    return found
