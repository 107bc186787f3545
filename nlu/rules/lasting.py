"""A change for a while, such as 风扇开半小时 or 静音到三点, as two commands: the change, and its end for later."""

from dataclasses import replace

from nlu.reading import Clause, Groups
from nlu.tokens import DOUBT, Sense

_HOW_LONG = frozenset({"duration", "last_for", "till_word"})


def start_and_end(clause: Clause, word: str, ending: Sense, groups: Groups) -> list[Clause]:
    """Nothing, unless it starts now and has one end. Nobody said the end in so many words, so it is confirmed."""
    roles, when = clause.roles, clause.among(groups["when"])
    if clause.has("le") or clause.has("till_word") != bool(when) or clause.has("till_word") == clause.has("duration"):
        return []
    due = {role: roles[role] for role in when} or {"delay": roles["duration"]}
    scope = {role: roles[role] for role in clause.among(groups["every"] | {"here", "except"})}
    said = word + "、".join(mention.said for mention in clause.mentions)
    end = replace(
        clause, roles={ending.role: ending.value, **(ending.more or {}), **due, **scope, DOUBT: True}, said=said
    )
    return [clause.without(_HOW_LONG | when), end]


def is_for_a_while(left_over: frozenset[str], groups: Groups) -> bool:
    """Whether how long is all that a rule left over."""
    return not left_over.isdisjoint(_HOW_LONG) and left_over <= _HOW_LONG | groups["when"]
