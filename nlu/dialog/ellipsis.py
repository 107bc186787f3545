"""A dropped verb or a correction: the last command again, with other things or values. 那2号呢, 不对，是3号."""

from dataclasses import replace

from nlu.dialog.focus import Focus
from nlu.lexicon.names import NOTHING, Name
from nlu.reader import Reader
from nlu.reading import Clause, Groups, Sentence
from nlu.rules.rulebook import Match
from nlu.tokens import CORRECT, DOUBT, Token


def gist(clauses: list[Clause], reader: Reader) -> Clause | None:
    """The one clause that matters, where any others only comment: 太早了起不来，七点吧."""
    groups = reader.groups
    if len(clauses) < 2 or any(clause.has_any(groups["far_reaching"]) for clause in clauses):
        return clauses[0] if len(clauses) == 1 else None
    corrected = reader.sentences.corrected(clauses, Sentence())
    telling = [clause for clause in corrected if not _is_comment(clause, groups)]
    if len(telling) != 1:
        return clauses[-1] if len(corrected) == 1 else None
    said = telling[0]
    if said is not corrected[-1] and any(clause.has("not") for clause in corrected):
        return None
    second_thought = any(clause.has(CORRECT) or clause.has_any(groups["opinion"]) for clause in clauses)
    only_values = not said.mentions and not _verbs(said, groups)
    if (clauses[0].has(CORRECT) and not clauses[0].has("giving_up")) or (second_thought and only_values):
        return said.without({"giving_up"}).adding(CORRECT)
    return said


def _is_comment(clause: Clause, groups: Groups) -> bool:
    if clause.has("not", "didnt") or clause.has_any(groups["opinion"]):
        return not (clause.has("not") and _verbs(clause, groups))
    chatter = bool(clause.unknown) and not clause.has("soft") and not _verbs(clause, groups)
    return not clause.mentions and (chatter or clause.among(groups["telling"]) <= groups["light_verb"] | {"look"})


def _verbs(clause: Clause, groups: Groups) -> set[str]:
    """Those that say what to do. 弄 and 改 do not."""
    return clause.among(groups["verb"]) - groups["light_verb"]


def corrects(clause: Clause, focus: Focus, reader: Reader) -> bool:
    """不对，是3号, or 改到十二点 after a change. 算了 only moves on, and 也 adds."""
    if not focus.last or _shifts(clause) or (clause.has("also") and clause.mentions):
        return False
    last, groups = focus.last[-1], reader.groups
    if clause.has(CORRECT) and not clause.has("giving_up"):
        return True
    if not _verbs(clause, groups) <= last.roles.keys() or reader.matcher.change_in(last) is None:
        return False
    if not clause.mentions and _amends(clause, last, groups):
        return True
    stands_alone = bool(clause.mentions) and _reading_alone(clause, reader) is not None
    return clause.has("instead") and not (clause.has("giving_up") or stands_alone)


def _shifts(clause: Clause) -> bool:
    """推迟十分钟 moves a timer from where it is."""
    return clause.has("duration") and clause.has("sooner", "postponed")


def _amends(clause: Clause, last: Clause, groups: Groups) -> bool:
    """Another value for what is still to come: 还是八点吧 or 25度吧 for a timer, 要深度清洁 for a task."""
    if clause.has("again", "also", "now", "first", "hurry") or clause.has_any(groups["asking"] | groups["subject"]):
        return False
    if clause.has_any(groups["when"]):
        return clause.has("giving_up") and last.has_any(groups["when"])
    if clause.has_any(groups["amending"]):  # 紧急清洁一下 is another job, and a robot is already at this one
        says_no_more = not clause.beyond(groups["ignored"], groups["amending"], groups["beside_amending"])
        is_a_job = clause.has_any(groups["beside_amending"]) and clause.has("once", "soft")
        return says_no_more and not is_a_job and "robot" not in last.kinds
    only_a_value = clause.has("giving_up") or not clause.has_any(groups["verb"])
    same_setting = clause.has("amount") and last.has("amount") and only_a_value
    return same_setting and clause.among(groups["attribute"]) <= last.roles.keys() and last.has_any(groups["when"])


