"""What came of looking for the things that a mention means."""

from dataclasses import dataclass, replace

from nlu.lexicon.names import NOTHING, Ids, Names
from nlu.reading import Mention
from nlu.rules.mentions import located
from nlu.tokens import PLACE
from nlu.verdict import Gap, Reason


@dataclass(frozen=True, slots=True)
class Found:
    ids: Ids = NOTHING
    reason: Reason | None = None
    """Why they will not do, if they will not."""
    gap: Gap | None = None


def unknown_name(slot: str, mention: Mention) -> Found:
    return Found(reason="unknown_name", gap=Gap(slot, mention.said))


def ambiguous(slot: str, mention: Mention, ids: Ids, names: Names) -> Found:
    return Found(ids, "ambiguous", Gap(slot, mention.said, tuple(names.in_order(ids))))


def without(ids: Ids, excluded: list[Mention], names: Names, slot: str) -> Found:
    """An exception that cannot be found is asked about: passing over it would act on the very thing."""
    for mention in excluded:
        if mention.kind == PLACE and ids <= names.of_kind["zone"]:
            mention = replace(mention, kind="zone")
        left_out = located(mention, ids if mention.ids is None else mention.ids, names)
        if mention.unknown or (mention.ids is not None and not left_out):
            return unknown_name(slot, mention)
        ids -= left_out
    return Found(ids) if ids else Found(reason="withdrawn")
