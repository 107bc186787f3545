"""What the user's own words rule out, whatever the LLM makes of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from nlu.cutting import Utterance
from nlu.model import UNKNOWN
from nlu.reader import Reader
from nlu.reading import Clause, Context, Mention
from nlu.rules.mentions import located
from nlu.tokens import PLACE, Token
from nlu.verdict import Reason, Verdict

_OF_THE_WHOLE: tuple[Reason, ...] = ("condition", "unknown_name", "out_of_range")
_OF_A_CLAUSE: tuple[Reason, ...] = ("negated", "withdrawn", "question", "report")


@dataclass(frozen=True, slots=True)
class Restraint:
    """The limits on one utterance's changes. Reads have none."""

    forbids: Reason | None = None
    """Why nothing at all may change."""
    spared: frozenset[str] = frozenset()
    """The ids that no change may touch: 空调 in 别开空调，想办法凉快点."""
    doubtful: bool = False
    """Whether any change needs a yes."""
    not_now: bool = False
    """Whether a change that is not put off needs a yes."""


def restraint_of(text: str, local: Verdict, reader: Reader, context: Context) -> Restraint:
    """By what the rules found, and, since they read little of such an utterance, by its words as well."""
    utterance, groups = reader.cut(text, context), reader.language.rulebook.groups
    reasons = {step.reason for step in local.steps} | {reason for reason, _ in local.skipped}
    if any(not groups["far_reaching"].isdisjoint(clause.roles) for clause in utterance.clauses):
        reasons.add("condition")
    if whole := next((reason for reason in _OF_THE_WHOLE if reason in reasons), None):
        return Restraint(forbids=whole)

    pairs = list(zip(utterance.clauses, utterance.parts, strict=True))
    wary = [clause for clause, tokens in pairs if _is_wary(clause, tokens, reader)]
    spared = _named((mention for clause in utterance.clauses for mention in clause.excluded), reader)
    spared |= _named((m for clause, tokens in pairs if _prohibits(tokens, reader) for m in clause.mentions), reader)
    set_aside = [(reason, words) for reason, words in local.skipped if reason in _OF_A_CLAUSE]
    others = [c for c in utterance.clauses if c not in wary and all(c.said != words for _, words in set_aside)]
    for reason, words in set_aside:
        named = _named((m for clause in reader.cut(words, context).clauses for m in clause.mentions), reader)
        if not (named and others):
            return Restraint(forbids=reason)
        spared |= named if reason != "report" else set()
    no_command = "unsupported" in reasons or _seems_no_command(utterance, local, reader, context)
    return Restraint(
        spared=frozenset(spared),
        doubtful=bool(wary or set_aside) or no_command,
        not_now=any(_is_for_later(clause, reader, context) for clause in utterance.clauses),
    )


def _seems_no_command(utterance: Utterance, local: Verdict, reader: Reader, context: Context) -> bool:
    """A rule took it for a question; or it voices no wish, and the model's best guess is no change.

    The model cannot tell 太晒了怎么办 from 讲个笑话, so a wish is known by its words.
    """
    if local.steps and local.source == "rule" and all(reader.intents[frame.intent].reads for frame in local.frames):
        return True
    if any(wish in utterance.text.plain for wish in reader.language.vocabulary.lists["wishes"]):
        return False
    if any(m.kind in reader.site.things and m.ids for clause in utterance.clauses for m in clause.mentions):
        return False  # a pack's own thing, of which the model knows nothing
    ranking = reader.read(utterance, utterance.clauses, context).ranking
    no_change = any(best.intent == UNKNOWN or reader.intents[best.intent].reads for best in ranking[:1])
    return no_change or local.reason == "out_of_scope"


def _is_wary(clause: Clause, tokens: Sequence[Token], reader: Reader) -> bool:
    """拉上窗帘管用吗 may be no command. 太晒了怎么办 and 晒得睡不着 hold none that could be mistaken."""
    groups = reader.language.rulebook.groups
    roles = groups["wary"] & clause.roles.keys()
    if "selection" in clause.roles:
        roles -= groups["picking"]
    commanding = clause.mentions or not groups["verb"].isdisjoint(clause.roles)
    return _prohibits(tokens, reader) or bool(roles and commanding)


def _prohibits(tokens: Sequence[Token], reader: Reader) -> bool:
    words = reader.language.vocabulary.lists["prohibitions"]
    return any(token.role == "excepted" or (token.role == "not" and token.text in words) for token in tokens)


def _is_for_later(clause: Clause, reader: Reader, context: Context) -> bool:
    today = dict.fromkeys(("next", "last"), context.now.date().isoformat())
    another_day = clause.roles.get("date", today) != today
    return another_day or not reader.language.rulebook.groups["not_now"].isdisjoint(clause.roles)


def _named(mentions: Iterable[Mention], reader: Reader) -> set[str]:
    """A place alone stands for all that is in it."""
    names, ids = reader.names, set[str]()
    for mention in mentions:
        if mention.ids is not None:
            ids |= located(mention, mention.ids, names) or mention.ids
        elif mention.kind == PLACE and mention.placed:
            ids |= located(mention, frozenset(names.devices), names)
            ids |= {zone.id for zone in reader.site.zones if zone.floor is not None and zone.floor == mention.floor}
    return ids
