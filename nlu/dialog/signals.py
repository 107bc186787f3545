"""Yes, no and undo: utterances that are about the conversation and not about the world."""

from typing import Literal

from nlu.dialog.focus import Focus
from nlu.reading import Clause, Groups

Signal = Literal["yes", "no", "undo"]


def signal_in(said: Clause, focus: Focus, groups: Groups) -> Signal | None:
    """`said` is the whole utterance as one clause."""
    bare = not said.mentions and not said.unknown
    if bare and said.has("undo") and not said.beyond(groups["beside_undo"]):
        return "undo"
    if _is_no(said, focus, groups):
        return "no"
    if bare and said.has("yes") and not said.beyond(groups["beside_yes"]):
        return "yes"
    return "yes" if focus.confirming and not said.unknown and _goes_ahead(said, focus.last, groups) else None


def _is_no(said: Clause, focus: Focus, groups: Groups) -> bool:
    """While an answer is awaited, 取消 and 别开 are a no as well. 确认取消 is not."""
    if (
        said.mentions
        or said.has("ordinal", "other")
        or not said.has_any(groups["refusal"])
        or (said.has("yes") and said.has("cancel"))
    ):
        return False
    rest = said.beyond(groups["ignored"], groups["refusal"])
    if focus.confirming or focus.question is not None:
        return not rest or (said.has("not") and rest <= groups["verb"])
    return not (rest or said.unknown or said.has("cancel"))


def _goes_ahead(said: Clause, pending: tuple[Clause, ...], groups: Groups) -> bool:
    """执行吧 and 好的，开吧 release the command. 好的，开灯 may be another, and 好的，就1号 is less."""
    repeated = {role for each in pending for role, value in each.roles.items() if said.roles.get(role) == value}
    rest = said.beyond(groups["beside_yes"], groups["go_ahead"], {"thanks"}, repeated)
    repeats_verb = not repeated.isdisjoint(groups["verb"])
    if rest - ({"le", "want"} if repeats_verb else set()) or said.among(groups["refusal"]) - {"cancel"}:
        return False
    if not said.mentions:
        return said.has("yes") or said.has_any(groups["go_ahead"]) or (repeats_verb and said.has("soft"))
    things = {(mention.kind, mention.ids) for each in pending for mention in each.mentions}
    return said.has("yes") and things == {(mention.kind, mention.ids) for mention in said.mentions}
