"""Cuts tokens into clauses: at breaks, at corrections, and at a second action."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from nlu.tokens import AREA, BREAK, CORRECT, DEVICE, DOUBT, FILLER, FLOOR, NOUN, SCENE, UNKNOWN, Token

Groups = Mapping[str, frozenset[str]]


class Splitter:
    def __init__(self, groups: Groups, things: frozenset[str]) -> None:
        self._things = things | {AREA, FLOOR, SCENE}
        self._actions, self._strong = groups["action"], groups["strong_action"]
        self._openers, self._adverbs = groups["opener"], groups["adverb"]
        self._may_follow, self._telling = groups["light_verb"] | {"amount"}, groups["verb"] | groups["asking"]
        self._opinion = groups["opinion"]
        self._uncut = groups["uncut"]
        self._ignored = groups["ignored"]
        self._fragment = groups["fragment"] | (self._things - {SCENE}) | groups["ignored"] - groups["no_fragment"]

    def split(self, tokens: list[Token]) -> list[list[Token]]:
        parts = [part for segment in _segments(tokens) for part in self._by_action(segment)]
        return self._join_fragments(parts) if len(parts) > 1 else parts

    def _by_action(self, segment: list[Token]) -> Iterator[list[Token]]:
        """关灯关空调 and 一号暂停六号继续 are two clauses; 取消清洁任务 is one."""
        actions = [index for index, token in enumerate(segment) if token.role in self._actions]
        start = 0
        if len(actions) > 1 and not any(token.role in self._uncut for token in segment):
            for earlier, action, following in zip(actions, actions[1:], [*actions[2:], len(segment)], strict=False):
                cut = self._cut_between(segment, start, earlier, action)
                end = self._cut_between(segment, cut, action, following) if following < len(segment) else following
                before, after = segment[start:cut], segment[cut:end]
                strong = {token.role for token in before} & self._strong
                opposed = segment[action].role in self._strong and strong - {segment[action].role}
                idle = segment[action].role in self._may_follow and all(
                    t.role in self._ignored for t in after if t is not segment[action]
                )
                if (opposed and not idle) or self._kinds(before) & self._kinds(after):
                    if not self._kinds(after) and segment[action].role not in self._may_follow:
                        before.append(
                            replace(segment[action], role=DOUBT, value=True, more=None, text="", end=0)
                        )  # 拉起来关好
                    yield before
                    start = cut
        yield segment[start:]

    def _cut_between(self, segment: list[Token], start: int, earlier: int, action: int) -> int:
        """Before 把 or 让; or before a thing, if the first clause had its own ahead of its verb; or before the verb."""
        led_by = self._kinds(segment[start:earlier])
        between = range(earlier + 1, action)
        cut = next((i for i in between if segment[i].role in self._openers), None)
        cut = cut or next((i for i in between if self._kinds(segment[i : i + 1]) & led_by), action)
        while cut > earlier + 1 and segment[cut - 1].role in self._adverbs:
            cut -= 1
        return cut

    def _kinds(self, tokens: list[Token]) -> set[str]:
        """A room and a device are parts of one phrase."""
        roles = {token.role for token in tokens if token.role in self._things and token.role != FLOOR}
        return {DEVICE if role in (AREA, SCENE) else role for role in roles}

    def _join_fragments(self, parts: list[list[Token]]) -> list[list[Token]]:
        """A phrase set off by commas (大堂的任务，取消) joins the next clause, or at the end, the last."""
        clauses: list[list[Token]] = []
        waiting: list[Token] = []
        for part in parts:
            if waiting and part[0].role == CORRECT:
                clauses.append(waiting)
                waiting = []
            waiting += part
            if not all(token.role in self._fragment or token.role == CORRECT for token in part):
                clauses.append(waiting)
                waiting = []
        if waiting and clauses and waiting[0].role != CORRECT and self._takes_afterthought(clauses[-1]):
            clauses[-1] += waiting
        elif waiting:
            clauses.append(waiting)
        return clauses

    def _takes_afterthought(self, clause: list[Token]) -> bool:
        """关灯，客厅的; but not 太早了，七点吧."""
        roles = {token.role for token in clause}
        return roles.isdisjoint(self._opinion) and not (roles.isdisjoint(self._telling) and roles & {NOUN, UNKNOWN})


def _segments(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each keeps the break that ends it."""
    segment: list[Token] = []
    for token in tokens:
        if token.role == CORRECT and segment:
            if any(each.role not in (FILLER, BREAK) for each in segment):
                yield segment
            segment = []
        segment.append(token)
        if token.role == BREAK:
            yield segment
            segment = []
    if segment:
        yield segment
