"""Tokens, and the roles that the stages themselves give. All others come from the pack's words."""

from dataclasses import dataclass
from typing import Any, NamedTuple

Roles = dict[str, Any]
"""Roles with their values; True where a role has none."""

BREAK, FILLER = "break", "filler"
RUN_ON = "run_on"
"""On a break that a pattern put in, where the speaker made none."""
UNPAUSED = "unpaused"
"""On the clauses that were cut apart at a second action, with no break at all."""
CORRECT = "correct"
# Marks that the stages put on a clause.
ASIDE, BORROWED, CONFLICT, DOUBT, MISHEARD = "aside", "borrowed", "conflict", "doubt", "misheard"
# Words that the pack lacks: what may be a name, what is mere grammar, and the rest.
NOUN, LOOSE, UNKNOWN = "noun", "loose", "unknown"
# Names, beside the kinds of thing that a site has. A place is one that the site lacks, as is a qualifier.
DEVICE, AREA, FLOOR, BUILDING = "device", "area", "floor", "building"
PLACE, QUALIFIER, NUMBERED = "place", "qualifier", "numbered"
SCENE, TODO = "scene", "todo_list"
ROLE_OF_DOMAIN = {"scene": SCENE, "script": SCENE, "todo": TODO}
"""Devices that patterns must tell from the rest. To rules, each is a device like any other."""
DEVICE_ROLES = frozenset({DEVICE, *ROLE_OF_DOMAIN.values()})
STRUCTURAL_ROLES = DEVICE_ROLES | {NOUN, LOOSE, UNKNOWN, AREA, FLOOR, BUILDING, PLACE}
"""Those that a clause can have with no word listed for them."""


class Sense(NamedTuple):
    """What a stretch of text means."""

    role: str
    value: Any = True
    more: Roles | None = None
    """Further roles of the same words: 调亮 is `up`, and `brightness` too."""
    entity: str | None = None
    """The kind under which a value is listed among a result's entities."""


@dataclass(slots=True)
class Token:
    role: str
    value: Any
    more: Roles | None
    entity: str | None
    start: int
    end: int
    text: str
    misheard: bool = False
    """Found by its sound, not its spelling."""


def mark(role: str) -> Token:
    """A token for no words, which gives its clause that role."""
    return Token(role, True, None, None, 0, 0, "")


def parse_sense(key: str) -> Sense:
    """`amount=100 brightness`, as packs write it."""
    roles: Roles = {}
    for part in key.split():
        role, _, value = part.partition("=")
        roles[role] = int(value) if value.lstrip("-").isdecimal() else value or True
    role = next(iter(roles), UNKNOWN)
    return Sense(role, roles.pop(role, True), roles or None)
