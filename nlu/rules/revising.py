"""One clause of two, where the second corrects, answers or goes on with the first."""

from dataclasses import replace

from nlu.lexicon.names import Names
from nlu.reading import Clause, Groups, Mention
from nlu.rules.mentions import areas_of, is_mobile, moved
from nlu.rules.timing import recurring
from nlu.tokens import CORRECT, DEVICE, PLACE

_MORNING_HOURS = range(5, 13)


class Reviser:
    def __init__(self, names: Names, groups: Groups) -> None:
        self.names, self._groups = names, groups
        self._families = [roles for name, roles in groups.items() if name.startswith("one_")]

    def revise(self, old: Clause, new: Clause) -> Clause:
        """The old clause with whatever the new one says instead: 打开书房的灯 and 不对，厨房的."""
        if old.has("delay", "sometime") and new.has("duration"):  # 十分钟后关灯, and then 改成二十分钟
            new = replace(new, roles=new.without({"duration"}).roles | {"delay": new.roles["duration"]})
        if old.has("weekdays"):
            new = replace(new, roles=recurring(new.roles))
        has_verb = new.has_any(self._groups["verb"])
        mentions = self.merge(old.mentions, new.mentions)
        return Clause(
            old.without(self._outdated(old, new)).roles | new.without({CORRECT}).roles,
            mentions,
            new.excluded or old.excluded,
            new.unknown if new.mentions or has_verb else old.unknown + new.unknown,
            new.said if has_verb and new.mentions else _reworded(old, new, mentions),
            old.view + new.view,
        )

    def _outdated(self, old: Clause, new: Clause) -> set[str]:
        groups = self._groups
        gone = set(groups["fleeting"]).union(*(family for family in self._families if new.has_any(family)))
        verbs = new.among(groups["verb"])
        if verbs and not new.has_any(groups["asking"]):
            gone |= groups["asking"] | {"look"}
        if verbs and old.has_any(groups["verb"]) and not old.has_any(verbs):
            gone |= old.beyond(groups["lasting"])
        says_more = new.mentions or new.has_any(groups["single"]) or new.beyond(groups["ignored"]) - old.roles.keys()
        at_once = new.has("now", "hurry") or (new.has("giving_up") and not says_more)
        if at_once and verbs - groups["light_verb"] and not new.has_any(groups["when"]):
            gone |= groups["when"]  # 算了，直接关吧
        clock = new.roles.get("time")
        if isinstance(clock, dict) and old.roles.get("period") == "morning" and clock["hour"] not in _MORNING_HOURS:
            gone.add("period")  # 上午九点, and then 改到两点
        return gone

    def merge(self, old: list[Mention], new: list[Mention]) -> list[Mention]:
        """New mentions take the place of old ones of their kind. A place alone moves the old thing there."""
        thing = next((mention for mention in reversed(old) if mention.kind in (DEVICE, "zone")), None)
        if thing and new and all(each.kind == PLACE for each in new) and not is_mobile(thing, self.names):
            new = [moved(thing, place, self.names) for place in new]
        elif old:
            near = areas_of(thing or old[-1], self.names)
            new = [replace(each, near=near) if each.kind == DEVICE and not each.placed else each for each in new]
        replaced = {mention.kind for mention in new}
        if any(each.kind == "zone" or (each.kind == DEVICE and not is_mobile(each, self.names)) for each in new):
            replaced.add(PLACE)
        return [mention for mention in old if mention.kind not in replaced] + new


def together(clauses: list[Clause]) -> Clause:
    if len(clauses) == 1:
        return clauses[0]
    return Clause(
        {role: value for clause in clauses for role, value in clause.roles.items()},
        [mention for clause in clauses for mention in clause.mentions],
        [mention for clause in clauses for mention in clause.excluded],
        [word for clause in clauses for word in clause.unknown],
        "，".join(clause.said for clause in clauses),
        "".join(clause.view for clause in clauses),
    )


def _reworded(old: Clause, new: Clause, mentions: list[Mention]) -> str:
    """The old words with the new name in its place, for a timer to keep."""
    gone = [each.said for each in old.mentions if each.said and each.said in old.said and each not in mentions]
    if len(gone) == 1 and new.mentions:
        named = new.mentions[0]
        return old.said.replace(gone[0], named.said + gone[0] if named.kind == PLACE else named.said)
    return f"{old.said}，{new.said}".strip("，") if new.mentions or new.has("amount") else old.said