def about(words: list[Token], clause: Clause, focus: Focus, reader: Reader) -> Focus:
    """After several commands, the focus with the one that a correction is about as the last."""
    if len(focus.last) < 2 or not (clause.has(CORRECT) and clause.mentions):
        return focus
    new = clause.ids
    names = [token for token in words if isinstance(token.value, Name)]
    denied = NOTHING.union(*(reader.names.devices_in(t.value.ids) | t.value.ids for t in names)) - new
    alike = NOTHING.union(*(reader.names.alike(id_) for id_ in sorted(new)[:1]))

    def fit(old: Clause) -> tuple[bool, ...]:
        ids = old.ids
        same_verb = bool(_verbs(clause, reader.groups) & old.roles.keys())
        return bool(ids & denied), bool(ids & new), same_verb, bool(ids & alike)

    return replace(focus, last=tuple(sorted(focus.last, key=fit)))


def follow_up(clause: Clause, focus: Focus, reader: Reader) -> list[Clause] | None:
    """The last commands with this clause's things or values in place of theirs, if that is all it says."""
    groups, last = reader.groups, focus.last
    content, verbs = clause.beyond(groups["no_follow_up"]), _verbs(clause, groups)
    if not last or not (clause.mentions or content or (clause.has("again") and clause.has("once"))):
        return None
    means_the_rest = clause.has("rest") and (verbs or not clause.mentions)
    if _shifts(clause) or _names_another_time(clause, last[-1]) or means_the_rest:
        return None
    correcting = corrects(clause, focus, reader)
    alone = None if correcting else _reading_alone(clause, reader)
    if not correcting and not _is_elliptical(clause, last[-1], alone is not None, groups):
        return None
    new = clause.without(groups["light_verb"] | {"ne", "instead"})
    revised = [reader.reviser.revise(old, new) for old in (last[-1:] if clause.mentions or verbs else last)]
    match = reader.matcher.match(revised[-1])
    if match is None or not _reads_as_well(match, clause, last[-1], reader):
        return None
    if alone is not None and content and alone.rules[0].entry.intent != match.rules[0].entry.intent:
        return None
    likewise = clause.among(groups["likewise"]) - (groups["light_verb"] if last[-1].has("cancel") else set())
    bare_name = clause.mentions and not (correcting or verbs or likewise)
    # after a command, 2号呢 may as well be a question
    return [each.adding(DOUBT) for each in revised] if bare_name and not match.rules[0].spec.reads else revised


def _names_another_time(clause: Clause, last: Clause) -> bool:
    """把七点的改到六点半 is not about what was just set for eight."""
    old, clock = clause.roles.get("old"), last.roles.get("time")
    return isinstance(old, dict) and isinstance(clock, dict) and old["hour"] % 12 != clock["hour"] % 12


def _reading_alone(clause: Clause, reader: Reader) -> Match | None:
    """Its match, if it says all that a request or a remark needs."""
    match = reader.matcher.match(clause)
    if match is None or match.left_over:
        return None
    says_enough = reader.matcher.is_request(clause) or clause.beyond(
        reader.groups["no_follow_up"], reader.groups["when"]
    )
    return match if says_enough else None


def _is_elliptical(clause: Clause, last: Clause, stands_alone: bool, groups: Groups) -> bool:
    if verbs := _verbs(clause, groups):
        return clause.has("also") and verbs <= last.roles.keys() and (bool(clause.mentions) or not stands_alone)
    if clause.unknown or not stands_alone:
        return not clause.unknown
    goes_on = clause.has("ne", "also") or (clause.has("instead") and clause.has("look"))
    return goes_on and clause.among(groups["asking"]) <= {"ne", "q"}


def _reads_as_well(match: Match, clause: Clause, last: Clause, reader: Reader) -> bool:
    """Nothing new is left over, and a verb has not been swallowed by a question."""
    groups, before = reader.groups, reader.matcher.match(last)
    if not match.left_over <= groups["when"].union(before.left_over if before else ()):
        return False
    return not (match.rules[0].spec.reads and clause.among(groups["verb"]) - last.roles.keys() - {"set"})
