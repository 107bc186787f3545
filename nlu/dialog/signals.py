"""Yes, no and undo: utterances that are about the conversation and not about the world."""

from typing import Literal

from nlu.dialog.focus import Focus
from nlu.reader import Reader, Utterance

Signal = Literal["yes", "no", "undo"]


def signal_in(utterance: Utterance, focus: Focus, reader: Reader) -> Signal | None:
    groups, clauses = reader.language.rulebook.groups, utterance.clauses
    roles = {role for clause in clauses for role in clause.roles}
    mentions = [mention for clause in clauses for mention in clause.mentions]
    unknown = any(clause.unknown for clause in clauses)
    if not mentions and not unknown and "undo" in roles and roles <= groups["beside_undo"]:
        return "undo"
    waiting = focus.confirming or focus.question is not None
    if not mentions and not roles.isdisjoint(groups["refusal"]) and ("yes" not in roles or "cancel" not in roles):
        refused = roles & groups["verb"] if "not" in roles else {"cancel"}
        rest = roles - groups["ignored"] - groups["refusal"] - (refused if waiting else set())
        if not rest and (waiting or ("cancel" not in roles and not unknown)):
            return "no"
    if unknown:
        return None
    if not focus.confirming:
        return "yes" if "yes" in roles and roles <= groups["beside_yes"] and not mentions else None
    # 好的，开吧 repeats the command; 好的，开灯 may be another
    pending = [mention for clause in focus.last for mention in clause.mentions]
    same_things = all(
        any(not (m.ids or set()).isdisjoint(p.ids or ()) and (m.generic or not p.generic) for p in pending)
        for m in mentions
    )
    repeated = {
        role
        for clause in focus.last
        for role, value in clause.roles.items()
        if all(c.roles.get(role, value) == value for c in clauses)
    }
    agrees = "yes" in roles or (not mentions and not roles.isdisjoint(groups["go_ahead"]))
    return (
        "yes"
        if agrees
        and same_things
        and roles - groups["beside_yes"] - groups["go_ahead"] - {"thanks"}
        <= repeated - groups["refusal"] | ({"cancel"} & repeated)
        else None
    )
