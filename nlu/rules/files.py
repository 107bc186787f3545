"""The shape of the files in a pack's `rules/`."""

from dataclasses import dataclass, field
from typing import Any, Literal

from nlu.files import STRICT
from nlu.pack import IntentSpec
from nlu.slots.files import Words
from nlu.verdict import Reason


@dataclass(frozen=True, kw_only=True)
class RuleEntry:
    """Which roles make an intent. Wherever a role may stand, so may a group, or alternatives such as `off|stop`."""

    intent: str
    needs: tuple[str, ...]
    takes: tuple[str, ...] = ()
    """Roles that it also accounts for."""
    ignores: tuple[str, ...] = ()
    """Roles that it accounts for, and that fill no slot."""
    sets: dict[str, Any] = field(default_factory=dict)
    fills: dict[str, str] = field(default_factory=dict)
    """Slots with the roles that fill them. A slot is filled by a role of its own name without being listed."""
    devices: Words = ()
    """The domains of the devices that it is for, where they are fewer than the intent's targets."""
    implies: str | None = None
    """The kind word that is meant when no device is named."""
    asks_for: tuple[str, ...] = ()
    """Slots of which one must be filled, though its intent does not require them. The first is asked for."""
    ended_by: str | None = None
    """The word for the command that ends this one, when it is asked for a while: 关闭, for 风扇开半小时."""
    borrows: tuple[str, ...] = ()
    """Kinds of thing that it takes from a neighbouring clause, even if it names something itself."""
    weight: Literal["chat", "remark", "request"] = "request"
    """Of an utterance's clauses only the weightiest count: 你好，3号卡住了，让它回充 is one request."""
    forward: bool = False
    """In a question, 周六 is the coming one."""
    examples: tuple[str, ...] = ()
    counter_examples: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RulesFile:
    __pydantic_config__ = STRICT

    version: Literal[1] = 1
    when: Words = ()
    """The file's intents are on where a site has one of these: robots, zones, areas, devices, a kind of thing."""
    intents: dict[str, IntentSpec] = field(default_factory=dict)
    rules: tuple[RuleEntry, ...] = ()
    groups: dict[str, Words] = field(default_factory=dict)
    first_patterns: dict[str, str] = field(default_factory=dict)
    """Run before any file's `patterns`: for free text, and words with two senses."""
    last_patterns: dict[str, str] = field(default_factory=dict)
    patterns: dict[str, str] = field(default_factory=dict)
    """Changes of role where order matters, each with an example. `nlu.rules.patterns` has the notation."""
    blocks: dict[Reason, Words] = field(default_factory=dict)
    """Roles that stop a change when no rule accounts for them, by the reason given."""
    later: str | None = None
    """The intent that a command for later is wrapped in."""
